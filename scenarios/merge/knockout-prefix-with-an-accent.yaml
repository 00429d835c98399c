format: 1
about: A knockout prefix that is not ASCII matches UTF-8 text.
files:
  data/nodes/web01.example.com.yaml: "k: [\u00accaf\u00e9, th\u00e9]\n"
  data/common.yaml: "k: [caf\u00e9, cr\u00e8me]\n"
queries:
  - {name: accent, expect: found, args: [k, --merge, deep, --knock-out-prefix=¬]}
