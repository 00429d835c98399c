format: 1
about: "What is claimed around a function that is not evaluated holds, whichever way it turns out."
files:
  environments/production/functions/see.pp: |
    # Puts a value into the list of lookups.
    function see($value) {
      $text = "${[$value]}"
      lookup('seen')
    }
  data/common.yaml: |
    seen: "%{text}"
    a: 1
    b: 2
    idle: 3
    web::port: 81
    db::port: 82
    names: [web]
  modules/web/manifests/init.pp: |
    class web ($port = 80) { $v = 'web' }
  modules/db/manifests/init.pp: |
    class db ($port = 80) { }
  modules/rb/lib/puppet/functions/rb/read.rb: |
    Puppet::Functions.create_function(:'rb::read') do
      def read = call_function('lookup', 'a')
    end
  modules/rb/lib/puppet/functions/rb/declare.rb: |
    Puppet::Functions.create_function(:'rb::declare') do
      def declare = call_function('include', 'web')
    end
  modules/rb/templates/page.erb: |
    <%= scope.call_function('lookup', ['b']) %>
queries:
  - name: branch-taken
    expect: found
    unknowns: true
    compile: |
      if 1.abs == 1 { lookup('a') } else { lookup('b') }
  - name: branch-not-taken
    expect: found
    unknowns: true
    compile: |
      if 1.abs == 2 { lookup('a') } else { lookup('b') }
  - name: both-branches
    expect: found
    unknowns: true
    compile: |
      if 1.abs == 1 { include web, db } else { include web }
  - name: same-value-in-both-branches
    expect: found
    compile: |
      $v = if 1.abs == 1 { 'a' } else { 'a' }
      lookup($v)
  - name: one-of-two-keys
    expect: found
    unknowns: true
    compile: |
      lookup(if 1.abs == 1 { 'a' } else { 'b' })
  - name: pattern
    expect: found
    unknowns: true
    compile: |
      lookup("${'web'.lstrip}::port")
  - name: any-key
    expect: found
    unknowns: true
    compile: |
      lookup('a'.lstrip)
  - name: merge
    expect: found
    unknowns: true
    compile: |
      lookup('names', Any, 'unique'.lstrip)
  - name: options
    expect: found
    unknowns: true
    compile: |
      lookup('names', [{'merge' => 'unique'}].slice(1)[0][0])
  - name: class-name
    expect: found
    unknowns: true
    compile: |
      include 'web'.lstrip
  - name: class-name-then-a-variable
    expect: found
    unknowns: true
    compile: |
      include 'web'.lstrip
      see(getvar('web::v'))
  - name: declared-in-one-branch
    expect: found
    unknowns: true
    compile: |
      if 1.abs == 1 { class { 'web': port => 1 } }
      include web
      see($web::port)
  - name: arguments
    expect: found
    unknowns: true
    compile: |
      class { 'web': * => [{'port' => 1}].slice(1)[0][0] }
  - name: loop
    expect: found
    unknowns: true
    compile: |
      'a b'.lstrip.split(' ').each |$key| { lookup($key) }
  - name: empty-loop
    expect: found
    unknowns: true
    compile: |
      ''.lstrip.split(' ').each |$key| { lookup('absent') }
  - name: break
    expect: found
    unknowns: true
    compile: |
      ['a', 'b'].each |$key| { if 1.abs == 1 { break() } lookup($key) }
  - name: return
    expect: found
    unknowns: true
    compile: |
      function f() { if 1.abs == 1 { return(1) } lookup('a') }
      see(f())
  - name: case
    expect: found
    unknowns: true
    compile: |
      case 'x'.lstrip { 'x': { lookup('a') } default: { lookup('b') } }
  - name: captures
    expect: found
    unknowns: true
    compile: |
      if 'a1'.lstrip =~ /^(.)/ { lookup($1) }
  - name: lambda-of-an-unknown-function
    expect: found
    unknowns: true
    compile: |
      ['a', 'b'].slice(1) |$keys| { lookup($keys[0]) }
  - name: known-part
    expect: found
    compile: |
      $h = {'known' => 'a', 'other' => 1.abs}
      lookup($h['known'])
  - name: failure-not-reached
    expect: found
    unknowns: true
    compile: |
      if 1.abs == 2 { fail('no') }
      lookup('a')
  - name: failure-reached
    expect: error
    unknowns: true
    compile: |
      if 1.abs == 1 { fail('no') }
      lookup('a')
  - name: miss-not-reached
    expect: found
    unknowns: true
    compile: |
      if 1.abs == 2 { lookup('absent') }
  - name: miss-after-a-branch
    expect: error
    compile: |
      if 1.abs == 2 { lookup('a') }
      lookup('absent')
  - name: defined-resource
    expect: found
    unknowns: true
    compile: |
      notify { 'n': }
      if defined(Notify['n']) { lookup('a') }
  - name: ruby-function
    expect: found
    unknowns: true
    compile: |
      rb::read()
  - name: ruby-declares
    expect: found
    unknowns: true
    compile: |
      rb::declare()
  - name: erb
    expect: found
    unknowns: true
    compile: |
      template('rb/page.erb')
  - name: absent-module
    expect: error
    unknowns: true
    compile: |
      include ntp
  - name: duplicate-resource
    expect: error
    unknowns: true
    compile: |
      notify { ['n', 'n']: }
      lookup('a')
