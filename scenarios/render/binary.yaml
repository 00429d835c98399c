format: 1
about: A binary string is base64 in YAML unless it is all ASCII.
args: [--render-as, yaml]
files:
  data/common.yaml: |
    ascii: !!binary aGk=
    utf-8: !!binary w6k=
    one-byte: [!!binary /w==]
    three-bytes: {a: !!binary /v/9}
    long: !!binary /+7d/+7d/+7d/+7d/+7d/+7d/+7d/+7d/+7d/+7d/+7d/+7d/+7d/+7d/+7d/+7d/+7d/+7d/+7d/+7d/+7d/+7d/+7d/+7d/+7d/+7d/+7d/+7d/+7d/+7d
queries:
  - {name: ascii, args: [ascii], expect: found}
  - {name: utf-8, args: [utf-8], expect: found}
  - {name: one-byte, args: [one-byte], expect: found}
  - {name: three-bytes, args: [three-bytes], expect: found}
  - {name: long, args: [long], expect: found}
