format: 1
about: "Conditions, selectors and regex captures decide which lookups are made."
files:
  environments/production/functions/see.pp: |
    # Puts a value into the list of lookups.
    function see($value) {
      $text = "${[$value]}"
      lookup('seen')
    }
  data/common.yaml: |
    seen: "%{text}"
    flag: true
    name: web
    nothing: null
queries:
  - name: if
    expect: found
    compile: |
      if $os['family'] == 'debian' { see('yes') } else { see('no') }
  - name: elsif
    expect: found
    compile: |
      if false { see(1) } elsif undef { see(2) } elsif '' { see(3) } else { see(4) }
  - name: unless
    expect: found
    compile: |
      unless lookup('flag') { see(1) } else { see(2) }
  - name: if-has-a-value
    expect: found
    compile: |
      see([if true { 1 }, if false { 1 }, unless false { 2 }])
  - name: if-shares-the-scope
    expect: found
    compile: |
      if true { $a = 1 }
      see($a)
  - name: null-is-false
    expect: found
    compile: |
      if lookup('nothing') { see(1) } else { see(2) }
  - name: case-ignores-case
    expect: found
    compile: |
      case 'Debian' { 'redhat': { see(1) } 'debian': { see(2) } default: { see(3) } }
  - name: case-lists
    expect: found
    compile: |
      case 'b' { 'a', 'b': { see(1) } 'b': { see(2) } }
  - name: case-default-first
    expect: found
    compile: |
      case 'b' { default: { see(1) } 'b': { see(2) } }
  - name: case-without-a-match
    expect: found
    compile: |
      see(case 'z' { 'a': { 1 } })
  - name: case-types
    expect: found
    compile: |
      case [1] { String: { see(1) } Array[Integer]: { see(2) } }
  - name: case-arrays
    expect: found
    compile: |
      case ['a', 1] { ['b', default]: { see(1) } [/a/, Integer]: { see(2) } }
  - name: case-hashes
    expect: found
    compile: |
      case {'a' => 1, 'b' => 2} { {'a' => 2}: { see(1) } {'a' => 1}: { see(2) } }
  - name: case-splat
    expect: found
    compile: |
      $list = ['x', 'y']
      case 'y' { *$list: { see(1) } default: { see(2) } }
  - name: case-options-run-in-turn
    expect: found
    compile: |
      case 'web' { lookup('name'): { see(1) } lookup('absent'): { see(2) } }
  - name: case-undef
    expect: found
    compile: |
      case undef { '': { see(1) } undef: { see(2) } }
  - name: case-number-is-no-string
    expect: found
    compile: |
      case 12 { '12': { see(1) } /12/: { see(2) } default: { see(3) } }
  - name: selector
    expect: found
    compile: |
      see($os['family'] ? { 'RedHat' => 'httpd', 'Debian' => 'apache2', default => 'other' })
  - name: selector-default
    expect: found
    compile: |
      see(5 ? { default => 'd', String => 's' })
  - name: selector-runs-one-value
    expect: found
    compile: |
      see(true ? { false => lookup('absent'), true => lookup('name') })
  - name: selector-captures
    expect: found
    compile: |
      see('web01' ? { /^([a-z]+)(\d+)$/ => "$2-$1" })
  - name: captures-in-if
    expect: found
    compile: |
      if $hostname =~ /^([a-z]+)(\d+)(x)?/ { see([$0, $1, $2, $3, $4]) }
  - name: captures-in-case
    expect: found
    compile: |
      case $fqdn { /^(\w+)\.(.*)$/: { see([$2, $1]) } }
  - name: captures-end-with-the-if
    expect: found
    compile: |
      if 'a' =~ /(a)/ { }
      see($1)
  - name: captures-nest
    expect: found
    compile: |
      if 'a' =~ /(a)/ { if 'b' =~ /(b)/ { see(['inner', $1]) } see(['outer', $1]) }
  - name: captures-survive-a-miss
    expect: found
    compile: |
      if 'a' =~ /(a)/ { if 'b' =~ /(c)/ { } else { see($1) } }
  - name: captures-in-a-lambda
    expect: found
    compile: |
      if 'a' =~ /(a)/ { [1].each |$i| { see([$1, $i]) } }
  - name: captures-in-a-key
    expect: found
    compile: |
      if $hostname =~ /^web(\d+)/ { lookup("shard${1}", undef, undef, 0) }
  - name: fail
    expect: error
    compile: |
      fail('no')
  - name: fail-not-reached
    expect: found
    compile: |
      if false { fail('no') }
      see(1)
  - name: fail-in-the-default
    expect: error
    compile: |
      case $os['family'] { 'RedHat': { } default: { fail("no ${os['family']}") } }
  - name: defined-variable
    expect: found
    compile: |
      $a = undef
      see([defined('$a'), defined('$b'), defined('$hostname')])
