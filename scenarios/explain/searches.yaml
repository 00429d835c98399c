format: 1
about: An explanation lists each layer, entry and path that a lookup consults.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: node, path: "nodes/%{trusted.certname}.yaml"}
      - {name: several, paths: ["os/%{facts.os.family}.yaml", "os/other.yaml"]}
      - {name: globbed, glob: "extra/*.yaml"}
      - {name: no match, glob: "none/*.yaml"}
      - {name: common, path: common.yaml}
  data/os/Debian.yaml: "{list: [a], flat: {a: 1}, map: {x: {y: 1}}, ntp::k: [global]}"
  data/extra/one.yaml: '{list: [b], word: "two\nlines \"é\""}'
  data/common.yaml: "{list: [c], flat: {b: 2}, map: {x: {z: [2, {w: ~}]}, 5: 1.5}, nothing: ~, empty: {a: [], b: {}}}"
  environments/production/hiera.yaml: "version: 5"
  environments/production/data/common.yaml: "{list: [d], own: true}"
  modules/ntp/hiera.yaml: "version: 5"
  modules/ntp/data/common.yaml: "ntp::k: [module]"
  modules/bare: {folder: true}
queries:
  - {name: word-text, args: [word, --explain, --render-as, s], expect: found}
  - {name: nothing-text, args: [nothing, --explain, --render-as, s], expect: found}
  - {name: empty-text, args: [empty, --explain, --render-as, s], expect: found}
  - {name: own-text, args: [own, --explain, --render-as, s], expect: found}
  - {name: absent-text, args: [absent, --explain, --render-as, s], expect: found}
  - {name: map-x-y-text, args: [map.x.y, --explain, --render-as, s], expect: found}
  - {name: map-q-text, args: [map.q, --explain, --render-as, s], expect: found}
  - {name: list-0-text, args: [list.0, --explain, --render-as, s], expect: found}
  - {name: absent-k-text, args: ["absent::k", --explain, --render-as, s], expect: found}
  - {name: bare-k-text, args: ["bare::k", --explain, --render-as, s], expect: found}
  - {name: lookup-options-text, args: [lookup_options, --explain, --render-as, s], expect: found}
  - {name: word-json, args: [word, --explain], expect: found}
  - {name: nothing-json, args: [nothing, --explain], expect: found}
  - {name: absent-json, args: [absent, --explain], expect: found}
  - {name: map-x-y-json, args: [map.x.y, --explain], expect: found}
  - {name: map-q-json, args: [map.q, --explain], expect: found}
  - {name: absent-k-json, args: ["absent::k", --explain], expect: found}
  - {name: bare-k-json, args: ["bare::k", --explain], expect: found}
  - {name: lookup-options-json, args: [lookup_options, --explain], expect: found}
  - {name: list-unique-text, args: [list, --merge, unique, --explain, --render-as, s], expect: found}
  - {name: ntp-k-unique-text, args: ["ntp::k", --merge, unique, --explain, --render-as, s], expect: found}
  - {name: list-unique-json, args: [list, --merge, unique, --explain], expect: found}
  - {name: ntp-k-unique-json, args: ["ntp::k", --merge, unique, --explain], expect: found}
  - {name: map-hash-error, args: [map, --merge, hash, --explain, --render-as, s], expect: error}
  - {name: flat-hash-text, args: [flat, --merge, hash, --explain, --render-as, s], expect: found}
  - {name: map-deep-text, args: [map, --merge, deep, --explain, --render-as, s], expect: found}
  - {name: map-x-z-deep-text, args: [map.x.z, --merge, deep, --explain, --render-as, s], expect: found}
  - name: deep-options-text
    args: [list, --merge, deep, --sort-merged-arrays, --knock-out-prefix=x, --explain, --render-as, s]
    expect: found
  - {name: deep-options-json, args: [list, --merge, deep, --merge-hash-arrays, --explain], expect: found}
  - {name: several-keys-text, args: [absent, word, --explain, --render-as, s], expect: found}
  - {name: several-keys-json, args: [absent, word, --explain], expect: found}
  - {name: several-misses, args: [absent, missing, --explain, --render-as, s], expect: found}
  - {name: default, args: [absent, --default, x, --explain, --render-as, s], expect: found}
  - {name: matching-type, args: [word, --type, String, --explain, --render-as, s], expect: found}
  - {name: default-format, args: [word, --explain], expect: found, without: [--render-as]}
