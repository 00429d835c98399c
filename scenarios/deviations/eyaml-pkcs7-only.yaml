format: 1
about: Values that name an encryptor whose plugin is not installed.
deviation: eyaml-pkcs7-only
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: secrets, path: common.eyaml, lookup_key: eyaml_lookup_key}
  data/common.eyaml: |
    gpg: ENC[GPG,aGVsbG8=]
    other: ENC[KMS,aGVsbG8=]
    plain: readable
queries:
  - {name: gpg, args: [gpg], expect: error}
  - {name: other, args: [other], expect: error}
  - {name: plain, args: [plain], expect: found}
