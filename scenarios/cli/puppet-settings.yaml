format: 1
about: --color, --certname and --strict_variables are settings that data can read. None changes how a lookup goes.
files:
  data/nodes/web01.example.com.yaml: "k: node\n"
  data/common.yaml: |
    k: common
    color: "%{settings::color}"
    certname: ["%{settings::certname}", "%{trusted.certname}"]
    strict_variables: "%{settings::strict_variables}"
    undefined: "a%{nosuch}b%{some::class::nosuch}c"
queries:
  - {name: no-color, args: [k, --color=false], expect: found}
  - {name: explained-in-color, args: [k, --color, ansi, --explain, --render-as, s], expect: found}
  - {name: color-as-a-setting, args: [color, --color, html], expect: found}
  - {name: any-color, args: [color, --color, mauve], expect: found}
  - {name: node-wins-over-certname, args: [k, --certname, db01.example.com], expect: found}
  - {name: certname-as-a-setting, args: [certname, --certname, db01.example.com], expect: found}
  - {name: certname-in-capitals, args: [k, --certname, DB01], expect: error}
  - {name: strict-variables-on, args: [strict_variables, --strict_variables], expect: found}
  - {name: strict-variables-off, args: [strict_variables, --no-strict_variables], expect: found}
  - {name: last-one-wins, args: [strict_variables, --strict_variables, --no-strict_variables], expect: found}
  - {name: strict-decides-an-error, args: [undefined, --no-strict_variables], expect: error}
  - {name: strict-decides-a-warning, args: [undefined, --strict_variables, --strict, warning], expect: found}
  - {name: strict-decides-nothing, args: [undefined, --strict_variables, --strict, "off"], expect: found}
