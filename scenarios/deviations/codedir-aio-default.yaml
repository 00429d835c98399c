format: 1
about: A version 3 config with no datadir reads from under codedir; the default of codedir itself depends on the packaging.
files:
  hiera.yaml: |
    :backends: [yaml]
    :hierarchy: [common]
  environments/production/hieradata/common.yaml: |
    k: from-root
  other/environments/production/hieradata/common.yaml: |
    k: from-other
queries:
  - {name: k, args: [k], expect: found}
  - {name: k-codedir-other, args: [k, --codedir, <root>/other], expect: found}
