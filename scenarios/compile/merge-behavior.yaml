format: 1
about: "Hiera 3's merge_behavior applies to hiera_hash alone, and the hiera functions keep to the global layer."
files:
  plain.yaml: |
    :backends: [yaml]
    :hierarchy: [high, common]
    :yaml: {datadir: <root>/data}
  native.yaml: |
    :backends: [yaml]
    :hierarchy: [high, common]
    :yaml: {datadir: <root>/data}
    :merge_behavior: native
  deep.yaml: |
    :backends: [yaml]
    :hierarchy: [high, common]
    :yaml: {datadir: <root>/data}
    :merge_behavior: deep
  deeper.yaml: |
    :backends: [yaml]
    :hierarchy: [high, common]
    :yaml: {datadir: <root>/data}
    :merge_behavior: deeper
  knockout.yaml: |
    :backends: [yaml]
    :hierarchy: [high, common]
    :yaml: {datadir: <root>/data}
    :merge_behavior: deeper
    :deep_merge_options:
      :knockout_prefix: '--'
      :merge_hash_arrays: true
  caller.yaml: |
    :backends: [yaml]
    :hierarchy: ["%{calling_class}", common]
    :yaml: {datadir: <root>/data}
  data/high.yaml: |
    table: {a: {x: high, list: [b, --a]}, rows: [{p: 1}], only: high}
    list: [high]
  data/common.yaml: |
    table: {a: {x: low, y: low, list: [a, c]}, rows: [{q: 2}], low: low}
    list: [low]
    pointer: "<%{hiera('m::k')}>"
  modules/m/hiera.yaml: |
    version: 5
  modules/m/data/common.yaml: |
    m::k: module
  environments/modern/hiera.yaml: |
    version: 5
  environments/modern/data/common.yaml: |
    table: {a: {z: environment}, added: environment}
  environments/modern/manifests/site.pp: |
    hiera_hash('table')
    hiera('m::k', 'default')
queries:
  - name: plain-hiera-hash
    expect: found
    args: [--hiera_config, <root>/plain.yaml]
    compile: |
      hiera_hash('table')
  - name: plain-lookup-hash
    expect: found
    args: [--hiera_config, <root>/plain.yaml]
    compile: |
      lookup('table', Hash, 'hash')
  - name: plain-hiera-and-array
    expect: found
    args: [--hiera_config, <root>/plain.yaml]
    compile: |
      hiera('table')
      hiera_array('list')
  - name: native-hiera-hash
    expect: found
    args: [--hiera_config, <root>/native.yaml]
    compile: |
      hiera_hash('table')
  - name: native-lookup-hash
    expect: found
    args: [--hiera_config, <root>/native.yaml]
    compile: |
      lookup('table', Hash, 'hash')
  - name: native-hiera-and-array
    expect: found
    args: [--hiera_config, <root>/native.yaml]
    compile: |
      hiera('table')
      hiera_array('list')
  - name: deep-hiera-hash
    expect: found
    args: [--hiera_config, <root>/deep.yaml]
    compile: |
      hiera_hash('table')
  - name: deep-lookup-hash
    expect: found
    args: [--hiera_config, <root>/deep.yaml]
    compile: |
      lookup('table', Hash, 'hash')
  - name: deep-hiera-and-array
    expect: found
    args: [--hiera_config, <root>/deep.yaml]
    compile: |
      hiera('table')
      hiera_array('list')
  - name: deeper-hiera-hash
    expect: found
    args: [--hiera_config, <root>/deeper.yaml]
    compile: |
      hiera_hash('table')
  - name: deeper-lookup-hash
    expect: found
    args: [--hiera_config, <root>/deeper.yaml]
    compile: |
      lookup('table', Hash, 'hash')
  - name: deeper-hiera-and-array
    expect: found
    args: [--hiera_config, <root>/deeper.yaml]
    compile: |
      hiera('table')
      hiera_array('list')
  - name: knockout-hiera-hash
    expect: found
    args: [--hiera_config, <root>/knockout.yaml]
    compile: |
      hiera_hash('table')
  - name: knockout-lookup-hash
    expect: found
    args: [--hiera_config, <root>/knockout.yaml]
    compile: |
      lookup('table', Hash, 'hash')
  - name: knockout-hiera-and-array
    expect: found
    args: [--hiera_config, <root>/knockout.yaml]
    compile: |
      hiera('table')
      hiera_array('list')
  - name: hiera-skips-the-module
    expect: found
    args: [--hiera_config, <root>/deeper.yaml]
    compile: |
      hiera('m::k', 'default')
      lookup('m::k')
  - name: hiera-reads-a-version-5-environment
    expect: found
    args: [--hiera_config, <root>/deeper.yaml, --environment, modern]
    compile: true
  - name: interpolation-stays-global
    expect: found
    args: [--hiera_config, <root>/deeper.yaml]
    compile: |
      hiera('pointer')
      lookup('pointer')
  - name: extra-level
    expect: found
    args: [--hiera_config, <root>/deeper.yaml]
    unknowns: true
    compile: |
      hiera('list', [], 'common')
  - name: calling-class
    expect: found
    args: [--hiera_config, <root>/caller.yaml]
    unknowns: true
    compile: |
      class high ($p = 1) { lookup('list') }
      include high
