format: 1
about: Text that is joined to a boolean prints its control characters as bytes.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: common, path: common.conf, data_hash: hocon_data}
  data/common.conf: "t = true\nk = [a\u0001, 1\u0001, null\u0001, true\u0001, false \"\\u007f\", ${t}\u0001, true\u0001é, x true\u0001, {true\u0001 = 1}]\nin-text = \"%{lookup('k')}\"\n"
queries:
  - {name: as-s, expect: found, args: [k, --render-as, s]}
  - {name: as-json, expect: found, args: [k, --render-as, json]}
  - {name: as-yaml, expect: found, args: [k, --render-as, yaml],
     oracles: {jruby: {expect: found, deviation: jruby-rendering, puppet: {contains: "- \"false \\x7f\""}, ours: {outcome: found, contains: "- \"false \\x7F\""}}}}
  - {name: interpolated, expect: found, args: [in-text]}
