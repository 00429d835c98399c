format: 1
about: A Pattern takes a string in which any of its expressions is found, anywhere and on any line.
files:
  data/common.yaml: |
    lookup_options:
      secret_bytes: {convert_to: Sensitive}
      binary_data_byte_by_byte: {convert_to: 'Sensitive[Pattern[/\A\Wa\z/]]'}
    word: abc
    lines: "x\nabc"
    path: /etc/motd
    number: 12
    bytes: !!binary /2E=
    secret_bytes: !!binary /2E=
    binary_data_byte_by_byte: "%{alias('secret_bytes')}"
queries:
  - {name: pattern-b-takes-word, args: [word, --type, 'Pattern[/b/]'], expect: found}
  - {name: pattern-b-refuses-path, args: [path, --type, 'Pattern[/b/]'], expect: error}
  - {name: pattern-abc-takes-lines, args: [lines, --type, 'Pattern[/^abc$/]'], expect: found}
  - {name: pattern-aabc-z-refuses-lines, args: [lines, --type, 'Pattern[/\Aabc\z/]'], expect: error}
  - {name: pattern-z-etc-takes-path, args: [path, --type, 'Pattern[/z/, /^\/etc\//]'], expect: found}
  - {name: pattern-d-refuses-number, args: [number, --type, 'Pattern[''\d'']'], expect: error}
  - {name: pattern-a-w-takes-word, args: [word, --type, 'Pattern["^a\\w+"]'], expect: found}
  - {name: pattern-regexp-a-pattern-z-takes-word, expect: found,
     args: [word, --type, 'Pattern[Regexp[/a/], Pattern[/z/]]']}
  - {name: pattern-regexp-takes-word, args: [word, --type, 'Pattern[Regexp]'], expect: found}
  - {name: pattern-takes-word, args: [word, --type, 'Pattern'], expect: found}
  - {name: binary-data-byte-by-byte, args: [binary_data_byte_by_byte], expect: found}
  - {name: pattern-refuses-bytes, args: [bytes, --type, 'Pattern[/é/]'], expect: error}
