format: 1
about: Whatever is decrypted or Sensitive is recorded only as a digest. Every secret here holds the word "swordfish".
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: secrets, lookup_key: eyaml_lookup_key, path: secrets.eyaml, options: {pkcs7_private_key: throwaway.pem}}
      - {name: common, path: common.yaml}
  throwaway.pem: |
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
  nodes/web01.example.com.yaml: "role: web\n"
  data/secrets.eyaml: |
    password: &password ENC[PKCS7,MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQUABIGAZ2rg6yGLOdkJ6u17H9j2HHKmLnCu1cu0W0DXQicaqW74bTd+xPGIocaOsOsE0NeyqoeDuitQ1yD4HyLVuAOzpp1OTcxCCUOb3ubbL8x/FmQtD1y6KyLhM5ce+mUX0PHYRTcfkgu//dxtyAWu/1rUTzwZWnD4WOzpi3AGIdbsQE8wPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBKgQQ4mcJ3j5NdYtt/m12GdDZVoAQYXouDNBm1d4LqzZfOMAYlw==]
    database: {password: *password}
    not_a_number: *password
    bad_token: ENC[PKCS7,MIIBBAYJKoZIhvcNAQcDoIH2MIHzAgEAMYGfMIGcAgEAMAUwAAIBATANBgkqhkiG9w0BAQEFAASBgEW73EHNitAXgoQFHl/xFct1Dl2dFeg0+4i1J+qriy84TFv76nNzqus3i2EI+6Sg113PHHHwjsuZ/HjroV5XZfeNQe8P1DwyOXtQD/l1RJXGPnlt7SNaTno6eEMtjItREYM9J9lx+HmAAutLR1Mcu/1j4bFVFjwBOVNaTF9XgwW6MEwGCSqGSIb3DQEHATAdBglghkgBZQMEASoEEJWcg3D+dEPfZNGuuNeXoayAICoK8C48BsFAJ8BP4GYpnEK2FR7XoQlf/qWQCrGUHJw5]
    readable: in the clear
  data/common.yaml: |
    lookup_options:
      database: {merge: deep}
      not_a_number: {convert_to: Integer}
      token: {convert_to: Sensitive}
    database: {user: app}
    url: "app:%{lookup('password')}@db"
    url_again: "%{lookup('password')}"
    as_key: {"%{lookup('password')}": 1}
    token: swordfish-token
    tokens: ["%{alias('token')}", public]
    motd: welcome
queries:
  - {name: all, every_key: nodes, failing: ["bad_token", "not_a_number"], expect: found}
  - {name: decrypted, args: [url], expect: found}
  - {name: decrypted-and-explained, args: [url, --explain, --render-as, s], expect: found}
  - {name: decrypted-in-an-error, args: [not_a_number], expect: error}
  - {name: decrypted-in-a-call, call: dig, with: {name: database, steps: [password]}, expect: found}
  - {name: sensitive, args: [tokens], expect: found}
  - {name: sensitive-and-explained, args: [token, --explain, --render-as, s], expect: found, deviation: explain-sensitive-redacted, ours: {outcome: found, contains: 'Found key: "token" value: #<Sensitive [value redacted]>'}, puppet: {contains: concealed}}
