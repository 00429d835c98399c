format: 1
about: Puppet fails in its own way on a conversion to what is no type, and on a bare Optional in a Variant.
files:
  data/common.yaml: |
    lookup_options:
      converted: {convert_to: {}}
    converted: a
    k: v
queries:
  - {name: conversion-to-a-hash, args: [converted], expect: error}
  - {name: bare-optional, args: [k, --type, "Variant[Optional, Enum[a]]"], expect: error}
