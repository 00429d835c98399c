format: 1
about: The folder that holds hiera.yaml has glob characters in its name.
deviation: config-dir-not-interpolated
files:
  conf[12]/hiera.yaml: |
    version: 5
    hierarchy:
      - {name: a, path: common.yaml}
      - {name: b, glob: "g*.yaml"}
  conf[12]/data/common.yaml: |
    k: literal-folder
  conf1/data/common.yaml: |
    k: matched-folder
  conf[12]/data/g.yaml: |
    g: literal-folder
  conf1/data/g.yaml: |
    g: matched-folder
queries:
  - {name: k-config-conf-12-hiera, args: [k, --hiera_config, '<root>/conf[12]/hiera.yaml'], expect: found}
  - {name: glob, args: [g, --hiera_config, '<root>/conf[12]/hiera.yaml'], expect: found,
     puppet: {output: '"matched-folder"'}, ours: {outcome: found, output: '"literal-folder"'}}
