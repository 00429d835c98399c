format: 1
about: An unquoted value that starts with a colon is read as a Ruby symbol.
files:
  data/common.yaml: |
    listen:
      - 2001:db8::5
      - ::1
    quoted:
      - "::1"
    single: ::1
    port: 53
queries:
  - {name: listen, args: [listen], expect: error}
  - {name: quoted, args: [quoted], expect: found}
  - {name: single, args: [single], expect: error}
  - {name: port, args: [port], expect: found}
