format: 1
about: A Float takes no Integer, its bounds may be integers, and NaN lies in no range at all.
files:
  data/common.yaml: |
    half: 0.5
    one: 1.0
    whole: 1
    infinite: .inf
    nan: .nan
    tiny: 1.0e-9
queries:
  - {name: float-takes-half, args: [half, --type, 'Float'], expect: found}
  - {name: float-takes-infinite, args: [infinite, --type, 'Float', --render-as, s], expect: found}
  - {name: float-refuses-whole, args: [whole, --type, 'Float'], expect: error}
  - {name: float-refuses-nan, args: [nan, --type, 'Float', --render-as, s], expect: error}
  - {name: float-0-1-takes-one, args: [one, --type, 'Float[0, 1]'], expect: found}
  - {name: float-0-1-refuses-infinite, args: [infinite, --type, 'Float[0, 1]', --render-as, s], expect: error}
  - {name: float-0-6-takes-one, args: [one, --type, 'Float[0.6]'], expect: found}
  - {name: float-0-6-refuses-half, args: [half, --type, 'Float[0.6]'], expect: error}
  - {name: float-default-1eminus-3-takes-tiny, args: [tiny, --type, 'Float[default, 1e-3]'], expect: found}
  - {name: float-default-1eminus-3-refuses-half, args: [half, --type, 'Float[default, 1e-3]'], expect: error}
  - {name: float-minus-1-5-0-5-takes-half, args: [half, --type, 'Float[-1.5, 0.5]'], expect: found}
  - {name: numeric-refuses-nan, args: [nan, --type, 'Numeric', --render-as, s], expect: error}
  - {name: scalar-takes-nan, args: [nan, --type, 'Scalar', --render-as, s], expect: found}
