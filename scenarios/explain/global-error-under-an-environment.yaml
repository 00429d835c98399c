format: 1
about: An error of the global layer ends an explanation when the environment's data led there, and says which key failed.
files:
  environments/production/hiera.yaml: "version: 5\n"
  environments/production/data/common.yaml: "outer: \"%{lookup('inner')}\"\n"
  data/common.yaml: "inner: \"%{hostname.part}\"\n"
queries:
  - {name: text, expect: found, args: [outer, --explain, --render-as, s]}
