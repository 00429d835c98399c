format: 1
about: A value cannot be matched against Init of a bare Object, which has no conversion.
files:
  "data/common.yaml": "k89: \n"
queries:
  - {name: lookup-1, args: ["k89", "--type", "Init[Object]"], expect: error}
