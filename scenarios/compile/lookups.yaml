format: 1
about: "Each form of lookup and of the hiera functions, with its merge, type and default."
files:
  environments/production/functions/see.pp: |
    # Puts a value into the list of lookups.
    function see($value) {
      $text = "${[$value]}"
      lookup('seen')
    }
  data/os/Debian.yaml: |
    list: [b, --a]
    table: {a: {x: 1}, b: [2]}
    merged: [os]
    classes: [one]
    c::list: [os]
  data/common.yaml: |
    seen: "%{text}"
    lookup_options:
      merged: {merge: unique}
      c::list: {merge: unique}
      number: {convert_to: Integer}
      password: {convert_to: Sensitive}
    list: [a, c]
    table: {a: {y: 2}, b: [1], c: 3}
    merged: [common]
    c::list: [common]
    classes: [two]
    text: plain
    nothing: null
    number: "12"
    password: swordfish
    nested: "%{lookup('text')} and %{lookup('number')}"
    loop: "%{lookup('loop')}"
queries:
  - name: name
    expect: found
    compile: |
      see(lookup('text'))
  - name: method-call
    expect: found
    compile: |
      see('text'.lookup)
  - name: type
    expect: found
    compile: |
      see(lookup('text', String))
  - name: unique
    expect: found
    compile: |
      see(lookup('list', Array, 'unique'))
  - name: hash
    expect: found
    compile: |
      see(lookup('table', Hash, 'hash'))
  - name: deep
    expect: found
    compile: |
      see(lookup('table', Any, 'deep'))
  - name: deep-with-options
    expect: found
    compile: |
      see(lookup('list', Any, {'strategy' => 'deep', 'knockout_prefix' => '--', 'sort_merged_arrays' => true}))
  - name: two-merges
    expect: found
    compile: |
      see([lookup('table', Any, 'first'), lookup('table', Any, 'deep')])
  - name: merge-from-a-variable
    expect: found
    compile: |
      $merge = 'unique'
      lookup('list', Any, $merge)
  - name: merge-from-the-data
    expect: found
    compile: |
      see(lookup('merged'))
  - name: call-beats-the-data
    expect: found
    compile: |
      see(lookup('merged', Any, 'first'))
  - name: parameter-merged-by-the-data
    expect: found
    compile: |
      class c ($list) { see($list) }
      include c
  - name: default
    expect: found
    compile: |
      see(lookup('absent', undef, undef, 'default'))
  - name: default-of-undef
    expect: found
    compile: |
      see(lookup('absent', undef, undef, undef))
  - name: null-beats-the-default
    expect: found
    compile: |
      see(lookup('nothing', undef, undef, 'default'))
  - name: block
    expect: found
    compile: |
      see(lookup('absent') |$key| { "no ${key}" })
  - name: block-not-run
    expect: found
    compile: |
      see(lookup('text') |$key| { lookup('absent') })
  - name: several-names
    expect: found
    compile: |
      see(lookup(['absent', 'text', 'list']))
  - name: several-names-and-a-block
    expect: found
    compile: |
      see(lookup(['absent', 'gone']) |$keys| { $keys })
  - name: options
    expect: found
    compile: |
      see(lookup('list', {'merge' => 'unique', 'value_type' => Array[String]}))
  - name: options-with-the-name
    expect: found
    compile: |
      see(lookup({'name' => 'absent', 'default_value' => 1}))
  - name: dotted-key
    expect: found
    compile: |
      see([lookup('table.a.x'), lookup('list.0'), lookup('table.a.y', Any, 'deep')])
  - name: dotted-miss
    expect: found
    compile: |
      see(lookup('table.z', undef, undef, 0))
  - name: converted
    expect: found
    compile: |
      see(lookup('number', Integer) + 1)
  - name: sensitive
    expect: found
    compile: |
      see(lookup('password') =~ Sensitive)
  - name: interpolated
    expect: found
    compile: |
      see(lookup('nested'))
  - name: reserved-key
    expect: found
    compile: |
      see(lookup('lookup_options', undef, undef, 'none'))
  - name: override
    expect: found
    unknowns: true
    compile: |
      see(lookup('text', {'override' => {'text' => 'mine'}}))
  - name: default-values-hash
    expect: found
    unknowns: true
    compile: |
      see(lookup('absent', {'default_values_hash' => {'absent' => 1}}))
  - name: miss
    expect: error
    compile: |
      lookup('absent')
  - name: miss-of-several
    expect: error
    compile: |
      lookup(['absent', 'gone'])
  - name: wrong-type
    expect: error
    compile: |
      lookup('text', Integer)
  - name: null-of-the-wrong-type
    expect: error
    compile: |
      lookup('nothing', String)
  - name: merge-of-the-wrong-shape
    expect: error
    compile: |
      lookup('list', Any, 'hash')
  - name: unknown-merge
    expect: error
    compile: |
      lookup('list', Any, 'sideways')
  - name: loop-in-the-data
    expect: error
    compile: |
      lookup('loop')
  - name: hiera
    expect: found
    compile: |
      see(hiera('text'))
  - name: hiera-ignores-the-merge-in-the-data
    expect: found
    compile: |
      see(hiera('merged'))
  - name: hiera-default
    expect: found
    compile: |
      see(hiera('absent', 'default'))
  - name: hiera-block
    expect: found
    compile: |
      see(hiera('absent') |$key| { $key })
  - name: hiera-array
    expect: found
    compile: |
      see(hiera_array('list'))
  - name: hiera-array-of-a-string
    expect: found
    compile: |
      see(hiera_array('text'))
  - name: hiera-hash
    expect: found
    compile: |
      see(hiera_hash('table'))
  - name: hiera-include
    expect: found
    compile: |
      class one ($a = 1) { }
      class two ($a = 1) { }
      hiera_include('classes')
  - name: hiera-include-default
    expect: found
    compile: |
      class one ($a = 1) { }
      hiera_include('absent', ['one'])
  - name: hiera-miss
    expect: error
    compile: |
      hiera('absent')
