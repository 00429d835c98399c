format: 1
about: Each level decrypts with its own key, and its values merge and convert like any others.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - name: secrets
        lookup_key: eyaml_lookup_key
        path: secrets.eyaml
        options: {pkcs7_private_key: keys/throwaway.pem}
      - {name: theirs, lookup_key: eyaml_lookup_key, path: theirs.eyaml, options: {pkcs7_private_key: keys/second.pem}}
      - {name: common, path: common.yaml}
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
  keys/second.pem: |
    A throwaway key made for these tests. It protects nothing.
    -----BEGIN RSA PRIVATE KEY-----
    MIICXQIBAAKBgQDAU7rk25wT15MMbeO+OujBvi0RAhTriVSZKew1A8VLQgJQTT3i
    h95gZa4at6XzoiHnVzkGj/cWkuKklVM99t5t7Fk0POaIYKmFCJRUYNghnuwU4xmD
    bSLi4/KF0uVtq+yrZgX2b+n8Dn8ozQz2RQrN4EGKF8g8Q87hM373iz3T6QIDAQAB
    AoGBALUCGLOrvIkwKsVX5y/yYX12bxPC0c2bwnMkcZqzocvipCrPh57cIP64s9OR
    ZC6YOTBxdsomVHZ6Z7RelamL3moRO1ZHhNvnW3NNoaGOBy3+HK5kXM5znCqSWFwZ
    s6VriNiRIcvRXkJmStT5wYiEnJhY+mVl926aDsJWVezKB3bBAkEA+6a4hDBuly8D
    H0CRE58hDcDCU2OxTi8Mn4ccfvhOJ38c8c2/a+POEYwRk28rOVV1pnfq91R/oic2
    mEGOaShv1wJBAMOmkLHCPTKjGr5GWh0siL8UKS9wi9w8S3t1gwTWFVxCPe1NrVcf
    zBW7IQjHr8sSqNIuTT6/ORKO6VcSXaUWYj8CQCygZjxa8mGxHpaeNpwKLixoMI3l
    Mf4xbcWkijMiCYoLirB+0iFp5pNKCZvhrQKf2xtITMzLmU7CMXZSudSALUUCQHmy
    mNxJIwHlXJQwdIsjEWgxpTCiBA0Y4CbKQJX4iE7b0WNTZtgDqlF2FaU9eIaLc8FR
    FbFLBrgZduE3RlKS6scCQQDsji5R4dB7p2KOe1ZGBhfNBMW11/L5j3ZpTK1QVcq4
    EhtIO7FpAifGZRBP8VGjfilqx2ezCtMiWdwgYp4nWiqZ
    -----END RSA PRIVATE KEY-----
  data/secrets.eyaml: |
    lookup_options:
      database: {merge: deep}
      password: {convert_to: Sensitive}
    database:
      password: ENC[PKCS7,MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQUABIGAxQS0pLgnTO3ijrxCEghdD6IWTC/eOvSXVzhtIdciin5n8jQ88ImLhzQNiQm+ryT3xkbtaebDjRDBCcCf5EJUlb9Rfg/vhOETTHSKVS4DzCMfmew3bT3GVhs7pPQvNBiNNQkyXeK1AA8HdpR96hhSxyKKuPE3yuWFz/Tm6tc2IZswPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBKgQQG2d/RoCBAV3fJtbyFXyoPoAQoPlVdorM/w26GHVirs78MQ==]
    password: ENC[PKCS7,MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQUABIGAcK7k06bHe6mcVgw7l3kjSKEhdkyTSy6IJPy+ThxBsTnEt9ZuLwCkQ41YNoPydknzZ8uOhVKpl0f2xiLnYTgjxe1Uj7Ou639dO6TXjZ2oZs+h3WLzedM66qxP7m0rB+KPpCFKMciTl55QYf2EYy+zflNGxJfh8Xv7wor/a57h9KkwPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBKgQQG0yVaYrU2INGbmmA0htfQIAQw93iCNA7TXfYCgNnsfHWxw==]
    nested:
      - ENC[PKCS7,MIIBBAYJKoZIhvcNAQcDoIH2MIHzAgEAMYGfMIGcAgEAMAUwAAIBATANBgkqhkiG9w0BAQEFAASBgDwXkRmeeOYEh1ixh52++x9XZTa4rU+RRqFg5Xblf55ZMMyQUOZZFHSW/kpoowPrZFKJMl4W4oIsuhcooNRYhF7oCjg7MpcJDUkRavtB8ybf22RuaxN1MJM6aGk7XsvTBoA60RZ4EnQSwkClA0WkH13EPj9FxP9qls5ZEpZBZDddMEwGCSqGSIb3DQEHATAdBglghkgBZQMEASoEEL480ML3eBMCIpLKOaQDC7qAIIHKSThjBoJP7zTycqwIgu5LNdoBS3HyYAJfgtPHv7lN]
      - ENC[PKCS7,MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQUABIGAxQS0pLgnTO3ijrxCEghdD6IWTC/eOvSXVzhtIdciin5n8jQ88ImLhzQNiQm+ryT3xkbtaebDjRDBCcCf5EJUlb9Rfg/vhOETTHSKVS4DzCMfmew3bT3GVhs7pPQvNBiNNQkyXeK1AA8HdpR96hhSxyKKuPE3yuWFz/Tm6tc2IZswPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBKgQQG2d/RoCBAV3fJtbyFXyoPoAQoPlVdorM/w26GHVirs78MQ==]
    shadowed: fine
  data/theirs.eyaml: |
    theirs: ENC[PKCS7,MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgECMA0GCSqGSIb3DQEBAQUABIGAXfUVGElnbLJSWXjzwc9F6WCXYQYpZehAWeGTv0Q6z3xH0WN2dmYweOPDWZVu0rPWFW9iYjmZazwJKF3G+c6oxJRcD/XNCv/sbZ5LQ1VqyeEIXooFjGXjRr2cCbSUGTGLB+bAim6V7AkYmOvd7sf/WEXmclCHoR/QDfkywtF+NFYwPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBKgQQM2KPsREK1GdCdREttp1Vk4AQ2JxM/I6RX6+xg4Qr6tVAcw==]
    shadowed: ENC[PKCS7,QUJD]
  data/common.yaml: |
    database: {user: app}
    url: "app:%{lookup('database.password')}@db"
    unread: ENC[PKCS7,QUJD]
queries:
  - {name: deep-merge-by-option, args: [database], expect: found}
  - {name: sensitive, args: [password], expect: found}
  - {name: second-key, args: [theirs], expect: found}
  - {name: lookup-across-keys, args: [nested], expect: found}
  - {name: from-plain-data, args: [url], expect: found}
  - {name: yaml-level-does-not-decrypt, args: [unread], expect: found}
  - {name: broken-value-below-the-answer, args: [shadowed], expect: found}
  - {name: broken-value-in-a-merge, args: [shadowed, --merge, unique], expect: error}
  - {name: explained, args: [unread, --explain, --render-as, s], expect: found}
