format: 1
about: "Functions in Puppet's language, templates, and the built-in functions that are evaluated."
files:
  environments/production/functions/see.pp: |
    # Puts a value into the list of lookups.
    function see($value) {
      $text = "${[$value]}"
      lookup('seen')
    }
  data/common.yaml: |
    seen: "%{text}"
    port: 80
    argument: "%{a}"
  modules/util/functions/twice.pp: |
    function util::twice(Integer $a, $times = 2) >> Integer { $a * $times }
  environments/production/functions/environment/half.pp: |
    function environment::half($a) { $a / 2 }
  environments/production/types/environment/small.pp: |
    type Environment::Small = Integer[0, 5]
  environments/production/types/port.pp: |
    type Port = Integer[1, 65535]
  modules/util/functions/port.pp: |
    function util::port() { lookup('port') }
  modules/util/templates/page.epp: |
    <% | $key = 'port' | %><%= lookup($key, undef, undef, 0) %>
queries:
  - name: of-a-module
    expect: found
    compile: |
      see([util::twice(2), 3.util::twice(3)])
  - name: makes-a-lookup
    expect: found
    compile: |
      see(util::port())
  - name: of-the-environment
    expect: found
    compile: |
      see(environment::half(8))
  - name: aliases-of-the-environment
    expect: found
    compile: |
      class c (Environment::Small $a = 1, Port $b = 2) { see([9 =~ Environment::Small, 9 =~ Port]) }
      include c
  - name: data-sees-an-argument
    expect: found
    compile: |
      function f($a) { lookup('argument') }
      f('x') f('y')
  - name: return
    expect: found
    compile: |
      function f($a) { if $a { return('early') } lookup('port') }
      see(f(true))
  - name: return-from-a-loop
    expect: found
    compile: |
      function f() { [1, 2].each |$i| { if $i == 1 { return($i) } lookup('absent') } }
      see(f())
  - name: recursion
    expect: found
    compile: |
      function f($n) { if $n < 2 { 1 } else { $n * f($n - 1) } }
      see(f(5))
  - name: rest-arguments
    expect: found
    compile: |
      function f($a, *$rest) { [$a, $rest] }
      see([f(1), f(*[1, 2, 3])])
  - name: default-reads-an-argument
    expect: found
    compile: |
      function f($a, $b = $a + 1) { $b }
      see(f(1))
  - name: sees-the-top-scope
    expect: found
    compile: |
      $v = 'top'
      function f() { $v }
      class c { $v = 'class' see(f()) }
      include c
  - name: declares-a-class
    expect: found
    compile: |
      class c ($p = 1) { }
      function f() { include c }
      f()
  - name: call
    expect: found
    compile: |
      see(call('util::twice', 4))
  - name: epp
    expect: found
    compile: |
      epp('util/page.epp')
  - name: epp-with-arguments
    expect: found
    compile: |
      epp('util/page.epp', {'key' => 'other'})
  - name: inline-epp
    expect: found
    compile: |
      $key = 'port'
      inline_epp('<%= lookup($key) %>')
  - name: dig
    expect: found
    compile: |
      see([{'a' => [{'b' => 1}]}.dig('a', 0, 'b'), {'a' => 1}.dig('z', 'y')])
  - name: get
    expect: found
    compile: |
      see([$facts.get('os.release.major'), $facts.get('os.absent', 'none'), [[1, 2]].get('0.1')])
  - name: getvar
    expect: found
    compile: |
      see([getvar('os.family'), getvar('facts.os.name'), getvar('absent', 'none')])
  - name: empty
    expect: found
    compile: |
      see([''.empty, [].empty, {}.empty, [undef].empty, 'a'.empty])
  - name: flatten
    expect: found
    compile: |
      see(flatten([1, [2, [3]]], 4))
  - name: keys-and-values
    expect: found
    compile: |
      see([{'b' => 1, 'a' => 2}.keys, {'b' => 1, 'a' => 2}.values])
  - name: length
    expect: found
    compile: |
      see(['héllo'.length, [1, 2].size, {'a' => 1}.length])
  - name: max-and-min
    expect: found
    compile: |
      see([max(1, 3, 2), min([4, 2])])
  - name: min-of-floats
    expect: found
    unknowns: true
    compile: |
      see(min(1.5, 2))
  - name: sort
    expect: found
    compile: |
      see([['b', 'C', 'a'].sort, [3, 1, 2].sort])
  - name: unique
    expect: found
    compile: |
      see(['a', 'A', 'a', 1, 1].unique)
  - name: letter-case
    expect: found
    compile: |
      see(['wEb'.upcase, 'wEb'.downcase, 'wEb'.capitalize])
  - name: join
    expect: found
    compile: |
      see([['a', ['b', 1]].join('-'), ['a', [], undef, [[]], 'b'].join('-'), ['a', 'b'].join])
  - name: split
    expect: found
    compile: |
      see(['a.b..'.split('[.]'), 'a, b'.split(/,\s*/), ''.split(',')])
  - name: match
    expect: found
    compile: |
      see(['web01'.match(/([a-z]+)(\d+)/), 'web'.match(/\d/)])
  - name: regsubst
    expect: found
    compile: |
      see([regsubst('web01', '^([a-z]+)\d+$', '\1'), regsubst('a-b-c', '-', '_', 'G'), regsubst('ABC', 'b', 'x', 'I')])
  - name: sprintf
    expect: found
    compile: |
      see(sprintf('%s-%d', 'web', 3))
  - name: strip
    expect: found
    compile: |
      see("  a b \n".strip)
  - name: versioncmp
    expect: found
    compile: |
      see([versioncmp('1.10', '1.9'), versioncmp('12', '12'), versioncmp('1.0a', '1.0b')])
  - name: new
    expect: found
    compile: |
      see([Integer('0x10'), String(12), Boolean('yes'), Array('a', true), Float(1)])
  - name: convert-to
    expect: found
    compile: |
      see('12'.convert_to(Integer) + 1)
  - name: assert-type
    expect: found
    compile: |
      see([assert_type(Integer, 1), assert_type(Optional[String], undef)])
  - name: unwrap
    expect: found
    compile: |
      see(Sensitive('open').unwrap)
