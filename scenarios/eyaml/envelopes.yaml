format: 1
about: Any PKCS7 envelope that OpenSSL reads will do, but only its first recipient is tried.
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
    aes-128: ENC[PKCS7,MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQUABIGAhCiwUT4K0oRdezDQwvarqle+JDxsOQhJM9IXVtZyN4HZsDEacWd/tXYjEJJtvPyxvH+dglxDggjFk0nSMChiTVXidpooD3biuHjMBKTVYKnSd7rf71Ths70x7QKQdt0a8TRMVNujskTp5A9tOQQvtiEtVIesURI0zk3YLUm9OOkwPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBAgQQFk/o9mpq0IxulIBgbPZhWIAQIs11nCespXQ5p9OgqppkJQ==]
    triple-des: ENC[PKCS7,MIHjBgkqhkiG9w0BBwOggdUwgdICAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQUABIGAWJ266qEslecwuWVPWDy+QzIFJujFSkqIO/OSswy/ZT92imc5Cvs7I3QYhmkBTUIAyImBDzjBTM4PYEclAUyOE8jNFls2FnjmXP+Cp4vLM9dk6FTotn6ZaEtIl0I6K603eu4Cyy9JI+B93wcDrBSTWT9CNabDBJjq+0Ro9XTcp0kwKwYJKoZIhvcNAQcBMBQGCCqGSIb3DQMHBAjZkPQ0uVMgOoAIyClFav+VaNw=]
    pem-inside-base64: ENC[PKCS7,LS0tLS1CRUdJTiBQS0NTNy0tLS0tCk1JSDBCZ2txaGtpRzl3MEJCd09nZ2VZd2dlTUNBUUF4Z1o4d2dad0NBUUF3QlRBQUFnRUJNQTBHQ1NxR1NJYjMKRFFFQkFRVUFCSUdBSVJjWUNFNzI3NlVveFhuKzlieXZQMUpqTnBVZ0VyQ1Z4dWhCVk1pYVZ2SDYxSW0yQllSVwpIMi9GczlHOExraFczaGxsNElzRHUrTVl2MHJOWFB2NHJSRmVHVGkyaWR5NjYyenQzb2lLNlZneno5dzdTR1I4CnRpYkpxcXdlTVlScmxHdkdCdUtnTUE4V2lhamdPdFh6dldJN2lXb3VqQllXVnV5TVhqbkRiMHN3UEFZSktvWkkKaHZjTkFRY0JNQjBHQ1dDR1NBRmxBd1FCS2dRUUtyNW9YUGpPK09ub2c3c0dUc0t5QllBUWhYMldjTTRZcHZJKwp4eHNVN0tDaUtnPT0KLS0tLS1FTkQgUEtDUzctLS0tLQo=]
    trailing-bytes: ENC[PKCS7,MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQUABIGAwcoDJjDactlUKDc+XBF/f9E6qDixsrLm4IHy10P5ppB8rqaIrK0pyrjJfEABeh/1VIssd/LVKs59np+YZ4mK9ZQB75k4pYBosBPso9f/ReeHpVOSvFU+m2WQNWMO04jX43yebAYU3tT3AgAZlSATSoNj2lNKAPWIDabtPMeVKbIwPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBKgQQ4oGklurVbfC54ragR9WzZ4AQFB3pe6F+pNFhUG/VU3li12p1bms=]
    first-recipient: ENC[PKCS7,MIIBlgYJKoZIhvcNAQcDoIIBhzCCAYMCAQAxggE+MIGcAgEAMAUwAAIBATANBgkqhkiG9w0BAQEFAASBgGXYQ/JwGI/c6AabCZ4mGSpGrcKvPvYxsRmsiYlpMA83vRhUDJOle/IfmM8CeFJios/AieR3wbzsXHERQ2jNDL7lzc/D8bEK6hVlLawYoU+1wMvUG4iNJYRNM8z6oXI9gYeb+L7UFGVEaqWNPKJ5RdXBtUeuAvvLlkt46CPkybVOMIGcAgEAMAUwAAIBAjANBgkqhkiG9w0BAQEFAASBgGcXp+GuYSqyRJKi+ayoUbdD4N4C/xHOD/BXLx7IVuaFPutj9T7jUDb9lGKrW4enpded1EbIIiXTvREcn+6rQlYF5/o7VcIXzQ/+TQbD3wPrhJKzWx0CmGUsyRpJIcDcJQ2MgldmLiujE2TLmjOU3BI2BXvOQ9EQYTKIWUI2yp8iMDwGCSqGSIb3DQEHATAdBglghkgBZQMEASoEEPkFr1SBHmoOqJvvysJUJKSAEOskVI//hj+JNOPpGTctGwM=]
  second.yaml: |
    version: 5
    hierarchy:
      - name: secrets
        lookup_key: eyaml_lookup_key
        path: secrets.eyaml
        options: {pkcs7_private_key: keys/second.pem}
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
queries:
  - {name: aes-128, args: [aes-128], expect: found}
  - {name: triple-des, args: [triple-des], expect: found}
  - {name: pem-inside-base64, args: [pem-inside-base64], expect: found}
  - {name: trailing-bytes, args: [trailing-bytes], expect: found}
  - {name: first-recipient, args: [first-recipient], expect: found}
  - {name: second-recipient, args: [first-recipient, --hiera_config, <root>/second.yaml], expect: error,
     oracles: {jruby: {expect: found, deviation: jruby-odd-input, puppet: {contains: concealed}, ours: {outcome: error, status: 2}}}}
