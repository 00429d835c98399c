format: 1
about: Text with a NUL in it is no float.
files:
  data/common.yaml: 'k: !!float " \0"'
queries:
  - {name: lookup, args: [k], expect: error}
