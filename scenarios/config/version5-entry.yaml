format: 1
about: A hierarchy entry needs a unique name, one function and at most one kind of location.
files:
  data/common.yaml: "k: common"
  data/common.json: '{"k": "json"}'
  no-name.yaml: "{version: 5, hierarchy: [{path: common.yaml}]}"
  empty-name.yaml: "{version: 5, hierarchy: [{name: '', path: common.yaml}]}"
  numeric-name.yaml: "{version: 5, hierarchy: [{name: 1, path: common.yaml}]}"
  name-is-not-interpolated.yaml: "{version: 5, hierarchy: [{name: '%{nothing}', path: common.yaml}]}"
  repeated-name.yaml: "{version: 5, hierarchy: [{name: a, path: common.yaml}, {name: a, path: b.yaml}]}"
  names-differ-by-case.yaml: "{version: 5, hierarchy: [{name: a, path: b.yaml}, {name: A, path: common.yaml}]}"
  unknown-key.yaml: "{version: 5, hierarchy: [{name: a, path: common.yaml, backend: yaml}]}"
  path-and-paths.yaml: "{version: 5, hierarchy: [{name: a, path: common.yaml, paths: [b.yaml]}]}"
  glob-and-uri.yaml: "{version: 5, hierarchy: [{name: a, glob: '*', uri: b}]}"
  empty-path.yaml: "{version: 5, hierarchy: [{name: a, path: ''}]}"
  null-path.yaml: "{version: 5, hierarchy: [{name: a, path: ~}]}"
  path-is-an-array.yaml: "{version: 5, hierarchy: [{name: a, path: [common.yaml]}]}"
  paths-is-a-string.yaml: "{version: 5, hierarchy: [{name: a, paths: common.yaml}]}"
  no-paths.yaml: "{version: 5, hierarchy: [{name: a, paths: []}]}"
  number-in-paths.yaml: "{version: 5, hierarchy: [{name: a, paths: [1]}]}"
  no-globs.yaml: "{version: 5, hierarchy: [{name: a, globs: []}]}"
  short-mapped-paths.yaml: "{version: 5, hierarchy: [{name: a, mapped_paths: [a, b]}]}"
  long-mapped-paths.yaml: "{version: 5, hierarchy: [{name: a, mapped_paths: [a, b, c, d]}]}"
  empty-datadir.yaml: "{version: 5, hierarchy: [{name: a, path: common.yaml, datadir: ''}]}"
  two-functions.yaml: "{version: 5, hierarchy: [{name: a, path: common.yaml, data_hash: yaml_data, lookup_key: x}]}"
  two-default-functions.yaml: "{version: 5, defaults: {data_hash: yaml_data, data_dig: x}}"
  entry-overrides-function.yaml: "{version: 5, hierarchy: [{name: a, path: common.json, data_hash: json_data}]}"
  entry-overrides-kind.yaml: "{version: 5, defaults: {data_dig: x}, hierarchy: [{name: a, path: common.yaml, data_hash: yaml_data}]}"
  unknown-function.yaml: "{version: 5, hierarchy: [{name: a, path: common.yaml, data_hash: xml_data}]}"
  unknown-function-without-a-file.yaml: "{version: 5, hierarchy: [{name: a, path: none.yaml, data_hash: xml_data}]}"
  unknown-lookup-key-function.yaml: "{version: 5, hierarchy: [{name: a, lookup_key: vault}]}"
  unknown-data-dig-function.yaml: "{version: 5, hierarchy: [{name: a, data_dig: digger}]}"
  function-of-another-kind.yaml: "{version: 5, hierarchy: [{name: a, path: common.yaml, lookup_key: yaml_data}]}"
  no-location.yaml: "{version: 5, hierarchy: [{name: a}]}"
  hiera3-yaml.yaml: "{version: 5, hierarchy: [{name: a, path: common, hiera3_backend: yaml}]}"
  hiera3-json.yaml: "{version: 5, hierarchy: [{name: a, path: common, hiera3_backend: json}]}"
  hiera3-backend-in-defaults.yaml: "{version: 5, defaults: {hiera3_backend: eyaml}}"
queries:
  - {name: no-name, args: [k, --hiera_config, <root>/no-name.yaml], expect: error}
  - {name: empty-name, args: [k, --hiera_config, <root>/empty-name.yaml], expect: error}
  - {name: numeric-name, args: [k, --hiera_config, <root>/numeric-name.yaml], expect: error}
  - {name: name-is-not-interpolated, args: [k, --hiera_config, <root>/name-is-not-interpolated.yaml], expect: found}
  - {name: repeated-name, args: [k, --hiera_config, <root>/repeated-name.yaml], expect: error}
  - {name: names-differ-by-case, args: [k, --hiera_config, <root>/names-differ-by-case.yaml], expect: found}
  - {name: unknown-key, args: [k, --hiera_config, <root>/unknown-key.yaml], expect: error}
  - {name: path-and-paths, args: [k, --hiera_config, <root>/path-and-paths.yaml], expect: error}
  - {name: glob-and-uri, args: [k, --hiera_config, <root>/glob-and-uri.yaml], expect: error}
  - {name: empty-path, args: [k, --hiera_config, <root>/empty-path.yaml], expect: error}
  - {name: null-path, args: [k, --hiera_config, <root>/null-path.yaml], expect: error}
  - {name: path-is-an-array, args: [k, --hiera_config, <root>/path-is-an-array.yaml], expect: error}
  - {name: paths-is-a-string, args: [k, --hiera_config, <root>/paths-is-a-string.yaml], expect: error}
  - {name: no-paths, args: [k, --hiera_config, <root>/no-paths.yaml], expect: error}
  - {name: number-in-paths, args: [k, --hiera_config, <root>/number-in-paths.yaml], expect: error}
  - {name: no-globs, args: [k, --hiera_config, <root>/no-globs.yaml], expect: error}
  - {name: short-mapped-paths, args: [k, --hiera_config, <root>/short-mapped-paths.yaml], expect: error}
  - {name: long-mapped-paths, args: [k, --hiera_config, <root>/long-mapped-paths.yaml], expect: error}
  - {name: empty-datadir, args: [k, --hiera_config, <root>/empty-datadir.yaml], expect: error}
  - {name: two-functions, args: [k, --hiera_config, <root>/two-functions.yaml], expect: error}
  - {name: two-default-functions, args: [k, --hiera_config, <root>/two-default-functions.yaml], expect: error}
  - {name: entry-overrides-function, args: [k, --hiera_config, <root>/entry-overrides-function.yaml], expect: found}
  - {name: entry-overrides-kind, args: [k, --hiera_config, <root>/entry-overrides-kind.yaml], expect: found}
  - {name: unknown-function, args: [k, --hiera_config, <root>/unknown-function.yaml], expect: error}
  - name: unknown-function-without-a-file
    args: [k, --hiera_config, <root>/unknown-function-without-a-file.yaml]
    expect: miss
  - name: unknown-lookup-key-function
    args: [k, --hiera_config, <root>/unknown-lookup-key-function.yaml]
    expect: error
  - {name: unknown-data-dig-function, args: [k, --hiera_config, <root>/unknown-data-dig-function.yaml], expect: error}
  - {name: function-of-another-kind, args: [k, --hiera_config, <root>/function-of-another-kind.yaml], expect: error}
  - {name: no-location, args: [k, --hiera_config, <root>/no-location.yaml], expect: error}
  - {name: hiera3-yaml, args: [k, --hiera_config, <root>/hiera3-yaml.yaml], expect: error}
  - {name: hiera3-json, args: [k, --hiera_config, <root>/hiera3-json.yaml], expect: error}
  - {name: hiera3-backend-in-defaults, args: [k, --hiera_config, <root>/hiera3-backend-in-defaults.yaml], expect: error}
