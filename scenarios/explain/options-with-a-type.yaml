format: 1
about: --explain-options checks --type against undef, and neither looks the key up nor converts it.
files:
  data/common.yaml: |
    k:
    lookup_options: {k: {convert_to: Float}}
queries:
  - {name: undef-fails, args: [k, --explain-options, --type, Integer], expect: error}
  - {name: undef-fits, args: [k, --explain-options, --type, 'Optional[Integer]'], expect: found}
