format: 1
about: The options of all three layers apply to a key, and the higher layer's entry wins.
files:
  data/common.yaml: |
    lookup_options: {ntp::a: {merge: unique}, ntp::d: {merge: first}}
    ntp::a: [global]
    ntp::b: [global]
    ntp::c: [global]
    ntp::d: [global]
    ntp::e: [global]
    ntp::list_x: [global]
    plain: [global]
  environments/production/hiera.yaml: "version: 5"
  environments/production/data/common.yaml: |
    lookup_options: {ntp::b: {merge: unique}, ntp::d: {merge: unique}, ntp::e: {merge: deep}, plain: {merge: unique}}
    ntp::a: [environment]
    ntp::b: [environment]
    ntp::d: [environment]
    ntp::e: [environment]
    plain: [environment]
  modules/ntp/hiera.yaml: "version: 5"
  modules/ntp/data/common.yaml: |
    lookup_options: {ntp::c: {merge: unique}, ntp::e: {merge: unique}, "^ntp::list": {merge: unique}}
    ntp::a: [module]
    ntp::b: [module]
    ntp::c: [module]
    ntp::e: [module]
    ntp::list_x: [module]
  modules/foreign/hiera.yaml: "version: 5"
  modules/foreign/data/common.yaml: "{lookup_options: {ntp::a: {merge: first}}, foreign::k: 1}"
  modules/loose/hiera.yaml: "version: 5"
  modules/loose/data/common.yaml: "{lookup_options: {'^loose': {merge: first}}, loose::k: 1}"
queries:
  - {name: ntp-a, args: ["ntp::a"], expect: found}
  - {name: ntp-b, args: ["ntp::b"], expect: found}
  - {name: ntp-c, args: ["ntp::c"], expect: found}
  - {name: ntp-d, args: ["ntp::d"], expect: found}
  - {name: ntp-e, args: ["ntp::e"], expect: found}
  - {name: ntp-list-x, args: ["ntp::list_x"], expect: found}
  - {name: plain, args: [plain], expect: found}
  - {name: foreign-k, args: ["foreign::k"], expect: error}
  - {name: loose-k, args: ["loose::k"], expect: error}
  - {name: explained, args: ["ntp::e", --explain-options, --render-as, s], expect: found}
  - {name: explained-as-json, args: ["ntp::e", --explain-options], expect: found}
  - {name: explained-without-a-key, args: [--explain-options, --render-as, s], expect: found}
  - {name: explained-with-the-lookup, args: ["ntp::c", --explain-options, --explain, --render-as, s], expect: found}
