# Every way in which hierax differs from Puppet 8.10.0, or was once expected to. docs/formats.md describes this file.
# After an edit, run `hierax-conform deviations --write-docs`.
format: 1
deviations:
  - slug: missing-config-raises
    status: kept
    puppet: Carries on without a word when the file that `--hiera_config` names does not exist.
    hierax: Fails with a `ConfigError` that names the file.
    reason: A mistyped path should not look like a site in which every key is missing.
    workaround: Leave out `--hiera_config`, or `SiteOptions::hiera_config`, to use Puppet's default hierarchy.

  - slug: config-dir-not-interpolated
    status: kept
    puppet: Expands `%{...}` in the path of the folder that holds hiera.yaml, and reads its glob characters as a pattern.
    hierax: Takes that folder's path literally.
    reason: Where a repository is checked out should not change its answers.
    workaround: Write the variable or pattern in the level's `datadir` or `glob`.

  - slug: config-not-revalidated
    status: kept
    puppet: Reads hiera.yaml again for each compilation.
    hierax: Reads each hiera.yaml once for the life of a `Site`. Data files and globs are checked on every lookup.
    reason: Threads share a site's hierarchy, and it must not change under them.
    workaround: Make a new `Site`. Each run of the command does.

  - slug: environmentpath-none-means-no-layer
    status: kept
    puppet: Always has an `environmentpath`, and fails for an environment that is not in it.
    hierax: Without `--environmentpath` or `--confdir`, accepts any environment name and has no environment layer.
    reason: A plain hiera.yaml with its data should work on a machine that has no Puppet folders.
    workaround: Pass `--environmentpath`.

  - slug: v3-ruby-backend-unavailable
    status: kept
    puppet: Skips a Hiera 3 backend that it cannot load, so that level's data silently disappears.
    hierax: Fails with a `ConfigError` for a `backends` or `hiera3_backend` name that is not registered.
    reason: hierax cannot run Ruby, and skipping a backend that the server does have would give wrong answers.
    workaround: Remove the backend from hiera.yaml, or register one under its name in `SiteOptions::backends`.

  - slug: codedir-aio-default
    status: kept
    puppet: Takes the default `codedir` from how it is installed and run, or from the puppet.conf that it finds by itself.
    hierax: Defaults to `/etc/puppetlabs/code`, as Puppet's own packages do for root, and reads a puppet.conf only under `--confdir`.
    reason: An answer should not depend on who asks.
    workaround: Pass `--codedir` or `--confdir`.

  - slug: sops-backend
    status: kept
    puppet: Has no `sops_data`, `sops`, `sops_yaml`, `sops_json`, `sops_ini` or `sops_dotenv` function, and fails at a file that needs one.
    hierax: Has all six, which decrypt the file by running `sops`.
    reason: It is an added feature.
    workaround: Leave them out of `SiteOptions::allowed_backends`.

  - slug: integer-dotted-navigation-error-text
    status: kept
    puppet: Crashes with Ruby's `NoMethodError` when a dotted key goes into an Integer.
    hierax: Reports the same type mismatch as for a Float or a String.
    reason: Both fail, and only one of the messages helps.

  - slug: strict-default-warning
    status: closed
    puppet: Defaults to `--strict error`, under which an undefined variable in data fails the lookup.
    hierax: The same.
    reason: An empty string in place of a variable is a wrong answer.

  - slug: explain-sensitive-redacted
    status: kept
    puppet: Prints in an explanation the value that `lookup_options` make Sensitive, and all that goes into it.
    hierax: Redacts them, and leaves out the interpolations in that value.
    reason: Puppet leaks the secret.
    workaround: Read the file that the explanation names.

  - slug: render-yaml-sensitive-redacted
    status: kept
    puppet: Prints the content of a Sensitive value under `--render-as yaml`, its default format.
    hierax: Redacts it in every format.
    reason: Puppet leaks the secret.
    workaround: Call `Value::unwrap` in the library. The command has no way.

  - slug: scope-flag-sets-node-parameters
    status: kept
    puppet: Takes a node's variables from its classifier, and has no `--scope` flag.
    hierax: Takes them from `--scope NAME=VALUE`.
    reason: It is an added feature, which stands in for the classifier.
    workaround: Do not pass `--scope`.

  - slug: facts-from-file-only
    status: kept
    puppet: Starts from the facts that it already has for the node, and lays `--facts` over them.
    hierax: Uses only the facts that it is given.
    reason: An answer should follow from the command line and the files that it names.
    workaround: Export the node's facts to a file, or call `facts_from_facter`.

  - slug: server-facts-minimal
    status: kept
    puppet: Puts facts about its own host, such as `servername`, in `$server_facts`.
    hierax: Puts only `serverversion` and `environment` there.
    reason: The machine that runs hierax is not the Puppet server.
    workaround: Set `Node::server_facts`.

  - slug: settings-minimal
    status: kept
    puppet: Has a `$settings::` variable for each setting of the Puppet that runs the lookup.
    hierax: Has those that its own flags set. `confdir` and `vendormoduledir` default as in Puppet's own packages.
    reason: It is a stated limit. The others describe a Puppet installation, and hierax runs without one.
    workaround: Pass one as a variable, as in `--scope settings::ssldir=/srv/ssl`.

  - slug: nesting-bound
    status: kept
    puppet: Reads YAML until Ruby's stack ends, between 1,000 and 2,000 levels deep.
    hierax: Refuses data and facts nested more than 500 levels deep. JSON stops at 100 levels in both.
    reason: A stated limit gives the same clear error on every machine.
    workaround: Raise the `nesting` limit.

  - slug: error-exit-status
    status: kept
    puppet: Exits 1 for a miss and for an error alike.
    hierax: Exits 1 for a miss, and 2 with a line that names the cause for an error.
    reason: A script must be able to tell an absent key from broken data, for which Puppet often prints nothing either.
    workaround: Treat every status but 0 alike.

  - slug: error-message-text
    status: kept
    puppet: Has its own wording for each error.
    hierax: Fails in the same cases and with the same kind of error, in its own words and with the file and line first.
    reason: Many of Puppet's messages do not say where the fault is.

  - slug: schema-error-line-suffix
    status: kept
    puppet: Lists the mismatches of a hiera.yaml with its schema, without their lines.
    hierax: Gives the line of each.
    reason: The line is what someone needs to mend the file.

  - slug: puppet-crashes-hyera-answers
    status: kept
    puppet: >-
      Crashes on `--type` with an alias or any other name that is not a core type, on an alias of a Variant with certain
      open or separate ranges, on an Integer key in `lookup_options` or in a module's data, on converting `"0"` to a
      Float, and on every module if one has a metadata.json that is not an object.
    hierax: Resolves the type, ignores the Integer key, gives `0.0`, and fails only for that module.
    reason: These are faults in Puppet, and the meaning of each input is plain.

  - slug: mutually-recursive-aliases
    status: kept
    puppet: >-
      Loses track of its recursion when one recursive type alias stands directly for another, and then fails with an
      empty message for a nested value that fits.
    hierax: Accepts the value.
    reason: It is a fault in Puppet, whose own search for the mismatch finds none.
    workaround: Write the two aliases as one.

  - slug: rich-value-inspection
    status: kept
    puppet: >-
      Shows a Timespan, Timestamp, Binary, Type or object that is inside a printed array or hash as a Ruby object with
      its memory address. It does the same for a time under `%p`, and for an object under `%q`.
    hierax: Shows the value's own text.
    reason: Puppet's text is different on every run, so there is no answer to agree with.

  - slug: resource-limits
    status: kept
    puppet: Spends whatever time and memory a file asks for, until Ruby or the machine gives out.
    hierax: >-
      Refuses input past a [limit](limits.md), with a `LimitError` that names it: a file's bytes, values, tokens, alias
      nodes or `%TAG` directives; glob patterns; the size of a HOCON substitution, an interpolated value or a conversion;
      lookup chains; and regular expression retries. An integer in a base other than 10 may have 10,000 digits.
    reason: A file of a few hundred bytes must not be able to take a CI runner down.
    workaround: Raise the limit with `--limit NAME=N`, or in `SiteOptions::limits`.

  - slug: long-lookup-chain
    status: kept
    puppet: Crashes with `stack level too deep` before the end of a chain of 200 `%{lookup()}`.
    hierax: Follows 200 hops, and refuses a longer chain with a `LimitError`.
    reason: Where Puppet crashes depends on the size of Ruby's stack, and the meaning of the chain is plain.
    workaround: Pass `--limit lookup_chain=150` to refuse chains that come near Puppet's end.

  - slug: site-functions-not-run
    status: narrowed
    puppet: Calls a backend function that a module writes in Ruby or in Puppet's language.
    hierax: >-
      Evaluates one in Puppet's language, and fails if its result depends on an [unknown](manifests.md#what-is-unknown).
      For one in Ruby it fails with a `ConfigError` that names the function, if a lookup would have to call it. With
      `--run-backends` it has real Puppet run the function, and gives Puppet's answer.
    reason: It is a stated limit that hierax runs no Ruby from a repository unasked, and skipping the level would give wrong answers.
    workaround: Pass [`--run-backends`](ruby-backends.md), register a [backend](custom-backends.md) under that name, or give the level a substitute in the fleet's settings.

  - slug: link-loop-is-an-error
    status: closed
    puppet: Takes a data file that is a loop of symbolic links for an absent one.
    hierax: The same, with a warning.
    reason: A lookup gives Puppet's answer, and `hierax check` reports the link.

  - slug: config-version-not-run
    status: kept
    puppet: Runs the `config_version` command of environment.conf, and fails every lookup if that fails.
    hierax: Ignores the setting, whose result no lookup can see.
    reason: It is a stated limit that hierax runs no program that a repository names.

  - slug: confine-locations
    status: kept
    puppet: Opens any location, even one that a fact leads out of its datadir.
    hierax: With `--confine-locations`, treats such a location as absent.
    reason: It is an added feature, for facts that cannot be trusted.
    workaround: Do not pass `--confine-locations`.

  - slug: puppet-mutates-values
    status: kept
    puppet: >-
      Changes values in place while it merges. An explanation can then show a value that no file holds, and one lookup
      can change the next one's answer.
    hierax: Never changes a value, so an explanation shows what each file gave.
    reason: It is a fault in Puppet that makes answers depend on what was asked before.

  - slug: hocon-options
    status: kept
    puppet: Refuses any option of `hocon_data`. It always follows includes, and lets substitutions read environment variables.
    hierax: Takes the options `hocon_includes` and `hocon_env`, which turn those off when false.
    reason: It is an added feature, for data that cannot be trusted.
    workaround: Do not set these options.

  - slug: hocon-absolute-include
    status: kept
    puppet: Crashes when it merges or joins a value that an included HOCON file includes by an absolute path.
    hierax: Merges the value.
    reason: It is a fault in the hocon gem.

  - slug: hocon-load-order
    status: kept
    puppet: >-
      Crashes on a HOCON object that waits for a substitution before it can merge, as in `k = ${o}` and then
      `k { b = 2 }`, unless the same process has already read a substitution or `+=` that follows an earlier value.
    hierax: Always merges the object, as Puppet does once it has read one of those.
    reason: It is a fault in the hocon gem, which makes a file's answer depend on what was read before.
    workaround: Write `k = ${o} { b = 2 }`, which both read.

  - slug: regex-engine-limits
    status: kept
    puppet: Runs every pattern that Ruby compiles.
    hierax: >-
      Refuses, and names, a few constructs that Oniguruma would read differently: `(?~X)` unless `X` is a plain row of
      characters and sets; a back-reference inside its own group, and unusual conditions; in a look-behind, a call of a
      group or an unusual inner look-behind; and a negated set in a negated inner class. Where case is ignored, it refuses
      a long s or Kelvin sign, a character beyond ASCII in a look-behind, and a run such as `sss` on text with a `ß`.
    reason: It is a stated limit of the engine. No rewrite of the pattern gives Ruby's answer, and a guess could be wrong.
    workaround: Write `(?:(?!X).)*` for `(?~X)`, move the construct out of the look-behind, or spell both cases out.

  - slug: eyaml-base64-key
    status: kept
    puppet: With hiera-eyaml 4.2.0, ignores the option `pkcs7_b64_private_key_env_var`.
    hierax: Reads the private key from that variable when it is set.
    reason: It is an added feature, which later versions of hiera-eyaml have too.
    workaround: Do not set the option.

  - slug: environment-conf-compile-trusted-unsupported
    status: narrowed
    puppet: Builds the node's whole catalog under `--compile`, and accepts `--trusted`.
    hierax: >-
      Under `--compile`, fails if the answer depends on an [unknown](manifests.md#what-is-unknown), and answers despite a
      fault of the catalog, such as a duplicate resource. It refuses `--trusted`, and does read the `modulepath` of
      environment.conf.
    reason: It is a stated limit that hierax builds no catalog, and evaluates only some of Puppet's functions.
    workaround: Pass the unknown variable with `--scope`.

  - slug: convert-to-unsupported-type
    status: narrowed
    puppet: Can `convert_to` an Object type, such as one that a module defines.
    hierax: Converts to every other type, and fails for those.
    reason: An object is an instance of a class in Puppet's own runtime, and has no meaning outside it.

  - slug: render-yaml-equivalent-not-identical
    status: narrowed
    puppet: Writes YAML with anchors for shared Ruby objects, tags for Ruby classes, and symbols as an explanation's keys.
    hierax: Writes a repeated value out again, a rich value as its text, and those keys as strings. All else is the same text.
    reason: These three show the insides of a Ruby process, and a safe YAML reader refuses them.

  - slug: puppet-7
    status: kept
    oracles: [puppet7]
    puppet: >-
      Version 7.23 differs from 8.10.0 in places, such as the default of `--strict` and a hiera-eyaml that needs the public
      key too. `hierax-conform matrix` lists them all.
    hierax: Gives the answer of 8.10.0.
    reason: It follows one version. Puppet 7 is recorded to show what an upgrade changes.
    workaround: Pass `--strict warning` for Puppet 7's default.

  - slug: jruby-number-and-time-text
    status: kept
    puppet: On JRuby, reads or prints a few unusual numbers, formats and times otherwise than on MRI, such as `-0x10` as a Float.
    hierax: Does as MRI does, under either runtime.
    reason: A runtime covers glob order and what parses. These come from Java's own conversions.

  - slug: jruby-rendering
    status: kept
    puppet: On JRuby, `--render-as` quotes, escapes and folds some text otherwise than on MRI, and prints half a surrogate pair as JSON. An interpolated array keeps U+0085 unescaped.
    hierax: Prints MRI's text, under either runtime.
    reason: Puppet Server renders no lookups, so a runtime does not cover output.

  - slug: jruby-stack-depth
    status: kept
    puppet: On JRuby, overflows Java's stack sooner than MRI does its own, as on a chain of 80 lookups or 500 nested arrays.
    hierax: Has the same limits under either runtime.
    reason: The depth follows from the JVM's stack size, and is no rule of Hiera's.

  - slug: jruby-odd-input
    status: kept
    puppet: >-
      On JRuby, differs from MRI on unusual eyaml keys and on a URI with an empty host, crashes on a glob with a backslash for a folder, and cannot print as JSON a `!binary` string that is not ASCII.
    hierax: Does as MRI does, under either runtime.
    reason: A runtime covers glob order and what parses. No ordinary file is affected.

  - slug: glob-case-sensitive-byte-order
    status: platform
    puppet: On Linux, matches globs by case and sorts by bytes. On Windows it ignores case.
    hierax: Does as Puppet does on Linux.
    reason: Puppet servers run on Linux.

  - slug: glob-case-folded-spelling
    status: platform
    puppet: On a file system that ignores case, finds a literal part of a glob in another case and reports the name on disk.
    hierax: Leaves a literal part to the file system, and reports it as the pattern spells it.
    reason: On Linux file systems the two are the same.

  - slug: aio-hash-rendering
    status: platform
    puppet: Writes a hash as `{"a"=>1}` on Ruby 3.3 and older, and as `{"a" => 1}` on Ruby 3.4.
    hierax: Writes `{"a"=>1}`.
    reason: Puppet 8's own packages and Debian 13 have the older Ruby.

  - slug: deep-merge-gem-version
    status: platform
    puppet: >-
      Puppet's own packages have deep_merge 1.2.2, which honours `merge_nil_values` and `keep_array_duplicates` under
      the strategy `unconstrained_deep`. Debian's 1.1.1 ignores both.
    hierax: Ignores both.
    reason: The oracles have 1.1.1. The strategy `deep` takes neither option.

  - slug: eyaml-pkcs7-only
    status: platform
    puppet: Decrypts PKCS7, and other schemes such as GPG only when their gem is installed.
    hierax: Decrypts PKCS7, and fails for a value in any other scheme.
    reason: The other schemes are Ruby plug-ins.

  - slug: hocon-include-glob
    status: closed
    puppet: Does not expand wildcards in a HOCON `include file(...)`.
    hierax: The same.
    reason: It has its own HOCON reader, which follows Ruby's hocon gem.

  - slug: hocon-pyhocon-parser
    status: closed
    puppet: Has the hocon gem's own rules for `+=`, numbers, escapes, quoted paths and the order of keys.
    hierax: The same.
    reason: It has its own HOCON reader, which follows Ruby's hocon gem.

  - slug: knockout-prefix-not-python-regex
    status: closed
    puppet: Reads a knockout prefix as a Ruby regular expression, even one such as `**`.
    hierax: The same.
    reason: It compiles the prefix in Ruby's dialect.

  - slug: python-equal-hash-keys
    status: closed
    puppet: Keeps `1` and `1.0` apart as hash keys, and rejects `true` as one.
    hierax: The same.
    reason: Its hashes compare keys as Ruby's `eql?` does.

  - slug: non-utf8-data
    status: closed
    puppet: Loads JSON and `!!binary` strings that are not UTF-8, and fails only where it must print one.
    hierax: The same.
    reason: Its strings are bytes.

  - slug: ruby-regex-constructs
    status: closed
    puppet: Accepts all of Ruby's regular expressions in types and `lookup_options`, with Unicode POSIX classes.
    hierax: The same.
    reason: It uses Oniguruma, and rewrites what that reads differently from Ruby.

  - slug: string-format-subset
    status: closed
    puppet: Formats values with type maps, container flags and every directive of `String.new`.
    hierax: The same.
    reason: It has the whole format language.

  - slug: interpolation-chain-depth
    status: closed
    puppet: Follows a chain of `%{lookup()}` or `%{alias()}` for 150 hops.
    hierax: The same.
    reason: Its limit on chains is above the depth at which Ruby's stack ends.

  - slug: interpolation-key-shapes
    status: closed
    puppet: Resolves `%{::::name}`, and keeps a hash key that interpolates to an Array.
    hierax: The same.
    reason: Its variable names follow Puppet's rules, and any value can be a key.

  - slug: environment-trailing-slash
    status: closed
    puppet: Accepts `--environment production/`.
    hierax: The same.
    reason: It finds an environment's folder as Puppet does.

  - slug: global-config-error-at-construction
    status: closed
    puppet: Reads hiera.yaml only when a key needs it, so the reserved key `lookup_options` is a miss even with a broken one.
    hierax: The same.
    reason: A `Site` reads nothing until a lookup needs it.

  - slug: dir-glob-ruby-quirks
    status: closed
    puppet: Has `Dir.glob`'s order for braces after `**/`, and its handling of doubled slashes and empty alternatives.
    hierax: The same.
    reason: Its glob follows Ruby's.
