format: 1
about: The names of an entry's options follow a pattern, and path and uri are reserved.
files:
  data/common.eyaml: "k: plain"
  data/common.yaml: "k: common"
  word.yaml: "{version: 5, hierarchy: [{name: a, path: common.eyaml, lookup_key: eyaml_lookup_key, options: {a_b-c: 1}}]}"
  one-letter.yaml: "{version: 5, hierarchy: [{name: a, path: common.eyaml, lookup_key: eyaml_lookup_key, options: {a: 1}}]}"
  colon-second.yaml: "{version: 5, hierarchy: [{name: a, path: common.eyaml, lookup_key: eyaml_lookup_key, options: {'a:b': 1}}]}"
  colon-third.yaml: "{version: 5, hierarchy: [{name: a, path: common.eyaml, lookup_key: eyaml_lookup_key, options: {'ab:c': 1}}]}"
  leading-digit.yaml: "{version: 5, hierarchy: [{name: a, path: common.eyaml, lookup_key: eyaml_lookup_key, options: {1a: 1}}]}"
  trailing-underscore.yaml: "{version: 5, hierarchy: [{name: a, path: common.eyaml, lookup_key: eyaml_lookup_key, options: {a_: 1}}]}"
  dotted.yaml: "{version: 5, hierarchy: [{name: a, path: common.eyaml, lookup_key: eyaml_lookup_key, options: {a.b: 1}}]}"
  integer-key-inside.yaml: "{version: 5, hierarchy: [{name: a, path: common.eyaml, lookup_key: eyaml_lookup_key, options: {a: {1: x}}}]}"
  undefined-variable.yaml: "{version: 5, hierarchy: [{name: a, path: common.eyaml, lookup_key: eyaml_lookup_key, options: {a: '%{x}'}}]}"
  function-call.yaml: "{version: 5, hierarchy: [{name: a, path: common.eyaml, lookup_key: eyaml_lookup_key, options: {a: '%{lookup(\"k\")}'}}]}"
  reserved-path.yaml: "{version: 5, hierarchy: [{name: a, path: common.yaml, options: {path: x}}]}"
  reserved-uri-in-defaults.yaml: "{version: 5, defaults: {data_hash: yaml_data, options: {uri: x}}}"
  options-is-an-array.yaml: "{version: 5, hierarchy: [{name: a, path: common.yaml, options: []}]}"
  no-options.yaml: "{version: 5, hierarchy: [{name: a, path: common.yaml, options: {}}]}"
  yaml-takes-no-options.yaml: "{version: 5, hierarchy: [{name: a, path: common.yaml, options: {a: 1}}]}"
  default-options-reach-yaml.yaml: "{version: 5, defaults: {data_hash: yaml_data, options: {a: 1}}}"
  entry-replaces-default-options.yaml: "{version: 5, defaults: {data_hash: yaml_data, options: {a: 1}}, hierarchy: [{name: a, path: common.yaml, options: {}}]}"
queries:
  - {name: word, args: [k, --hiera_config, <root>/word.yaml], expect: found}
  - {name: one-letter, args: [k, --hiera_config, <root>/one-letter.yaml], expect: found}
  - {name: colon-second, args: [k, --hiera_config, <root>/colon-second.yaml], expect: found}
  - {name: colon-third, args: [k, --hiera_config, <root>/colon-third.yaml], expect: error}
  - {name: leading-digit, args: [k, --hiera_config, <root>/leading-digit.yaml], expect: error}
  - {name: trailing-underscore, args: [k, --hiera_config, <root>/trailing-underscore.yaml], expect: error}
  - {name: dotted, args: [k, --hiera_config, <root>/dotted.yaml], expect: error}
  - {name: integer-key-inside, args: [k, --hiera_config, <root>/integer-key-inside.yaml], expect: error}
  - {name: undefined-variable, args: [k, --hiera_config, <root>/undefined-variable.yaml], expect: error}
  - {name: function-call, args: [k, --hiera_config, <root>/function-call.yaml], expect: error}
  - {name: reserved-path, args: [k, --hiera_config, <root>/reserved-path.yaml], expect: error}
  - {name: reserved-uri-in-defaults, args: [k, --hiera_config, <root>/reserved-uri-in-defaults.yaml], expect: error}
  - {name: options-is-an-array, args: [k, --hiera_config, <root>/options-is-an-array.yaml], expect: error}
  - {name: no-options, args: [k, --hiera_config, <root>/no-options.yaml], expect: found}
  - {name: yaml-takes-no-options, args: [k, --hiera_config, <root>/yaml-takes-no-options.yaml], expect: error}
  - {name: default-options-reach-yaml, args: [k, --hiera_config, <root>/default-options-reach-yaml.yaml], expect: error}
  - name: entry-replaces-default-options
    args: [k, --hiera_config, <root>/entry-replaces-default-options.yaml]
    expect: found
