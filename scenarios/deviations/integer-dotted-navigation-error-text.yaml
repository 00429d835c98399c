format: 1
about: A dotted key goes into a value that is not a hash.
deviation: integer-dotted-navigation-error-text
files:
  data/common.yaml: |
    int: 5
    float: 1.5
    bool: true
    str: text
    arr: [a]
    via: "%{lookup('int.x')}"
queries:
  - {name: int-x, args: [int.x], expect: error,
     puppet: {contains: 'undefined method `include?'''}, ours: {outcome: error, contains: 'Got Integer when a hash-like object'}}
  - {name: int-0, args: [int.0], expect: error,
     puppet: {contains: 'undefined method `include?'''}, ours: {outcome: error, contains: 'Got Integer when a hash-like object'}}
  - {name: float-x, args: [float.x], expect: error}
  - {name: bool-x, args: [bool.x], expect: error}
  - {name: str-x, args: [str.x], expect: error}
  - {name: arr-x, args: [arr.x], expect: error}
  - {name: via, args: [via], expect: error,
     puppet: {contains: 'undefined method `include?'''}, ours: {outcome: error, contains: 'Got Integer when a hash-like object'}}
  - {name: float-x-default-fallback, args: [float.x, --default, fallback], expect: error}
  - {name: str-x-default-fallback, args: [str.x, --default, fallback], expect: error}
  - {name: arr-x-default-fallback, args: [arr.x, --default, fallback], expect: error}
