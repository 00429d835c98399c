format: 1
about: The top level of a version 5 hiera.yaml has a fixed set of keys, and defaults for what it leaves out.
files:
  data/common.yaml: "k: common"
  data/other.yaml: "k: other"
  bare.yaml: "version: 5"
  null-hierarchy.yaml: "{version: 5, hierarchy: ~}"
  false-hierarchy.yaml: "{version: 5, hierarchy: false}"
  empty-hierarchy.yaml: "{version: 5, hierarchy: []}"
  null-defaults.yaml: "{version: 5, defaults: ~}"
  empty-defaults.yaml: "{version: 5, defaults: {}}"
  defaults-without-function.yaml: "{version: 5, defaults: {datadir: data}}"
  defaults-without-datadir.yaml: "{version: 5, defaults: {data_hash: yaml_data}}"
  unknown-key.yaml: "{version: 5, hierachy: []}"
  unknown-default.yaml: "{version: 5, defaults: {data_hash: yaml_data, path: x.yaml}}"
  hierarchy-is-a-hash.yaml: "{version: 5, hierarchy: {name: a, path: common.yaml}}"
  hierarchy-is-a-string.yaml: "{version: 5, hierarchy: common}"
  entry-is-a-string.yaml: "{version: 5, hierarchy: [common]}"
  entry-is-null.yaml: "{version: 5, hierarchy: [~]}"
  defaults-is-an-array.yaml: "{version: 5, defaults: []}"
  version-as-string.yaml: "{version: '5'}"
  version-as-float.yaml: "{version: 5.0}"
  version-six.yaml: "version: 6"
  version-two.yaml: "version: 2"
  version-as-word.yaml: "version: five"
  version-as-array.yaml: "version: [5]"
  version-true.yaml: "version: true"
  version-four-is-not-global.yaml: "version: 4"
  symbol-keys.yaml: ":version: 5\n:hierarchy:\n  - :name: a\n    :path: other.yaml\n"
  anchors.yaml: "version: 5\nhierarchy:\n  - &base {name: a, path: none.yaml}\n  - {<<: *base, name: b, path: other.yaml}\n"
  repeated-key-takes-the-last.yaml: "version: 5\nhierarchy: []\nhierarchy: [{name: a, path: other.yaml}]\n"
  second-document-is-ignored.yaml: "version: 5\n---\nversion: 6\n"
  windows-line-ends.yaml: "version: 5\r\nhierarchy:\r\n  - name: a\r\n    path: other.yaml\r\n"
  broken-yaml.yaml: "{version: 5"
  tab-indentation.yaml: "version: 5\nhierarchy:\n\t- name: a\n"
  byte-order-mark-keeps-only-the-version.yaml: "\uFEFFversion: 5\nhierarchy: [{name: a, path: other.yaml}]\n"
  byte-order-mark-before-dashes.yaml: "\uFEFF---\nversion: 5\n"
  empty-file.yaml: ""
  array-document.yaml: "[version, 5]"
  default-hierarchy-is-not-global.yaml: "{version: 5, default_hierarchy: [{name: a, path: other.yaml}]}"
  plan-hierarchy-is-not-searched.yaml: "{version: 5, plan_hierarchy: [{name: a, path: other.yaml}]}"
  plan-hierarchy-with-unknown-key.yaml: "{version: 5, plan_hierarchy: [{name: a, file: other.yaml}]}"
  plan-hierarchy-with-two-locations.yaml: "{version: 5, plan_hierarchy: [{name: a, path: a, glob: b}]}"
  plan-hierarchy-with-repeated-name.yaml: "{version: 5, plan_hierarchy: [{name: a, path: a}, {name: a, path: b}]}"
  null-plan-hierarchy.yaml: "{version: 5, plan_hierarchy: ~}"
queries:
  - {name: bare, args: [k, --hiera_config, <root>/bare.yaml], expect: found}
  - {name: null-hierarchy, args: [k, --hiera_config, <root>/null-hierarchy.yaml], expect: found}
  - {name: false-hierarchy, args: [k, --hiera_config, <root>/false-hierarchy.yaml], expect: found}
  - {name: empty-hierarchy, args: [k, --hiera_config, <root>/empty-hierarchy.yaml], expect: miss}
  - {name: null-defaults, args: [k, --hiera_config, <root>/null-defaults.yaml], expect: found}
  - {name: empty-defaults, args: [k, --hiera_config, <root>/empty-defaults.yaml], expect: error}
  - {name: defaults-without-function, args: [k, --hiera_config, <root>/defaults-without-function.yaml], expect: error}
  - {name: defaults-without-datadir, args: [k, --hiera_config, <root>/defaults-without-datadir.yaml], expect: found}
  - {name: unknown-key, args: [k, --hiera_config, <root>/unknown-key.yaml], expect: error}
  - {name: unknown-default, args: [k, --hiera_config, <root>/unknown-default.yaml], expect: error}
  - {name: hierarchy-is-a-hash, args: [k, --hiera_config, <root>/hierarchy-is-a-hash.yaml], expect: error}
  - {name: hierarchy-is-a-string, args: [k, --hiera_config, <root>/hierarchy-is-a-string.yaml], expect: error}
  - {name: entry-is-a-string, args: [k, --hiera_config, <root>/entry-is-a-string.yaml], expect: error}
  - {name: entry-is-null, args: [k, --hiera_config, <root>/entry-is-null.yaml], expect: error}
  - {name: defaults-is-an-array, args: [k, --hiera_config, <root>/defaults-is-an-array.yaml], expect: error}
  - {name: version-as-string, args: [k, --hiera_config, <root>/version-as-string.yaml], expect: error}
  - {name: version-as-float, args: [k, --hiera_config, <root>/version-as-float.yaml], expect: error}
  - {name: version-six, args: [k, --hiera_config, <root>/version-six.yaml], expect: error}
  - {name: version-two, args: [k, --hiera_config, <root>/version-two.yaml], expect: error}
  - {name: version-as-word, args: [k, --hiera_config, <root>/version-as-word.yaml], expect: error}
  - {name: version-as-array, args: [k, --hiera_config, <root>/version-as-array.yaml], expect: error}
  - {name: version-true, args: [k, --hiera_config, <root>/version-true.yaml], expect: error}
  - {name: version-four-is-not-global, args: [k, --hiera_config, <root>/version-four-is-not-global.yaml], expect: error}
  - {name: symbol-keys, args: [k, --hiera_config, <root>/symbol-keys.yaml], expect: found}
  - {name: anchors, args: [k, --hiera_config, <root>/anchors.yaml], expect: found}
  - name: repeated-key-takes-the-last
    args: [k, --hiera_config, <root>/repeated-key-takes-the-last.yaml]
    expect: found
  - {name: second-document-is-ignored, args: [k, --hiera_config, <root>/second-document-is-ignored.yaml], expect: found}
  - {name: windows-line-ends, args: [k, --hiera_config, <root>/windows-line-ends.yaml], expect: found}
  - {name: broken-yaml, args: [k, --hiera_config, <root>/broken-yaml.yaml], expect: error}
  - {name: tab-indentation, args: [k, --hiera_config, <root>/tab-indentation.yaml], expect: error}
  - name: byte-order-mark-keeps-only-the-version
    args: [k, --hiera_config, <root>/byte-order-mark-keeps-only-the-version.yaml]
    expect: found
  - name: byte-order-mark-before-dashes
    args: [k, --hiera_config, <root>/byte-order-mark-before-dashes.yaml]
    expect: error
  - {name: empty-file, args: [k, --hiera_config, <root>/empty-file.yaml], expect: miss}
  - {name: array-document, args: [k, --hiera_config, <root>/array-document.yaml], expect: miss}
  - name: default-hierarchy-is-not-global
    args: [k, --hiera_config, <root>/default-hierarchy-is-not-global.yaml]
    expect: error
  - name: plan-hierarchy-is-not-searched
    args: [k, --hiera_config, <root>/plan-hierarchy-is-not-searched.yaml]
    expect: found
  - name: plan-hierarchy-with-unknown-key
    args: [k, --hiera_config, <root>/plan-hierarchy-with-unknown-key.yaml]
    expect: error
  - name: plan-hierarchy-with-two-locations
    args: [k, --hiera_config, <root>/plan-hierarchy-with-two-locations.yaml]
    expect: error
  - name: plan-hierarchy-with-repeated-name
    args: [k, --hiera_config, <root>/plan-hierarchy-with-repeated-name.yaml]
    expect: found
  - {name: null-plan-hierarchy, args: [k, --hiera_config, <root>/null-plan-hierarchy.yaml], expect: error}
