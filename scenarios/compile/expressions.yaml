format: 1
about: "Operators, indexing and strings give the values that Puppet gives."
files:
  environments/production/functions/see.pp: |
    # Puts a value into the list of lookups.
    function see($value) {
      $text = "${[$value]}"
      lookup('seen')
    }
  data/common.yaml: |
    seen: "%{text}"
queries:
  - name: arithmetic
    expect: found
    compile: |
      see([1 + 2, 7 - 9, 3 * 4, 7 / 2, -7 / 2, 7 % 3, -7 % 3])
  - name: floats
    expect: found
    compile: |
      see([1.5 + 1, 7.0 / 2, 2.5 * 2, -1.5])
  - name: shifts
    expect: found
    compile: |
      see([1 << 4, 256 >> 2])
  - name: number-bases
    expect: found
    compile: |
      see([0x1F, 017, 1e3])
  - name: precedence
    expect: found
    compile: |
      see([1 + 2 * 3, (1 + 2) * 3, 10 - 3 - 2, !true == false])
  - name: strings-compare-without-case
    expect: found
    compile: |
      see(['a' == 'A', 'a' != 'b', 'a' < 'B', 'b' >= 'B'])
  - name: numbers-compare
    expect: found
    compile: |
      see([1 == 1.0, 1 == '1', 2 > 1.5, 2 <= 2])
  - name: collections-compare
    expect: found
    compile: |
      see([['a'] == ['A'], {'a' => 1} == {'a' => 1}, {'a' => 1} == {'A' => 1}, [] == undef])
  - name: truth
    expect: found
    compile: |
      see([!'', !0, ![], !undef, !'false'])
  - name: and-stops-early
    expect: found
    compile: |
      see(false and lookup('absent'))
  - name: or-stops-early
    expect: found
    compile: |
      see(true or lookup('absent'))
  - name: in-a-string
    expect: found
    compile: |
      see(['EB' in 'web', /^w/ in 'web', 'x' in 'web'])
  - name: in-an-array
    expect: found
    compile: |
      see(['A' in ['a'], /b/ in ['abc'], Integer in ['a', 1], 1 in ['1']])
  - name: in-a-hash
    expect: found
    compile: |
      see(['a' in {'a' => 1}, 1 in {'a' => 1}])
  - name: array-plus
    expect: found
    compile: |
      see([[1] + [2], [1] + 2, [1] << [2], [1] + {'a' => 2}])
  - name: array-minus
    expect: found
    compile: |
      see([[1, 2, 1] - 1, ['a', 'B'] - ['b'], [[1], 2] - [[1]]])
  - name: hash-plus
    expect: found
    compile: |
      see({'a' => 1, 'b' => 2} + {'a' => 3, 'c' => 4})
  - name: hash-minus
    expect: found
    compile: |
      see([{'a' => 1, 'b' => 2} - 'a', {'a' => 1, 'b' => 2} - ['b'], {'a' => 1} - {'a' => 9}])
  - name: array-index
    expect: found
    compile: |
      $a = [1, 2, 3]
      see([$a[0], $a[-1], $a[5], $a[1, 2], $a[0, -2], $a[4, 1]])
  - name: string-index
    expect: found
    compile: |
      $s = 'hello'
      see([$s[0], $s[-1], $s[1, 3], $s[9]])
  - name: hash-index
    expect: found
    compile: |
      $h = {'a' => 1, 'b' => 2}
      see([$h['a'], $h['z'], $h['a', 'z', 'b']])
  - name: splat
    expect: found
    compile: |
      see([0, *[1, 2], *undef, *3])
  - name: interpolation
    expect: found
    compile: |
      $h = {'a' => [1, 'x']}
      see("${h} ${h['a'][1]} ${[][0]}| $h ${1 + 1}")
  - name: interpolated-word-is-a-variable
    expect: found
    compile: |
      $word = 'value'
      see("${word} ${word.upcase} ${word[0]}")
  - name: escapes
    expect: found
    compile: |
      see(["a\tb", 'a\tb', "\$x", "\u00e9", 'it\'s'])
  - name: heredoc
    expect: found
    compile: |
      $t = @(END)
        one ${x}
          two
        | END
      see($t)
  - name: heredoc-interpolates
    expect: found
    compile: |
      $x = 1
      $t = @("END"/L)
        one ${x} \
        two
        |- END
      see($t)
  - name: bare-words
    expect: found
    compile: |
      see([present, some-word, default])
  - name: matches-types
    expect: found
    compile: |
      see([1 =~ Integer[0, 5], 'a' =~ Enum['b'], [1] !~ Array[String], undef =~ Optional[String]])
  - name: matches-struct
    expect: found
    compile: |
      see([{'a' => 1} =~ Struct[{a => Integer}], {'a' => 1, 'b' => 2} =~ Struct[{a => Integer}]])
  - name: matches-a-string-as-a-pattern
    expect: found
    compile: |
      see(['web01' =~ '^web\d+$', 'web' !~ 'b$'])
  - name: array-assignment
    expect: found
    compile: |
      [$a, [$b, $c]] = [1, [2, 3]]
      see([$c, $b, $a])
  - name: hash-assignment
    expect: found
    compile: |
      [$b, $a] = {'a' => 1, 'b' => 2, 'c' => 3}
      see([$a, $b])
  - name: chained-assignment
    expect: found
    compile: |
      $a = $b = 5
      see([$a, $b])
  - name: facts
    expect: found
    compile: |
      see([$facts['os']['release']['major'], $os['family'], $::hostname, $facts['absent']])
  - name: trusted
    expect: found
    compile: |
      see([$trusted['certname'], $trusted['hostname'], $trusted['domain'], $environment])
  - name: undef-in-braces-is-a-variable
    expect: error
    compile: |
      see("${undef}")
  - name: unset-variable
    expect: error
    compile: |
      see($nowhere)
  - name: unset-class-variable
    expect: error
    compile: |
      see($web::port)
  - name: syntax-error
    expect: error
    compile: |
      see([1, 2)
