format: 1
about: A module whose metadata.json lacks a required field is left out, data and all.
files:
  template/data/common.yaml: "{full::k: 1, partial::k: 1, empty::k: 1, blank::k: 1, broken::k: 1, array::k: 1, needs::k: 1, none::k: 1}"
  modules/full/metadata.json: '{"name": "a-full", "source": "s", "author": "a", "version": "1.0.0", "license": "MIT", "dependencies": []}'
  modules/partial/metadata.json: '{"name": "a-partial", "version": "1.0.0"}'
  modules/empty/metadata.json: "{}"
  modules/blank/metadata.json: ""
  modules/broken/metadata.json: '{"name":'
  odd/array/metadata.json: "[1]"
  modules/needs/metadata.json: '{"name": "a-needs", "source": "s", "author": "a", "version": "1.0.0", "license": "MIT", "dependencies": {}}'
  modules/none/metadata.json: '{"name": "a-none", "source": "s", "author": "a", "version": "1.0.0", "license": "MIT", "dependencies": [], "data_provider": "none"}'
  modules/full/hiera.yaml: "{version: 5, defaults: {datadir: ../../template/data, data_hash: yaml_data}}"
  modules/partial/hiera.yaml: "{version: 5, defaults: {datadir: ../../template/data, data_hash: yaml_data}}"
  modules/empty/hiera.yaml: "{version: 5, defaults: {datadir: ../../template/data, data_hash: yaml_data}}"
  modules/blank/hiera.yaml: "{version: 5, defaults: {datadir: ../../template/data, data_hash: yaml_data}}"
  modules/broken/hiera.yaml: "{version: 5, defaults: {datadir: ../../template/data, data_hash: yaml_data}}"
  odd/array/hiera.yaml: "{version: 5, defaults: {datadir: ../../template/data, data_hash: yaml_data}}"
  modules/needs/hiera.yaml: "{version: 5, defaults: {datadir: ../../template/data, data_hash: yaml_data}}"
  modules/none/hiera.yaml: "{version: 5, defaults: {datadir: ../../template/data, data_hash: yaml_data}}"
queries:
  - {name: full-k, args: ["full::k"], expect: found}
  - {name: empty-k, args: ["empty::k"], expect: found}
  - {name: blank-k, args: ["blank::k"], expect: found}
  - {name: none-k, args: ["none::k"], expect: found}
  - {name: partial-k, args: ["partial::k"], expect: miss}
  - {name: broken-k, args: ["broken::k"], expect: miss}
  - {name: needs-k, args: ["needs::k"], expect: miss}
  - {name: array, args: ["array::k", --modulepath, <root>/odd], expect: error, deviation: puppet-crashes-hyera-answers}
  - {name: array-beside-it, args: ["full::k", --modulepath, "<root>/odd:<root>/modules"], expect: error, deviation: puppet-crashes-hyera-answers, puppet: {contains: no implicit conversion}, ours: {outcome: found, output: "1"}}
  - {name: broken-under-warning, args: ["broken::k", --strict, warning], expect: found}
