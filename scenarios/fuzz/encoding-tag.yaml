format: 1
about: The tag of a Ruby Encoding that does not exist fails the whole file.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: one file for each query, datadir: environments, path: "%{environment}/case.yaml"}
  environments/unknown/case.yaml: "k: !ruby/encoding none\n"
queries:
  - {name: unknown, expect: error, args: [k, --environment, unknown]}
