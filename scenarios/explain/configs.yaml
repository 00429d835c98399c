format: 1
about: An explanation names the configuration, and ends with some of its faults.
files:
  data/common.yaml: "k: 1"
  data/broken.yaml: "k: ["
  data/plain.eyaml: "k: 1"
  repeated-name.yaml: "version: 5\nhierarchy:\n  - {name: a, path: a.yaml}\n  - {name: a, path: b.yaml}\n"
  repeated-name-in-blocks.yaml: "version: 5\nhierarchy:\n  - name: a\n    path: a.yaml\n  - name: a\n    path: b.yaml\n"
  two-locations.yaml: "{version: 5, hierarchy: [{name: a, path: a, glob: b}]}"
  unknown-function.yaml: "{version: 5, hierarchy: [{name: a, path: common.yaml, data_hash: x}]}"
  unknown-version.yaml: "version: 6"
  schema.yaml: "{version: 5, extra: 1}"
  no-entries.yaml: "{version: 5, hierarchy: []}"
  lookup-key.yaml: "{version: 5, hierarchy: [{name: a, path: plain.eyaml, lookup_key: eyaml_lookup_key}]}"
  undefined-path-variable.yaml: "{version: 5, hierarchy: [{name: a, path: '%{role}.yaml'}]}"
  version3.yaml: "{hierarchy: ['%{hostname}', common]}"
  version3-relative.yaml: "{hierarchy: [common], yaml: {datadir: data}}"
  version3-above.yaml: "{hierarchy: [common], yaml: {datadir: ./data/../data/}}"
  broken-data.yaml: "{version: 5, hierarchy: [{name: a, path: broken.yaml}]}"
queries:
  - {name: repeated-name, args: [k, --explain, --render-as, s, --hiera_config, <root>/repeated-name.yaml], expect: found, deviation: error-message-text, puppet: {contains: "more than once. (file"}, ours: {outcome: found, contains: "line: 4"}}
  - name: repeated-name-in-blocks
    args: [k, --explain, --render-as, s, --hiera_config, <root>/repeated-name-in-blocks.yaml]
    expect: found
  - name: two-locations
    args: [k, --explain, --render-as, s, --hiera_config, <root>/two-locations.yaml]
    expect: found
  - name: unknown-function
    args: [k, --explain, --render-as, s, --hiera_config, <root>/unknown-function.yaml]
    expect: found
  - name: unknown-version
    args: [k, --explain, --render-as, s, --hiera_config, <root>/unknown-version.yaml]
    expect: found
  - {name: schema, args: [k, --explain, --render-as, s, --hiera_config, <root>/schema.yaml], expect: error}
  - {name: no-entries, args: [k, --explain, --render-as, s, --hiera_config, <root>/no-entries.yaml], expect: found}
  - {name: lookup-key, args: [k, --explain, --render-as, s, --hiera_config, <root>/lookup-key.yaml], expect: found}
  - name: undefined-path-variable
    args: [k, --explain, --hiera_config, <root>/undefined-path-variable.yaml]
    expect: found
  - {name: version3, args: [k, --explain, --render-as, s, --hiera_config, <root>/version3.yaml], expect: found}
  - name: version3-relative
    args: [k, --explain, --render-as, s, --hiera_config, <root>/version3-relative.yaml]
    expect: found
  - name: version3-above
    args: [k, --explain, --render-as, s, --hiera_config, <root>/version3-above.yaml]
    expect: found
  - {name: broken-data, args: [k, --explain, --render-as, s, --hiera_config, <root>/broken-data.yaml], expect: error}
