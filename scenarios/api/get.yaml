format: 1
about: get follows a dotted text, gives the default for undef, and calls the block for a step that cannot be taken.
files:
  data/nodes/web01.example.com.yaml: |
    db: {port: 5432}
  data/common.yaml: |
    db: {hosts: [{name: a}, {name: b}]}
    app:
      hosts: [{name: a}, {name: b}]
      db1.example.com: dotted
      1: by-integer
      "2": by-string
      1.5: by-float
      unset: ~
      "off": false
      text: abc
      count: 3
    scalar: 7
    nothing: ~
queries:
  - {name: whole, call: get, expect: found, with: {navigation: scalar}}
  - {name: keys-and-index, call: get, expect: found, with: {navigation: app.hosts.1.name}}
  - {name: from-the-end, call: get, expect: found, with: {navigation: app.hosts.-1.name}}
  - {name: signed-index, call: get, expect: found, with: {navigation: app.hosts.+1.name}}
  - {name: past-the-end, call: get, expect: found, with: {navigation: app.hosts.2, default_value: d}}
  - {name: missing-key, call: get, expect: found, with: {navigation: app.absent.deeper}}
  - {name: missing-name, call: get, expect: found, with: {navigation: absent.a, default_value: [d]}}
  - {name: undef-gives-the-default, call: get, expect: found, with: {navigation: app.unset, default_value: d}}
  - {name: undef-name-gives-the-default, call: get, expect: found, with: {navigation: nothing, default_value: d}}
  - {name: false-is-a-value, call: get, expect: found, with: {navigation: app.off, default_value: d}}
  - {name: double-quoted, call: get, expect: found, with: {navigation: 'app."db1.example.com"'}}
  - {name: single-quoted, call: get, expect: found, with: {navigation: "app.'db1.example.com'"}}
  - {name: digits-are-an-integer, call: get, expect: found, with: {navigation: app.1}}
  - {name: digits-are-not-text, call: get, expect: found, with: {navigation: app.2, default_value: d}}
  - {name: quoted-digits-are-text, call: get, expect: found, with: {navigation: 'app."2"'}}
  - {name: spaces-around-a-segment, call: get, expect: found, with: {navigation: "app. text "}}
  - {name: text-index, call: get, expect: error, with: {navigation: app.hosts.first, default_value: d}}
  - {name: text-index-with-block, call: get, expect: found,
     with: {navigation: app.hosts.first, default_value: d, block: b}}
  - {name: into-text, call: get, expect: error, with: {navigation: app.text.x}}
  - {name: into-integer-with-block, call: get, expect: found, with: {navigation: app.count.x, block: b}}
  - {name: block-gives-undef, call: get, expect: found, with: {navigation: app.count.x, default_value: d, block: null}}
  - {name: block-is-not-for-a-miss, call: get, expect: found,
     with: {navigation: app.absent, default_value: d, block: b}}
  - {name: from-a-scalar-with-block, call: get, expect: error, with: {navigation: scalar.x, block: b}}
  - {name: empty-segment, call: get, expect: error, with: {navigation: app..text}}
  - {name: open-quote-with-block, call: get, expect: error, with: {navigation: 'app."text', block: b}}
