format: 1
about: Strings are decrypted at any depth of the value asked for, but keys are not.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - name: secrets
        lookup_key: eyaml_lookup_key
        path: secrets.eyaml
        options: {pkcs7_private_key: keys/throwaway.pem}
  keys/throwaway.pem: |
    A throwaway key made for these tests. It protects nothing.
    -----BEGIN RSA PRIVATE KEY-----
    MIICXgIBAAKBgQDFTZFkzpa3lcU7dKguBVCCt2rlyrppPSFhcNh1NejoOHBxt2ud
    tLqYITxHGDQg9QlhFkw5R1M+d25T70E6rAz+sxY3WYm2LXsadbfwyYrGaxQzvqmU
    utR748LvOMcQbHJtVwWTjZ9auf1CGLxiTY6jL3WG2O3t/kz7gxHHynxCXQIDAQAB
    AoGBALGKrEO29r66geGPhurqk1kc7Y9cDsQ2YvxIzC8k1LFqYByj/a3K/IF6nsAm
    0nm5pbf8lZiRSyIR3HChAeRm/8T45K4KGzVP8GrUo/NjL2cMsgtcStznC0IhVPSz
    roAx2rtIF8Rrh8EJIbGJzSq/JPudgoYjtkCe1xpBaf+NXsuBAkEA6Wke4IJt7KLk
    YH42HswqzojLxiPozCXj6R2psCcUYUivK9RIm8ipdp1xohVYTwh3KxHXjZwFJkAw
    B4d4LSvhoQJBANhl3E7PuqIDllSkyB1dS5pIUg956ljjMUPMmuD0QIIBj+8OkBGp
    WlcQ6yq/YX1NpRbIDuPYzt3/kUfsz+SVHz0CQQDVcAwNLxgH8Pi3iBJDXV2zmYIF
    gSbLL8bWkApwi3vmbgnJIYj386mLTvPvTGeBdfNLDji3RLmsvbtt1yI85EihAkAT
    SjEzTU0juBIkhXPZOkHNBPlbq9B6D/aKRqjfuKYvcJg2BSROjrwg2r871keIde1r
    dHXvVZpLK8b1lGSLycc5AkEA5re98/ZaNARZL8/gKcRZi3qFGdM7FVgRfKnUkTh1
    qvOpu/vcR35fZJrZhqmnb49U0AtSmWbAfsiLH3ZqDj+uUw==
    -----END RSA PRIVATE KEY-----
  data/secrets.eyaml: |
    list:
      - ENC[PKCS7,MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQUABIGAxQS0pLgnTO3ijrxCEghdD6IWTC/eOvSXVzhtIdciin5n8jQ88ImLhzQNiQm+ryT3xkbtaebDjRDBCcCf5EJUlb9Rfg/vhOETTHSKVS4DzCMfmew3bT3GVhs7pPQvNBiNNQkyXeK1AA8HdpR96hhSxyKKuPE3yuWFz/Tm6tc2IZswPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBKgQQG2d/RoCBAV3fJtbyFXyoPoAQoPlVdorM/w26GHVirs78MQ==]
      - [plain, 1, 1.5, true, null]
    hash:
      user: {name: app}
      password: ENC[PKCS7,MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQUABIGAxQS0pLgnTO3ijrxCEghdD6IWTC/eOvSXVzhtIdciin5n8jQ88ImLhzQNiQm+ryT3xkbtaebDjRDBCcCf5EJUlb9Rfg/vhOETTHSKVS4DzCMfmew3bT3GVhs7pPQvNBiNNQkyXeK1AA8HdpR96hhSxyKKuPE3yuWFz/Tm6tc2IZswPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBKgQQG2d/RoCBAV3fJtbyFXyoPoAQoPlVdorM/w26GHVirs78MQ==]
    encrypted-key:
      ENC[PKCS7,QUJD]: 1
    other-keys:
      1: a
      :symbol: b
    number: 1
    nothing: null
    one-broken-member:
      good: 1
      bad: ENC[PKCS7,QUJD]
queries:
  - {name: list, args: [list], expect: found}
  - {name: hash, args: [hash], expect: found}
  - {name: encrypted-key, args: [encrypted-key], expect: found}
  - {name: other-keys, args: [other-keys], expect: found}
  - {name: number, args: [number], expect: found}
  - {name: nothing, args: [nothing], expect: found}
  - {name: one-broken-member, args: [one-broken-member], expect: error}
  - {name: dig, args: [hash.password], expect: found}
  - {name: dig-beside-a-broken-member, args: [one-broken-member.good], expect: error}
  - {name: absent, args: [absent], expect: miss}
  - {name: empty-key, args: ["\"\""], expect: error}
