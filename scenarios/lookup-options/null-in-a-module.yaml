format: 1
about: A module whose lookup_options is null discards the other layers' options for its keys.
files:
  data/common.yaml: "{lookup_options: {ntp::k: {merge: unique}, ssh::k: {merge: unique}}, ntp::k: [global], ssh::k: [global]}"
  modules/ntp/hiera.yaml: "version: 5"
  modules/ntp/data/common.yaml: "{lookup_options: ~, ntp::k: [module]}"
  modules/ssh/hiera.yaml: "version: 5"
  modules/ssh/data/common.yaml: "{lookup_options: {}, ssh::k: [module]}"
queries:
  - {name: ntp-k, args: ["ntp::k"], expect: found}
  - {name: ssh-k, args: ["ssh::k"], expect: found}
