format: 1
about: A location that holds a NUL byte fails the lookup.
files:
  "c25/hiera.yaml": |
    version: 5
    hierarchy:
      - {name: odd, paths: ["\0b"]}
queries:
  - {name: lookup-1, args: ["--hiera_config", "<root>/c25/hiera.yaml", "k"], expect: error}
