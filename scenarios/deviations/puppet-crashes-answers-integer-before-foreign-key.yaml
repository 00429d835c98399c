format: 1
about: We pass over an Integer key in a module's lookup_options, and still check the keys after it.
files:
  modules/app/hiera.yaml: "version: 5\n"
  modules/app/data/common.yaml: |
    lookup_options: {1: {merge: first}, foreign: {merge: first}}
    app::k: v
queries:
  - {name: foreign, args: ["app::k"], expect: error, deviation: puppet-crashes-hyera-answers,
     puppet: {contains: "start_with?"}, ours: {outcome: error, contains: keys must start with module name}}
