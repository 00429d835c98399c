format: 1
about: "Which node block runs, and which variables it gives to its classes."
files:
  environments/production/functions/see.pp: |
    # Puts a value into the list of lookups.
    function see($value) {
      $text = "${[$value]}"
      lookup('seen')
    }
  data/common.yaml: |
    seen: "%{text}"
    where: "%{place}"
    top: "%{::place}"
  modules/app/manifests/init.pp: |
    class app { see(['app', $place, $::place]) }
queries:
  - name: by-name
    expect: found
    compile: |
      node 'db01.example.com' { see(1) }
      node 'web01.example.com' { see(2) }
      node default { see(3) }
  - name: name-ignores-case
    expect: found
    compile: |
      node 'WEB01.example.com' { see(1) }
      node default { see(2) }
  - name: name-in-a-list
    expect: found
    compile: |
      node 'a', 'web01.example.com' { see(1) }
  - name: name-beats-regex
    expect: found
    compile: |
      node /web/ { see(1) }
      node 'web01.example.com' { see(2) }
  - name: first-regex
    expect: found
    compile: |
      node /^db/ { see(1) }
      node /example/ { see(2) }
      node /^web/ { see(3) }
  - name: regex-captures
    expect: found
    compile: |
      node /^([a-z]+)(\d+)/ { see([$1, $2]) }
  - name: default
    expect: found
    compile: |
      node 'db' { see(1) }
      node default { see(2) }
  - name: short-name-does-not-match
    expect: found
    compile: |
      node 'web01' { see(1) }
      node default { see(2) }
  - name: no-block
    expect: error
    compile: |
      node 'db' { see(1) }
  - name: top-scope-runs-first
    expect: found
    compile: |
      node default { see($late) }
      $late = 'set'
  - name: variable-hides-the-top
    expect: found
    compile: |
      $place = 'top'
      node default { $place = 'node' include app }
  - name: class-from-the-top
    expect: found
    compile: |
      $place = 'top'
      include app
      node default { $place = 'node' include app }
  - name: data-sees-the-node
    expect: found
    compile: |
      $place = 'top'
      node default { $place = 'node' lookup('where') lookup('top') }
  - name: variable-hides-a-fact
    expect: found
    compile: |
      node default { $hostname = 'mine' see([$hostname, $::hostname, $facts['hostname']]) }
  - name: instance-sees-the-node
    expect: found
    compile: |
      define d { see($place) }
      node default { d { 'a': } $place = 'later' }
