format: 1
about: Version 4 does not interpolate its datadir, and an ignored version 3 file gives an environment no data.
files:
  environments/four/hiera.yaml: |
    version: 4
    datadir: "data-%{hostname}"
    hierarchy: [{name: common, backend: yaml}]
  "environments/four/data-%{hostname}/common.yaml": "k: literal\n"
  environments/four/data-web01/common.yaml: "k: interpolated\n"
  environments/three/hiera.yaml: |
    :backends: [yaml]
    :yaml:
      :datadir: <root>/old
    :hierarchy: [common]
  old/common.yaml: "k: old\n"
queries:
  - {name: four, expect: found, args: [k, --environment, four]}
  - {name: three, expect: miss, args: [k, --environment, three, --strict, warning]}
