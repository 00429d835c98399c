format: 1
about: A knockout prefix meets a binary string byte by byte, and knocks out only a binary string.
files:
  data/nodes/web01.example.com.yaml: |
    accent: [!!binary LS3DqQ==]
    not-utf8: [!!binary LS3/]
    one-byte: [!!binary w6k=]
  data/common.yaml: |
    accent: [é, !!binary w6k=, a]
    not-utf8: [!!binary /w==, a]
    one-byte: ["", !!binary qQ==, a]
args: [--merge, deep, --render-as, yaml]
queries:
  - {name: keeps-the-same-bytes-as-text, args: [accent, --knock-out-prefix=--], expect: found}
  - {name: not-utf8, args: [not-utf8, --knock-out-prefix=--], expect: found}
  - {name: dot-takes-one-byte, args: [one-byte, --knock-out-prefix=.], expect: found}
  - {name: prefix-is-not-ascii, args: [accent, --knock-out-prefix=é], expect: error}
