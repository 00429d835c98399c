format: 1
about: A YAML data file with one Latin-1 byte.
deviation: non-utf8-data
files:
  data/common.yaml:
    base64: Z29vZDogZmluZQpiYWQ6IGNhZukK
queries:
  - {name: good, args: [good], expect: error}
  - {name: bad, args: [bad], expect: error}
