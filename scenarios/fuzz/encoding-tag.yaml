format: 1
about: The tag of a Ruby Encoding fails the lookup, whether or not it names one.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: one file for each query, datadir: environments, path: "%{environment}/case.yaml"}
  environments/unknown/case.yaml: "k: !ruby/encoding none\n"
  environments/known/case.yaml: "k: !ruby/encoding UTF-8\nother: 1\n"
queries:
  - {name: unknown, expect: error, args: [k, --environment, unknown]}
  - {name: known, expect: error, args: [k, --environment, known]}
  - {name: beside-a-known-one, expect: found, args: [other, --environment, known]}
