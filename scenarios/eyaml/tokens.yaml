format: 1
about: Each well-formed ENC[...] in a string is decrypted; white space inside one does not count.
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
    whole-value: ENC[PKCS7,MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQUABIGAxQS0pLgnTO3ijrxCEghdD6IWTC/eOvSXVzhtIdciin5n8jQ88ImLhzQNiQm+ryT3xkbtaebDjRDBCcCf5EJUlb9Rfg/vhOETTHSKVS4DzCMfmew3bT3GVhs7pPQvNBiNNQkyXeK1AA8HdpR96hhSxyKKuPE3yuWFz/Tm6tc2IZswPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBKgQQG2d/RoCBAV3fJtbyFXyoPoAQoPlVdorM/w26GHVirs78MQ==]
    no-scheme: ENC[MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQUABIGAxQS0pLgnTO3ijrxCEghdD6IWTC/eOvSXVzhtIdciin5n8jQ88ImLhzQNiQm+ryT3xkbtaebDjRDBCcCf5EJUlb9Rfg/vhOETTHSKVS4DzCMfmew3bT3GVhs7pPQvNBiNNQkyXeK1AA8HdpR96hhSxyKKuPE3yuWFz/Tm6tc2IZswPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBKgQQG2d/RoCBAV3fJtbyFXyoPoAQoPlVdorM/w26GHVirs78MQ==]
    lower-case-scheme: ENC[pkcs7,MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQUABIGAxQS0pLgnTO3ijrxCEghdD6IWTC/eOvSXVzhtIdciin5n8jQ88ImLhzQNiQm+ryT3xkbtaebDjRDBCcCf5EJUlb9Rfg/vhOETTHSKVS4DzCMfmew3bT3GVhs7pPQvNBiNNQkyXeK1AA8HdpR96hhSxyKKuPE3yuWFz/Tm6tc2IZswPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBKgQQG2d/RoCBAV3fJtbyFXyoPoAQoPlVdorM/w26GHVirs78MQ==]
    inside-text: user:ENC[PKCS7,MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQUABIGAxQS0pLgnTO3ijrxCEghdD6IWTC/eOvSXVzhtIdciin5n8jQ88ImLhzQNiQm+ryT3xkbtaebDjRDBCcCf5EJUlb9Rfg/vhOETTHSKVS4DzCMfmew3bT3GVhs7pPQvNBiNNQkyXeK1AA8HdpR96hhSxyKKuPE3yuWFz/Tm6tc2IZswPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBKgQQG2d/RoCBAV3fJtbyFXyoPoAQoPlVdorM/w26GHVirs78MQ==]@host
    after-accents: café 日本 ENC[PKCS7,MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQUABIGAxQS0pLgnTO3ijrxCEghdD6IWTC/eOvSXVzhtIdciin5n8jQ88ImLhzQNiQm+ryT3xkbtaebDjRDBCcCf5EJUlb9Rfg/vhOETTHSKVS4DzCMfmew3bT3GVhs7pPQvNBiNNQkyXeK1AA8HdpR96hhSxyKKuPE3yuWFz/Tm6tc2IZswPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBKgQQG2d/RoCBAV3fJtbyFXyoPoAQoPlVdorM/w26GHVirs78MQ==] é
    two-tokens: ENC[PKCS7,MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQUABIGAxQS0pLgnTO3ijrxCEghdD6IWTC/eOvSXVzhtIdciin5n8jQ88ImLhzQNiQm+ryT3xkbtaebDjRDBCcCf5EJUlb9Rfg/vhOETTHSKVS4DzCMfmew3bT3GVhs7pPQvNBiNNQkyXeK1AA8HdpR96hhSxyKKuPE3yuWFz/Tm6tc2IZswPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBKgQQG2d/RoCBAV3fJtbyFXyoPoAQoPlVdorM/w26GHVirs78MQ==]ENC[PKCS7,MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQUABIGAcK7k06bHe6mcVgw7l3kjSKEhdkyTSy6IJPy+ThxBsTnEt9ZuLwCkQ41YNoPydknzZ8uOhVKpl0f2xiLnYTgjxe1Uj7Ou639dO6TXjZ2oZs+h3WLzedM66qxP7m0rB+KPpCFKMciTl55QYf2EYy+zflNGxJfh8Xv7wor/a57h9KkwPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBKgQQG0yVaYrU2INGbmmA0htfQIAQw93iCNA7TXfYCgNnsfHWxw==]
    folded-block: >
      ENC[PKCS7,MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQ
      UABIGAxQS0pLgnTO3ijrxCEghdD6IWTC/eOvSXVzhtIdciin5n8jQ88ImLhzQNiQm+ryT3xkbtaebDjR
      DBCcCf5EJUlb9Rfg/vhOETTHSKVS4DzCMfmew3bT3GVhs7pPQvNBiNNQkyXeK1AA8HdpR96hhSxyKKuP
      E3yuWFz/Tm6tc2IZswPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBKgQQG2d/RoCBAV3fJtbyFXyoPoAQoP
      lVdorM/w26GHVirs78MQ==]
    literal-block-stays-encrypted: |
      ENC[PKCS7,MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQ
      UABIGAxQS0pLgnTO3ijrxCEghdD6IWTC/eOvSXVzhtIdciin5n8jQ88ImLhzQNiQm+ryT3xkbtaebDjR
      DBCcCf5EJUlb9Rfg/vhOETTHSKVS4DzCMfmew3bT3GVhs7pPQvNBiNNQkyXeK1AA8HdpR96hhSxyKKuP
      E3yuWFz/Tm6tc2IZswPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBKgQQG2d/RoCBAV3fJtbyFXyoPoAQoP
      lVdorM/w26GHVirs78MQ==]
    literal-block-beside-a-one-line-token: |
      ENC[PKCS7,MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQ
      UABIGAxQS0pLgnTO3ijrxCEghdD6IWTC/eOvSXVzhtIdciin5n8jQ88ImLhzQNiQm+ryT3xkbtaebDjR
      DBCcCf5EJUlb9Rfg/vhOETTHSKVS4DzCMfmew3bT3GVhs7pPQvNBiNNQkyXeK1AA8HdpR96hhSxyKKuP
      E3yuWFz/Tm6tc2IZswPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBKgQQG2d/RoCBAV3fJtbyFXyoPoAQoP
      lVdorM/w26GHVirs78MQ==]
      ENC[PKCS7,MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQUABIGAcK7k06bHe6mcVgw7l3kjSKEhdkyTSy6IJPy+ThxBsTnEt9ZuLwCkQ41YNoPydknzZ8uOhVKpl0f2xiLnYTgjxe1Uj7Ou639dO6TXjZ2oZs+h3WLzedM66qxP7m0rB+KPpCFKMciTl55QYf2EYy+zflNGxJfh8Xv7wor/a57h9KkwPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBKgQQG0yVaYrU2INGbmmA0htfQIAQw93iCNA7TXfYCgNnsfHWxw==]
    space-after-comma: ENC[PKCS7, MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQUABIGAxQS0pLgnTO3ijrxCEghdD6IWTC/eOvSXVzhtIdciin5n8jQ88ImLhzQNiQm+ryT3xkbtaebDjRDBCcCf5EJUlb9Rfg/vhOETTHSKVS4DzCMfmew3bT3GVhs7pPQvNBiNNQkyXeK1AA8HdpR96hhSxyKKuPE3yuWFz/Tm6tc2IZswPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBKgQQG2d/RoCBAV3fJtbyFXyoPoAQoPlVdorM/w26GHVirs78MQ== ]
    space-before-scheme: ENC[ PKCS7,QUJD]
    tab-inside: "ENC[PKCS7,QU\tJD]"
    url-safe-base64: ENC[PKCS7,QU-_]
    lower-case-marker: enc[PKCS7,QUJD]
    unclosed: ENC[PKCS7,QUJD
    empty-brackets: ENC[]
    scheme-alone: ENC[PKCS7,]
    after-a-false-start: ENC[ENC[MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQUABIGAxQS0pLgnTO3ijrxCEghdD6IWTC/eOvSXVzhtIdciin5n8jQ88ImLhzQNiQm+ryT3xkbtaebDjRDBCcCf5EJUlb9Rfg/vhOETTHSKVS4DzCMfmew3bT3GVhs7pPQvNBiNNQkyXeK1AA8HdpR96hhSxyKKuPE3yuWFz/Tm6tc2IZswPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBKgQQG2d/RoCBAV3fJtbyFXyoPoAQoPlVdorM/w26GHVirs78MQ==]]
    without-padding: ENC[PKCS7,MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQUABIGAxQS0pLgnTO3ijrxCEghdD6IWTC/eOvSXVzhtIdciin5n8jQ88ImLhzQNiQm+ryT3xkbtaebDjRDBCcCf5EJUlb9Rfg/vhOETTHSKVS4DzCMfmew3bT3GVhs7pPQvNBiNNQkyXeK1AA8HdpR96hhSxyKKuPE3yuWFz/Tm6tc2IZswPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBKgQQG2d/RoCBAV3fJtbyFXyoPoAQoPlVdorM/w26GHVirs78MQ]
    decrypted-form-is-text: DEC::PKCS7[one]!
    only-spaces: ENC[PKCS7, ]
    not-pkcs7: ENC[PKCS7,QUJD]
    word-in-brackets: ENC[secret]
    cut-short: ENC[PKCS7,MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQUABIGAxQS0pLgnTO3ijrxCEghdD6IWTC/eOvSXVzhtIdciin5n8jQ88ImLhzQNiQm+ryT3xkbtaebDjRDBCcCf5EJUlb9Rfg/vhOETTHSKVS4DzCMfmew3bT3GVhs7pPQv]
queries:
  - {name: whole-value, args: [whole-value], expect: found}
  - {name: no-scheme, args: [no-scheme], expect: found}
  - {name: lower-case-scheme, args: [lower-case-scheme], expect: found}
  - {name: inside-text, args: [inside-text], expect: found}
  - {name: after-accents, args: [after-accents], expect: found}
  - {name: two-tokens, args: [two-tokens], expect: found}
  - {name: folded-block, args: [folded-block], expect: found}
  - {name: literal-block-stays-encrypted, args: [literal-block-stays-encrypted], expect: found}
  - {name: literal-block-beside-a-one-line-token, args: [literal-block-beside-a-one-line-token], expect: found}
  - {name: space-after-comma, args: [space-after-comma], expect: found}
  - {name: space-before-scheme, args: [space-before-scheme], expect: found}
  - {name: tab-inside, args: [tab-inside], expect: found}
  - {name: url-safe-base64, args: [url-safe-base64], expect: found}
  - {name: lower-case-marker, args: [lower-case-marker], expect: found}
  - {name: unclosed, args: [unclosed], expect: found}
  - {name: empty-brackets, args: [empty-brackets], expect: found}
  - {name: scheme-alone, args: [scheme-alone], expect: found}
  - {name: after-a-false-start, args: [after-a-false-start], expect: found}
  - {name: without-padding, args: [without-padding], expect: found}
  - {name: decrypted-form-is-text, args: [decrypted-form-is-text], expect: found}
  - {name: only-spaces, args: [only-spaces], expect: error}
  - {name: not-pkcs7, args: [not-pkcs7], expect: error}
  - {name: word-in-brackets, args: [word-in-brackets], expect: error}
  - {name: cut-short, args: [cut-short], expect: error}
