format: 1
about: A fault in lookup_options itself fails every key.
files:
  environments/array/hiera.yaml: "version: 5"
  environments/array/data/common.yaml: "{k: 1, lookup_options: [k]}"
  environments/string/hiera.yaml: "version: 5"
  environments/string/data/common.yaml: "{k: 1, lookup_options: deep}"
  environments/nothing/hiera.yaml: "version: 5"
  environments/nothing/data/common.yaml: "{k: 1, lookup_options: ~}"
  environments/pattern/hiera.yaml: "version: 5"
  environments/pattern/data/common.yaml: "{k: 1, lookup_options: {'^(': {merge: deep}}}"
  environments/two/hiera.yaml: "{version: 5, hierarchy: [{name: a, paths: [a.yaml, b.yaml]}]}"
  environments/two/data/a.yaml: "{k: 1, lookup_options: ~}"
  environments/two/data/b.yaml: "{lookup_options: {j: {merge: deep}}}"
  environments/other/hiera.yaml: "version: 5"
  environments/other/data/common.yaml: "{k: 1, lookup_options: {j: {merge: all}}}"
queries:
  - {name: array, args: [k, --environment, array], expect: error}
  - {name: string, args: [k, --environment, string], expect: error}
  - {name: null-alone, args: [k, --environment, nothing], expect: found}
  - {name: bad-pattern, args: [k, --environment, pattern], expect: error}
  - {name: bad-pattern-with-explicit-merge, args: [k, --environment, pattern, --merge, first], expect: error}
  - {name: null-beside-a-hash, args: [k, --environment, two], expect: error}
  - {name: fault-in-another-key, args: [k, --environment, other], expect: found}
  - {name: fault-in-a-missing-key, args: [j, --environment, other], expect: error}
