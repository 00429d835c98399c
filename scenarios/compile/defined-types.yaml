format: 1
about: "Instances of defined types run after the code that declares them, and look no parameter up."
files:
  environments/production/functions/see.pp: |
    # Puts a value into the list of lookups.
    function see($value) {
      $text = "${[$value]}"
      lookup('seen')
    }
  data/common.yaml: |
    seen: "%{text}"
    vhost::port: 1
    vhosts: {a: {port: 81}, b: {}}
    titled: "%{title}"
  modules/vhost/manifests/init.pp: |
    define vhost ($port = 80, $root = "/srv/${title}") { see([$title, $name, $port, $root]) }
  modules/app/manifests/init.pp: |
    class app ($a = 1) { $v = 'of app' }
queries:
  - name: defaults
    expect: found
    compile: |
      vhost { 'a': }
  - name: arguments
    expect: found
    compile: |
      vhost { 'a': port => 81, root => '/a' }
  - name: undef-takes-the-default
    expect: found
    compile: |
      vhost { 'a': port => undef }
  - name: name-differs-from-title
    expect: found
    compile: |
      vhost { 'a': name => 'b' }
  - name: several-titles
    expect: found
    compile: |
      vhost { ['a', ['b']]: port => 82 }
  - name: no-titles
    expect: found
    compile: |
      vhost { []: }
      see(1)
  - name: several-bodies
    expect: found
    compile: |
      vhost { 'a': port => 1; 'b': port => 2 }
  - name: default-body
    expect: found
    compile: |
      vhost { default: port => 5; 'a': ; 'b': port => 6 }
  - name: hash-of-arguments
    expect: found
    compile: |
      vhost { 'a': * => {'port' => 7} }
  - name: create-resources
    expect: found
    compile: |
      create_resources('vhost', lookup('vhosts'))
  - name: create-resources-with-defaults
    expect: found
    compile: |
      create_resources(vhost, lookup('vhosts'), {'port' => 9, 'root' => '/r'})
  - name: from-a-loop
    expect: found
    compile: |
      lookup('vhosts').each |$site, $settings| { vhost { $site: * => $settings } }
  - name: runs-last
    expect: found
    compile: |
      define d { see($app::v) }
      d { 'a': }
      include app
  - name: declares-another
    expect: found
    compile: |
      define d { vhost { "${title}-inner": } }
      d { 'a': }
  - name: declares-a-class
    expect: found
    compile: |
      define d { include app }
      d { ['a', 'b']: }
  - name: key-from-the-title
    expect: found
    compile: |
      define d { lookup("site::${title}", undef, undef, 0) }
      d { ['a', 'b']: }
  - name: data-sees-the-title
    expect: found
    compile: |
      define d { lookup('titled') }
      d { ['a', 'b']: }
  - name: sees-no-caller
    expect: found
    compile: |
      $v = 'top'
      define d { see($v) }
      class c { $v = 'class' d { 'a': } }
      include c
  - name: recursion
    expect: found
    compile: |
      define d ($n) { see($n) if $n > 0 { d { "d${n}": n => $n - 1 } } }
      d { 'top': n => 2 }
  - name: arguments-of-a-built-in-type
    expect: found
    compile: |
      notify { lookup('vhost::port').then |$p| { "n${p}" }: message => lookup('vhosts') }
  - name: virtual
    expect: found
    unknowns: true
    compile: |
      @vhost { 'a': }
  - name: realized
    expect: found
    unknowns: true
    compile: |
      @vhost { 'a': }
      realize(Vhost['a'])
  - name: collected
    expect: found
    unknowns: true
    compile: |
      @vhost { 'a': }
      @vhost { 'b': port => 2 }
      Vhost <| port == 2 |>
  - name: resource-defaults
    expect: found
    unknowns: true
    compile: |
      Vhost { port => 3 }
      vhost { 'a': }
  - name: override
    expect: found
    unknowns: true
    compile: |
      vhost { 'a': }
      Vhost['a'] { port => 4 }
  - name: collector-overrides
    expect: found
    unknowns: true
    compile: |
      vhost { 'a': port => 1 }
      Vhost <| |> { port => 5 }
