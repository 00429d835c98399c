format: 1
about: A plain value that starts with a colon is a symbol, which fails that key alone; an unquoted IPv6 address can be one.
files:
  data/common.yaml: |
    word: :present
    loopback: ::1
    port: :8080
    quoted: ":present"
    colon-alone: [':', ! ':']
    in-a-list:
      - :a
      - b
    tagged: !ruby/symbol name
queries:
  - {name: word, args: [word], expect: error}
  - {name: loopback, args: [loopback], expect: error}
  - {name: port, args: [port], expect: error}
  - {name: quoted, args: [quoted], expect: found}
  - {name: colon-alone, args: [colon-alone], expect: found}
  - {name: in-a-list, args: [in-a-list], expect: error}
  - {name: tagged, args: [tagged], expect: error}
