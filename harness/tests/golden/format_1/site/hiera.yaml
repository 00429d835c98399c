version: 5
hierarchy:
  - {name: secrets, lookup_key: eyaml_lookup_key, path: secrets.eyaml, options: {pkcs7_private_key: throwaway.pem}}
  - {name: common, path: common.yaml}
