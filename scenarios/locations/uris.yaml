format: 1
about: A URI is interpolated and handed to the function, which for files refuses it.
files:
  data/common.yaml: "k: common"
  yaml-needs-a-path.yaml: "{version: 5, hierarchy: [{name: a, uri: 'file:///common.yaml'}]}"
  several.yaml: "{version: 5, hierarchy: [{name: a, uris: ['db://%{hostname}', 'db://common']}]}"
  eyaml-needs-a-path.yaml: "{version: 5, hierarchy: [{name: a, uri: 'db://common', lookup_key: eyaml_lookup_key}]}"
  space.yaml: "{version: 5, hierarchy: [{name: a, path: common.yaml}, {name: b, uri: 'db://a b'}]}"
  no-uris.yaml: "{version: 5, hierarchy: [{name: a, uris: []}]}"
queries:
  - {name: yaml-needs-a-path, args: [k, --hiera_config, <root>/yaml-needs-a-path.yaml], expect: error}
  - {name: several, args: [k, --hiera_config, <root>/several.yaml], expect: error}
  - {name: eyaml-needs-a-path, args: [k, --hiera_config, <root>/eyaml-needs-a-path.yaml], expect: error}
  - {name: space, args: [k, --hiera_config, <root>/space.yaml], expect: error}
  - {name: no-uris, args: [k, --hiera_config, <root>/no-uris.yaml], expect: error}
