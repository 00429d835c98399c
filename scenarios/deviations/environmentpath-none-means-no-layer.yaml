format: 1
about: An environment that has no folder, under a real, an empty and a missing environmentpath.
deviation: environmentpath-none-means-no-layer
files:
  data/common.yaml: |
    k: v
queries:
  - {name: k-environment-staging, args: [k, --environment, staging], expect: error}
  - {name: k-environment-staging-environmentpath-empty, args: [k, --environment, staging, --environmentpath=], expect: error}
  - {name: k-environmentpath-empty, args: [k, --environmentpath=], expect: error}
  - {name: k-environmentpath-nowhere, args: [k, --environmentpath, <root>/nowhere], expect: found}
  - {name: k-environment-staging-environmentpath-nowhere, args: [k, --environment, staging, --environmentpath, <root>/nowhere], expect: error}
  - name: no-environmentpath
    args: [k, --environment, staging]
    without: [--environmentpath]
    expect: error
    puppet: {contains: Could not find a directory environment named 'staging'}
    ours: {outcome: found, output: '"v"'}
