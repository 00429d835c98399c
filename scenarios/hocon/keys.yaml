format: 1
about: A key is a path, split at unquoted dots, in numbers too.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: one file for each query, datadir: environments, path: "%{environment}/case.conf", data_hash: hocon_data}
      - {name: common, path: common.conf, data_hash: hocon_data}
  data/common.conf: |
    dotted.a.b = 1
    quoted-dot { "a.b" = 1 }
    mixed { a."b.c".d = 1 }
    adjacent-parts { a"b"c = 1 }
    inner-spaces { a  b c = 1 }
    spaces-around-dot { a . b = 1 }
    number { 10 = a, 010 = b }
    float { 1.50 = a }
    version { v1.2.3 = a }
    empty { "" = 1, a."".b = 2 }
    include-quoted { "include" = 1 }
    include-prefix { include.a = 1, included = 2, a include = 3 }
    accents { é = 1 }
  environments/class_parameter/case.conf: |
    "ntp::servers" = [a]
  environments/top_level_dot/case.conf: |
    "a.b" = 1
  environments/dig/case.conf: |
    k { a = [{ b = 1 }] }
  environments/unquoted_colons/case.conf: |
    ntp::servers = [a]
  environments/leading_dot/case.conf: |
    .k = 1
  environments/trailing_dot/case.conf: |
    k. = 1
  environments/two_dots/case.conf: |
    k..a = 1
  environments/substitution_as_key/case.conf: |
    ${a} = 1
  environments/include_as_key/case.conf: |
    include = 1
queries:
  - {name: dotted, args: [dotted], expect: found}
  - {name: quoted-dot, args: [quoted-dot], expect: found}
  - {name: mixed, args: [mixed], expect: found}
  - {name: adjacent-parts, args: [adjacent-parts], expect: found}
  - {name: inner-spaces, args: [inner-spaces], expect: found}
  - {name: spaces-around-dot, args: [spaces-around-dot], expect: found}
  - {name: number, args: [number], expect: found}
  - {name: float, args: [float], expect: found}
  - {name: version, args: [version], expect: found}
  - {name: empty, args: [empty], expect: found}
  - {name: include-quoted, args: [include-quoted], expect: found}
  - {name: include-prefix, args: [include-prefix], expect: found}
  - {name: accents, args: [accents], expect: found}
  - {name: class-parameter, args: ["ntp::servers", --environment, class_parameter], expect: found}
  - {name: top-level-dot, args: ["\"a.b\"", --environment, top_level_dot], expect: found}
  - {name: dig, args: [k.a.0.b, --environment, dig], expect: found}
  - {name: unquoted-colons, args: ["ntp::servers", --environment, unquoted_colons], expect: error}
  - {name: leading-dot, args: [k, --environment, leading_dot], expect: error}
  - {name: trailing-dot, args: [k, --environment, trailing_dot], expect: error}
  - {name: two-dots, args: [k, --environment, two_dots], expect: error}
  - {name: substitution-as-key, args: [k, --environment, substitution_as_key], expect: error}
  - {name: include-as-key, args: [k, --environment, include_as_key], expect: error}
