format: 1
about: A decrypted value is always a string, and loses one final line break.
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
    empty: ENC[PKCS7,MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQUABIGAbVRZnFO4PZIM5ZnQhLNbluvb9SyDaMzj6GAPA5JN6sSvtze48CygxD4D+JDDG3AD/HFdKR/N07ao6VBYmONtpH6XWWsotvEy7LoigLB7YW+CwXvZdY7WcCffYpvSNjzA9X4pGx+Q9f1Uln/4QKPtayzCU5w5ipyrp4GwGKX4PAEwPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBKgQQXbDsXCO0dNcjhUQSAf55+IAQNqVvcdlp7+SWyHk56sgmfw==]
    line-feed: ENC[PKCS7,MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQUABIGAno/XO9b8v12MtTjlMjbrkIJnHrwBab1sOZU0TkJ8WqjHEu1mLjaY94zyzGmXCx9JkwPomaQ1Z8ag8SbGmVS0PSfWOViAh4ejbN1bj6qPyXrVGh26oS0IV86y+kbPY9DPwH+wR3TKC/0BssMAUzmcGTxtPGzuYJFuTyj7GVD5SCkwPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBKgQQM0iwCJdvyS0EvNAUMx5w0YAQbwa+Ky73IFD3s2h+sonUGg==]
    two-line-feeds: ENC[PKCS7,MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQUABIGAVReeih0Xj+oVHYOa9AYMfDGeTM/CfNYMDKXV1oIXu+A29MTdFMFwyF3shDuYQuftcDP7sxcPTSMGbirrOw5uJiy/f9PDlyAjvJlmxiMhsZiUWB2L+D4HRamG1UoJjTJPHhvlez2QHceS1OLS2V4NdBaliTPnUbRZQcvRqqAtxowwPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBKgQQWfJ0dD4am/CGXH9CBILvuoAQl1JH9wddIK7FkWq0I4ETTw==]
    crlf: ENC[PKCS7,MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQUABIGALIf1dLf6S8blD3xDdqBPN3LqW6bR3oNzW8UQLgMHCcc82aQsI9DZHTl1vx4LpS2EDH/oEUhuhkV10DW8ZLnekIv49P7mdDWe5tPntpt+GBXiPYF7HHIz1aeodtZSjJJTwfDvIIPzfxrNwFH4EHhLwmZGAkOfJJx74FhYFw8FUjMwPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBKgQQGPRozLnCDk5316UTNOFLyoAQYF6BxG3s1I8cHlUYhSntVQ==]
    carriage-return: ENC[PKCS7,MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQUABIGAWZgoZwAqTrG7VMG7+uINei5HL+4Cf4NmOot3NFBzFtqzdK3E/2TbTjtxulLqy5P/w0iyZwpTQG6W2tYF15BtfsWj2DtPRrkECLVrw9EL51KfvHGehvtMXxfV+8QmkKt/2w6cDw2XPS35vaTQtm2yhFqwAbjrzWO5ebsek9fhi54wPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBKgQQmLHKzVppOQdZq9Afbn461oAQKNr4tqhFVCvPiiAIuh4/vQ==]
    spaces-stay: ENC[PKCS7,MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQUABIGAelbCmtmcRvtksW/eb6/bJMTJvT7YDIQsZ3sC771F1lePXvfB+0js+EjAO1EF3JoncvRRuFLiRZd9ympLLTjBJ+ILH7VsYCLihzE8vqePc6O3YnedICvim9JssdvSFqvjhjN513mEiFT98fsasE+J61ZYs/1+fQMIttBc9nN8YGMwPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBKgQQUSu3KL0aV0yhlaFduaFh74AQp8YNv2qiN5J77lyejeL7iw==]
    inner-line-feeds: ENC[PKCS7,MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQUABIGAnQJOenAaA/HjuyrBd5phs0VKfvPi5IRFt5DctJMnAENYjXEUFlx6NFHclelB0/Omgb+X5wM54KB38ULAbR9oQNLzPA3Vqczx5sW/e+zyWRkX22gnw5c5mcbstTQeOYzTHBRCK+ht1OH9muz286pAgfcsJy0m7hwiSA4qc4yOTNowPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBKgQQq4ffeSS2z+dPgwyM+QNnYIAQbfTZMpwmp+bqnWq7Rh2AbQ==]
    only-the-whole-is-chomped: ENC[PKCS7,MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQUABIGAno/XO9b8v12MtTjlMjbrkIJnHrwBab1sOZU0TkJ8WqjHEu1mLjaY94zyzGmXCx9JkwPomaQ1Z8ag8SbGmVS0PSfWOViAh4ejbN1bj6qPyXrVGh26oS0IV86y+kbPY9DPwH+wR3TKC/0BssMAUzmcGTxtPGzuYJFuTyj7GVD5SCkwPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBKgQQM0iwCJdvyS0EvNAUMx5w0YAQbwa+Ky73IFD3s2h+sonUGg==]x
    block-takes-the-chomp: >
      ENC[PKCS7,MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQUABIGAno/XO9b8v12MtTjlMjbrkIJnHrwBab1sOZU0TkJ8WqjHEu1mLjaY94zyzGmXCx9JkwPomaQ1Z8ag8SbGmVS0PSfWOViAh4ejbN1bj6qPyXrVGh26oS0IV86y+kbPY9DPwH+wR3TKC/0BssMAUzmcGTxtPGzuYJFuTyj7GVD5SCkwPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBKgQQM0iwCJdvyS0EvNAUMx5w0YAQbwa+Ky73IFD3s2h+sonUGg==]
    accents: ENC[PKCS7,MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQUABIGAVW8mk7drPO/i73Q8m5tMpeuwIG3ayJzlYRTxz/qLKAFkn4HgI6F1Ysxwat7y27gE8efiDLzQDPQrIZAwNf7etoKQU4CLjxGfP+S9+kkD5rhRIT5Qt1lvAcj1YY9uu7uGwch0eSd/irwcLgbQqJ1MPVUpbAoPcLQSm7jJ2LDgoPowPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBKgQQ1mfCq7uA56lyugtpRrQG04AQlSCJN6tF1y8dTbnm97sYjg==]
    digits: ENC[PKCS7,MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQUABIGAqRWGT7JAAFTd58ucg52VCgPoDGVaSkknD3sedvpH3QlB3UvsclRrMrQloNfTB6P8d8WiYYER0kvAQbfIgpeBn/UiJLhW0vZU8oaVkiJdwipweEf4sUVYoceO00ee+NMMxfyibyf17/1CMORxqpDB5szKsK6opMMelzOpYC2EdLQwPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBKgQQ3/uYg4Aqv5BusOBwq2BI8YAQi79i14K62W4b1tD3ADCsYQ==]
    yaml-is-not-parsed: ENC[PKCS7,MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQUABIGAad4sDppHBV0gN6r0D+xglzNfJo4r3HamDn6KIrZ6jzSNz+v7rQsHg4pVNjXXX2LaDiIBC4lr0PBbmEieWc4m6o2FMlJAyJf8PRgRPIlEfVKozbqMJi5H5acO4VZSFDuyBfJ5IFrlRSKS+A40j5f06li+8FwEgdxbkTdYSm5EWE8wPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBKgQQPFaPlv1cGg2QxpYTSPlsgYAQzXO5MLKY9j2jDeRcS1E9fQ==]
    not-decrypted-twice: ENC[PKCS7,MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQUABIGAQOn4BDsNUdVUD4VHyZEl9CYYI9Xner4SHX45Tg4YtYJh7K/rgt+usmkYUBQoIOBRY80vs/APQ2ScBKmXhS69Btp8aN6Ph9ERoO3BwexcTdptCbmQuZ+VcP9qwgod/cw51pQkGDy7PAElThxwMPunbMy0woheDtfXrfhtjNUs6ngwPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBKgQQ6EhM+wOPe1LRzwrcczarGYAQE7SCbATemcfoXYJF8zrwCQ==]
    plain-block-keeps-its-line-feed: |
      text
    malformed-token-loses-it: |
      ENC[!]
  bytes.yaml: |
    version: 5
    hierarchy:
      - name: secrets
        lookup_key: eyaml_lookup_key
        path: bytes.eyaml
        options: {pkcs7_private_key: keys/throwaway.pem}
  data/bytes.eyaml: |
    k: ENC[PKCS7,MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQUABIGAO9jKooK62tUZPpNxomHTvf1ro/UvZMa96ti7udsYMbFVwppsKfx6sNCkZdIBgwzgw3PiXt+LTLEQeNpVXPC8VB2lZKDwnvDktgum9tYZ3PkJrqzl0Gox93B47efcoWois99rJHxRWzrinFIv4byhFBk0CWprXXWWn0ai/zWUXBgwPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBKgQQhpYTgu8iJIP+mPlzwxrtgoAQ2jX2y0fRua3jvaouPrwrCg==]
queries:
  - {name: empty, args: [empty], expect: found}
  - {name: line-feed, args: [line-feed], expect: found}
  - {name: two-line-feeds, args: [two-line-feeds], expect: found}
  - {name: crlf, args: [crlf], expect: found}
  - {name: carriage-return, args: [carriage-return], expect: found}
  - {name: spaces-stay, args: [spaces-stay], expect: found}
  - {name: inner-line-feeds, args: [inner-line-feeds], expect: found}
  - {name: only-the-whole-is-chomped, args: [only-the-whole-is-chomped], expect: found}
  - {name: block-takes-the-chomp, args: [block-takes-the-chomp], expect: found}
  - {name: accents, args: [accents], expect: found}
  - {name: digits, args: [digits], expect: found}
  - {name: yaml-is-not-parsed, args: [yaml-is-not-parsed], expect: found}
  - {name: not-decrypted-twice, args: [not-decrypted-twice], expect: found}
  - {name: plain-block-keeps-its-line-feed, args: [plain-block-keeps-its-line-feed], expect: found}
  - {name: malformed-token-loses-it, args: [malformed-token-loses-it], expect: found}
  - {name: bytes-that-are-not-utf-8, args: [k, --hiera_config, <root>/bytes.yaml, --render-as, s], expect: found}
  - {name: bytes-as-yaml, args: [k, --hiera_config, <root>/bytes.yaml, --render-as, yaml], expect: error}
