format: 1
about: A value is interpolated after it is decrypted.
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
    plain: "on %{facts.hostname}"
    list: [a, b]
    variable: ENC[PKCS7,MIIBBAYJKoZIhvcNAQcDoIH2MIHzAgEAMYGfMIGcAgEAMAUwAAIBATANBgkqhkiG9w0BAQEFAASBgCUNuj7Z83wz4BuHapWYj9WfZITQznsqdbdvGT/MfdxzuC9Y0mp8cHY/I0DPXIOcdkIHWau2z1jKc4VvODWLGZkCreMSJVLM/aGMO/kuyTzYFp6SXTxEOCDvwNtQGaSVJFsdcL3ilAShCrUvebIPr4AJGYlyC5nGTT5DhagnOF5rMEwGCSqGSIb3DQEHATAdBglghkgBZQMEASoEEBuce5yQCdrDscv1y90xMpeAIGrV2AvoP2dNe561jChs8ZuC+YXMIV60v+Jans0Lgm/4]
    lookup: ENC[PKCS7,MIIBBAYJKoZIhvcNAQcDoIH2MIHzAgEAMYGfMIGcAgEAMAUwAAIBATANBgkqhkiG9w0BAQEFAASBgDyBPMFtWvokH1IyIug8mN1bkUCuChxeiNHEM44s0EtqTUrtnDKtxBrJIFzwcG+L3K1ipC4tFyADoacmEa1fRDeznC8KFQD0FQ+wyjHlRP/nzox1qyYLJ7K/ZVSg3+Wc2Fv+rzbm3dmJBelwzB0GCAiQkvMm8tVifdox7wW+DDsDMEwGCSqGSIb3DQEHATAdBglghkgBZQMEASoEEFJ0Rf90P15amk3E9UG423SAIL5hRJRbOw0xNVvza5C/mbkXnmZ7tilRnP5bOYCxhXfs]
    alias: ENC[PKCS7,MIIBBAYJKoZIhvcNAQcDoIH2MIHzAgEAMYGfMIGcAgEAMAUwAAIBATANBgkqhkiG9w0BAQEFAASBgFBx0G7CkhHbq/OFKGXk7QYErN6sZ963+YtwpO6YdEkkYZ58r7doONELvLqo56epWm5w+0EsendTHNkWHwppi1Z9qEfZTIC1P2DTl8NFxcSHHSqFSFa+yqJaMPNPJE+EsrnFzdZc1VH19Q6LEeQTM0zDbTdY2Wb6QozgXbyhfshvMEwGCSqGSIb3DQEHATAdBglghkgBZQMEASoEEGDQG2S4frWOTB2HRqm0TFGAILHSCGvxWC4H4NgH1PnywtXm3Me75YQ+SeN/ZXEpuSfO]
    literal: ENC[PKCS7,MIIBBAYJKoZIhvcNAQcDoIH2MIHzAgEAMYGfMIGcAgEAMAUwAAIBATANBgkqhkiG9w0BAQEFAASBgMAtdmK/2Z7uDTYft/1XfDvU/kOreSRvEzjqhDW3EYiEBT4Ixt9AwfeAFr9XLw7oZ8ml3wPWToXM7gEXqzN1YcUbkUBQqmaKzoSd1D6Uqq3Zk3ro/r+pULk0gezfDdiE23qAwq9LKuoiJDUzfGccWXDhB8CW6e95r9QWeHWlqmAGMEwGCSqGSIb3DQEHATAdBglghkgBZQMEASoEEHJHySajImhzYs4ozVsXsQ+AINT45t7vX6Ei710MpPSnVZDTvsr16dD+OOEsyHhODdkD]
    around-a-token: "%{facts.hostname}/ENC[PKCS7,MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQUABIGAxQS0pLgnTO3ijrxCEghdD6IWTC/eOvSXVzhtIdciin5n8jQ88ImLhzQNiQm+ryT3xkbtaebDjRDBCcCf5EJUlb9Rfg/vhOETTHSKVS4DzCMfmew3bT3GVhs7pPQvNBiNNQkyXeK1AA8HdpR96hhSxyKKuPE3yuWFz/Tm6tc2IZswPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBKgQQG2d/RoCBAV3fJtbyFXyoPoAQoPlVdorM/w26GHVirs78MQ==]"
    across-a-token-edge: ENC[PKCS7,MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQUABIGAQjXjpKhYKiGnizsqYTA91I1v21Q4ygFpug64cEFv+6k0wY/03rDw+3ZaiXE+6qTsQlcx3PgcU6RM2lqzu1ja6USO6hA+WgwzfwVl8kzvLfR0T51VOGyPLJaIJO7HVnmxWNoD1JVDSlPBGIWVfWnltGBaegmIg7HqGkCPZHVBqDgwPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBKgQQYiYNA3Lvksgjf/nDhWXANYAQHzxNgAf3/GszdG9l5IjXOQ==]{facts.hostname}
    in-hash-keys: {"%{facts.hostname}": 1}
    of-a-secret: "%{lookup('variable')}!"
    token-made-by-interpolation: "ENC%{literal('[')}PKCS7,QUJD]"
    undefined-variable: ENC[PKCS7,MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQUABIGAWmolOhThXWoyKkxZrIvVU5hd9AJzu+MSP6NGq5CnbY7GvA83t/F0gEXYNrgYZ9QIUbGnaGPVyKPSnUA0LihAR7D3Y4aXBQkkd5TvM9R964RJX2pSAD9cKwVZVCQFLAPoeyRm8GXWTB0hIY8S94v4CzpMFm//bw/lBijiOhI/39wwPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBKgQQUCbMToHlh3+tevPtol7tg4AQGj112R7uSRJSiPOCmM+2YQ==]
    unknown-function: ENC[PKCS7,MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQUABIGAmnH1gYWe8khCJd8YPNnY8Ay/4nuvgcaksAsQcFRw+RlJQWnuvF+K9Q29igZivUhHk2MetO+ZUmn+1GGjVd0yUw6rLrtA6i8WeHGe6BNhrKnZWIJBTzldccJYAn2FCrYhGdpMEcjZyd/0v/hXcEJeHF43VmeneGEEyxzyxJkTahIwPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBKgQQ5UpiEOFaDU8U5U6ioT5fqoAQpVCurU+XrhTcRysoity2HQ==]
    recursive: ENC[PKCS7,MIIBBAYJKoZIhvcNAQcDoIH2MIHzAgEAMYGfMIGcAgEAMAUwAAIBATANBgkqhkiG9w0BAQEFAASBgBzn8Ktcup5EaEtXf0Kw9Be3EBwjvU9yMKP96b4XaXkXqf/yT52zfRyXvnzeEBhJSowcjTpI/KnNPXh+kBVN9iYnIXpYhachshxIJhv5ij0S0jE6Puogbl3y0JFU31Hr4Q57agj3R1+0Fr03JqH1HBgCRlhb4kU7R5fc3qZKPpIKMEwGCSqGSIb3DQEHATAdBglghkgBZQMEASoEEJT8A4SEZeBRU2kbzSU/ismAIKwdj/e/qQo8MWnsUGPiRAElrQ6WUfWKnFS1BamhklAu]
queries:
  - {name: plain, args: [plain], expect: found}
  - {name: list, args: [list], expect: found}
  - {name: variable, args: [variable], expect: found}
  - {name: lookup, args: [lookup], expect: found}
  - {name: alias, args: [alias], expect: found}
  - {name: literal, args: [literal], expect: found}
  - {name: around-a-token, args: [around-a-token], expect: found}
  - {name: across-a-token-edge, args: [across-a-token-edge], expect: found}
  - {name: in-hash-keys, args: [in-hash-keys], expect: found}
  - {name: of-a-secret, args: [of-a-secret], expect: found}
  - {name: token-made-by-interpolation, args: [token-made-by-interpolation], expect: found}
  - {name: undefined-variable, args: [undefined-variable], expect: error}
  - {name: unknown-function, args: [unknown-function], expect: error}
  - {name: recursive, args: [recursive], expect: error}
  - {name: undefined-variable-when-lenient, args: [undefined-variable, --strict, "off"], expect: found}
