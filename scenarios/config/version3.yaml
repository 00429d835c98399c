format: 1
about: A Hiera 3 configuration searches its whole hierarchy once for each backend, in a datadir of its own.
files:
  environments/production/hieradata/common.yaml: "k: [default datadir]"
  environments/production/hieradata/nodes/web01.example.com.yaml: "k: [default node]"
  old/common.yaml: "k: [yaml common]"
  old/web01.yaml: "k: [yaml node]"
  old/common.json: '{"k": ["json common"]}'
  old/web01.json: '{"k": ["json node"]}'
  old/common.yml: "k: [yml]"
  old/common.conf: "k = [hocon]"
  old/common.eyaml: "k: [eyaml]"
  Debian/common.yaml: "k: [by fact]"
  all-defaults.yaml: "version: 3"
  no-version.yaml: "{hierarchy: [common]}"
  symbols.yaml: ":backends:\n  - yaml\n:yaml:\n  :datadir: old\n:hierarchy:\n  - \"%{::hostname}\"\n  - common\n"
  strings-for-arrays.yaml: "{backends: yaml, hierarchy: common, yaml: {datadir: old}}"
  backend-major-order.yaml: "{backends: [json, yaml], hierarchy: [web01, common], yaml: {datadir: old}, json: {datadir: old}}"
  extension.yaml: "{hierarchy: common, yaml: {datadir: old, extension: yml}}"
  extension-already-there.yaml: "{hierarchy: common.yaml, yaml: {datadir: old}}"
  hocon.yaml: "{backends: hocon, hierarchy: common, hocon: {datadir: old}}"
  eyaml.yaml: "{backends: eyaml, hierarchy: common, eyaml: {datadir: old}}"
  eyaml-extension.yaml: "{backends: eyaml, hierarchy: common, eyaml: {datadir: old, extension: yaml}}"
  interpolated-datadir.yaml: "{hierarchy: common, yaml: {datadir: '%{os.family}'}}"
  null-datadir.yaml: "{hierarchy: common, yaml: {datadir: ~}}"
  numeric-datadir.yaml: "{hierarchy: common, yaml: {datadir: 1}}"
  merge-behavior-does-nothing.yaml: "{merge_behavior: deeper, deep_merge_options: {knockout_prefix: '--'}, logger: console}"
  unknown-merge-behavior.yaml: "{merge_behavior: array}"
  numeric-merge-option.yaml: "{deep_merge_options: {knockout_prefix: 1}}"
  section-of-unlisted-backend.yaml: "{backends: yaml, json: {datadir: old}}"
  section-is-a-string.yaml: "{yaml: old}"
  repeated-backend.yaml: "{backends: [yaml, yaml]}"
  no-backends.yaml: "{backends: []}"
  no-hierarchy.yaml: "{hierarchy: []}"
  version5-hierarchy-without-version.yaml: "{hierarchy: [{name: a, path: common.yaml}]}"
  undefined-variable-in-path.yaml: "{hierarchy: ['%{role}', common], yaml: {datadir: old}}"
  undefined-variable-under-warning.yaml: "{hierarchy: ['%{role}', common], yaml: {datadir: old}}"
  calling-class-is-empty.yaml: "{hierarchy: ['%{calling_class}common', '%{calling_module}web01'], yaml: {datadir: old}}"
  function-in-path.yaml: "{hierarchy: ['%{lookup(\"x\")}'], yaml: {datadir: old}}"
args: [--merge, unique]
queries:
  - {name: all-defaults, args: [k, --hiera_config, <root>/all-defaults.yaml], expect: found}
  - {name: no-version, args: [k, --hiera_config, <root>/no-version.yaml], expect: found}
  - {name: symbols, args: [k, --hiera_config, <root>/symbols.yaml], expect: found}
  - {name: strings-for-arrays, args: [k, --hiera_config, <root>/strings-for-arrays.yaml], expect: found}
  - {name: backend-major-order, args: [k, --hiera_config, <root>/backend-major-order.yaml], expect: found}
  - {name: extension, args: [k, --hiera_config, <root>/extension.yaml], expect: found}
  - {name: extension-already-there, args: [k, --hiera_config, <root>/extension-already-there.yaml], expect: found}
  - {name: hocon, args: [k, --hiera_config, <root>/hocon.yaml], expect: found}
  - {name: eyaml, args: [k, --hiera_config, <root>/eyaml.yaml], expect: found}
  - {name: eyaml-extension, args: [k, --hiera_config, <root>/eyaml-extension.yaml], expect: found}
  - {name: interpolated-datadir, args: [k, --hiera_config, <root>/interpolated-datadir.yaml], expect: found}
  - {name: null-datadir, args: [k, --hiera_config, <root>/null-datadir.yaml], expect: found}
  - {name: numeric-datadir, args: [k, --hiera_config, <root>/numeric-datadir.yaml], expect: error}
  - name: merge-behavior-does-nothing
    args: [k, --hiera_config, <root>/merge-behavior-does-nothing.yaml]
    expect: found
  - {name: unknown-merge-behavior, args: [k, --hiera_config, <root>/unknown-merge-behavior.yaml], expect: error}
  - {name: numeric-merge-option, args: [k, --hiera_config, <root>/numeric-merge-option.yaml], expect: error}
  - name: section-of-unlisted-backend
    args: [k, --hiera_config, <root>/section-of-unlisted-backend.yaml]
    expect: error
  - {name: section-is-a-string, args: [k, --hiera_config, <root>/section-is-a-string.yaml], expect: error}
  - {name: repeated-backend, args: [k, --hiera_config, <root>/repeated-backend.yaml], expect: error}
  - {name: no-backends, args: [k, --hiera_config, <root>/no-backends.yaml], expect: miss}
  - {name: no-hierarchy, args: [k, --hiera_config, <root>/no-hierarchy.yaml], expect: miss}
  - name: version5-hierarchy-without-version
    args: [k, --hiera_config, <root>/version5-hierarchy-without-version.yaml]
    expect: error
  - {name: undefined-variable-in-path, args: [k, --hiera_config, <root>/undefined-variable-in-path.yaml], expect: error}
  - name: undefined-variable-under-warning
    args: [k, --strict, warning, --hiera_config, <root>/undefined-variable-under-warning.yaml]
    expect: found
  - {name: calling-class-is-empty, args: [k, --hiera_config, <root>/calling-class-is-empty.yaml], expect: found}
  - {name: function-in-path, args: [k, --hiera_config, <root>/function-in-path.yaml], expect: error}
