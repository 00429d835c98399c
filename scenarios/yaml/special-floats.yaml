format: 1
about: Infinity and NaN are spelled with a leading point, in any case.
args: [--render-as, s]
files:
  data/common.yaml: |
    infinity: [.inf]
    plus-infinity: [+.Inf]
    minus-infinity: [-.INF]
    not-a-number: [.NaN]
    signed-not-a-number: [-.nan]
    without-point: [inf, NaN, Infinity]
    overflow: [1.0e+999, -1.0e+999]
queries:
  - {name: infinity, args: [infinity], expect: found}
  - {name: plus-infinity, args: [plus-infinity], expect: found}
  - {name: minus-infinity, args: [minus-infinity], expect: found}
  - {name: not-a-number, args: [not-a-number], expect: found}
  - {name: signed-not-a-number, args: [signed-not-a-number], expect: found}
  - {name: without-point, args: [without-point], expect: found}
  - {name: overflow, args: [overflow], expect: found}
