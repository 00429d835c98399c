format: 1
about: "Lambdas, with the lookups that they make and the variables that those see."
files:
  environments/production/functions/see.pp: |
    # Puts a value into the list of lookups.
    function see($value) {
      $text = "${[$value]}"
      lookup('seen')
    }
  data/common.yaml: |
    seen: "%{text}"
    item: "%{item}"
    users: [ann, bob]
    shells: {ann: zsh, bob: bash}
    ann::uid: 1
queries:
  - name: each
    expect: found
    compile: |
      lookup('users').each |$user| { lookup("${user}::uid", undef, undef, 0) }
  - name: each-with-index
    expect: found
    compile: |
      ['a', 'b'].each |$index, $value| { see([$index, $value]) }
  - name: each-of-a-hash
    expect: found
    compile: |
      lookup('shells').each |$user, $shell| { see("${user}=${shell}") }
  - name: each-of-pairs
    expect: found
    compile: |
      {'a' => 1}.each |$pair| { see($pair) }
  - name: each-of-nothing
    expect: found
    compile: |
      [].each |$a| { lookup('absent') }
      see(1)
  - name: each-gives-its-input
    expect: found
    compile: |
      see([1, 2].each |$a| { 0 })
  - name: reverse-each
    expect: found
    compile: |
      [1, 2, 3].reverse_each |$a| { if $a == 2 { break() } see($a) }
  - name: map
    expect: found
    compile: |
      see([1, 2].map |$a| { $a * 2 })
  - name: map-of-a-hash
    expect: found
    compile: |
      see({'a' => 1, 'b' => 2}.map |$key, $value| { "${key}${value}" })
  - name: filter
    expect: found
    compile: |
      see([1, 2, 3].filter |$a| { $a != 2 })
  - name: filter-of-a-hash
    expect: found
    compile: |
      see({'a' => 1, 'b' => 2}.filter |$key, $value| { $value > 1 })
  - name: reduce
    expect: found
    compile: |
      see([1, 2, 3].reduce |$sum, $a| { $sum + $a })
  - name: reduce-from-a-start
    expect: found
    compile: |
      see(['a', 'b'].reduce({}) |$all, $key| { $all + {$key => $all.size} })
  - name: reduce-of-a-hash
    expect: found
    compile: |
      see({'a' => 1, 'b' => 2}.reduce('') |$text, $pair| { "${text}${pair[0]}" })
  - name: any-stops-early
    expect: found
    compile: |
      see([1, 2, 3].any |$a| { see($a) $a == 2 })
  - name: all-stops-early
    expect: found
    compile: |
      see([1, 2, 3].all |$a| { see($a) $a < 2 })
  - name: next
    expect: found
    compile: |
      see([1, 2, 3].map |$a| { if $a == 2 { next('two') } $a })
  - name: break
    expect: found
    compile: |
      see([1, 2, 3].map |$a| { if $a == 3 { break() } $a })
  - name: break-leaves-one-loop
    expect: found
    compile: |
      [1, 2].each |$a| { [1, 2].each |$b| { if $b == 2 { break() } see([$a, $b]) } }
  - name: with
    expect: found
    compile: |
      see(with(1, 2) |$a, $b, $c = 3| { [$a, $b, $c] })
  - name: with-the-rest
    expect: found
    compile: |
      see(with(1, 2, 3) |$a, *$rest| { $rest })
  - name: then
    expect: found
    compile: |
      see([1.then |$a| { $a + 1 }, undef.then |$a| { lookup('absent') }])
  - name: lest
    expect: found
    compile: |
      see([1.lest || { lookup('absent') }, undef.lest || { 2 }])
  - name: local-hides-a-variable
    expect: found
    compile: |
      $a = 'outer'
      [1].each |$i| { $a = 'inner' see($a) }
      see([$a])
  - name: data-sees-the-lambda
    expect: found
    compile: |
      ['x', 'y'].each |$item| { lookup('item') }
  - name: local-ends-with-the-lambda
    expect: error
    compile: |
      [1].each |$item| { }
      lookup('item')
