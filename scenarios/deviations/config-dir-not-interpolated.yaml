format: 1
about: The folder that holds hiera.yaml has an interpolation token in its name.
deviation: config-dir-not-interpolated
files:
  conf-%{hostname}/hiera.yaml: |
    version: 5
    hierarchy:
      - {name: a, path: common.yaml}
      - {name: b, glob: "g*.yaml"}
  conf-%{hostname}/data/common.yaml: |
    k: literal-folder
  conf-web01/data/common.yaml: |
    k: interpolated-folder
  conf-%{hostname}/data/g.yaml: |
    g: literal-folder
  conf-web01/data/g.yaml: |
    g: interpolated-folder
queries:
  - {name: path, args: [k, --hiera_config, '<root>/conf-%{hostname}/hiera.yaml'], expect: found,
     puppet: {output: '"interpolated-folder"'}, ours: {outcome: found, output: '"literal-folder"'}}
  - {name: glob, args: [g, --hiera_config, '<root>/conf-%{hostname}/hiera.yaml'], expect: found,
     puppet: {output: '"interpolated-folder"'}, ours: {outcome: found, output: '"literal-folder"'}}
