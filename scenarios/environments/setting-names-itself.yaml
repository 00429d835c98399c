format: 1
about: A path setting that names itself cannot be expanded.
files:
  data/common.yaml: "app::k: v\n"
queries:
  - {name: basemodulepath, expect: error, args: ["app::k", --basemodulepath, $basemodulepath/more]}
