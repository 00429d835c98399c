format: 1
about: An Enum lists strings, and with a final true ignores the case of ASCII letters only.
files:
  data/common.yaml: |
    red: red
    capitals: RED
    other: blue
    accented: É
    number: 1
    hyphenated: dark-red
queries:
  - {name: enum-red-green-takes-red, args: [red, --type, 'Enum[red, green]'], expect: found}
  - {name: enum-red-green-refuses-capitals, args: [capitals, --type, 'Enum[red, green]'], expect: error}
  - {name: enum-red-green-refuses-other, args: [other, --type, 'Enum[red, green]'], expect: error}
  - {name: enum-red-true-takes-capitals, args: [capitals, --type, 'Enum[''red'', true]'], expect: found}
  - {name: enum-red-true-refuses-other, args: [other, --type, 'Enum[''red'', true]'], expect: error}
  - {name: enum-red-false-refuses-capitals, args: [capitals, --type, 'Enum[''red'', false]'], expect: error}
  - {name: enum-true-refuses-accented, args: [accented, --type, 'Enum[''é'', true]'], expect: error}
  - {name: enum-1-refuses-number, args: [number, --type, 'Enum[''1'']'], expect: error}
  - {name: enum-dark-red-a-b-takes-hyphenated, args: [hyphenated, --type, 'Enum[dark-red, a::b]'], expect: found}
  - {name: enum-refuses-red, args: [red, --type, 'Enum'], expect: error}
