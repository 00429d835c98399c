format: 1
about: A String's bounds count characters, or bytes in binary data.
files:
  data/common.yaml: |
    empty: ""
    short: ab
    long: abcde
    accented: éé
    bytes: !!binary w6nDqQ==
    number: 12
queries:
  - {name: string-takes-empty, args: [empty, --type, 'String'], expect: found}
  - {name: string-refuses-number, args: [number, --type, 'String'], expect: error}
  - {name: string-1-takes-short, args: [short, --type, 'String[1]'], expect: found}
  - {name: string-1-refuses-empty, args: [empty, --type, 'String[1]'], expect: error}
  - {name: string-2-2-takes-accented, args: [accented, --type, 'String[2, 2]'], expect: found}
  - {name: string-2-2-refuses-bytes, args: [bytes, --type, 'String[2, 2]'], expect: error}
  - {name: string-2-2-refuses-long, args: [long, --type, 'String[2, 2]'], expect: error}
  - {name: string-default-2-takes-empty, args: [empty, --type, 'String[default, 2]'], expect: found}
  - {name: string-integer-3-5-takes-long, args: [long, --type, 'String[Integer[3, 5]]'], expect: found}
  - {name: string-integer-3-5-refuses-short, args: [short, --type, 'String[Integer[3, 5]]'], expect: error}
  - {name: string-minus-5-0-takes-empty, args: [empty, --type, 'String[-5, 0]'], expect: found}
  - {name: string-1-default-takes-long, args: [long, --type, 'String[1, ''default'']'], expect: found}
