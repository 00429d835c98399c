format: 1
about: A backend that is written as a symbol fails every lookup.
files:
  hiera.yaml: "backends: :yaml\n"
queries:
  - {name: lookup, args: [k], expect: error}
