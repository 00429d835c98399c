format: 1
about: The private key comes from a variable or a file, and only once a value needs it.
files:
  absolute-path.yaml: |
    version: 5
    hierarchy:
      - name: secrets
        lookup_key: eyaml_lookup_key
        path: secrets.eyaml
        options: {pkcs7_private_key: <root>/keys/throwaway.pem}
  interpolated-path.yaml: |
    version: 5
    hierarchy:
      - name: secrets
        lookup_key: eyaml_lookup_key
        path: secrets.eyaml
        options: {pkcs7_private_key: "keys/%{facts.hostname}.pem"}
  public-key-never-read.yaml: |
    version: 5
    hierarchy:
      - name: secrets
        lookup_key: eyaml_lookup_key
        path: secrets.eyaml
        options: {pkcs7_private_key: keys/throwaway.pem, pkcs7_public_key: absent.pem}
  pkcs8.yaml: |
    version: 5
    hierarchy:
      - name: secrets
        lookup_key: eyaml_lookup_key
        path: secrets.eyaml
        options: {pkcs7_private_key: keys/pkcs8.pem}
  der.yaml: |
    version: 5
    hierarchy:
      - name: secrets
        lookup_key: eyaml_lookup_key
        path: secrets.eyaml
        options: {pkcs7_private_key: keys/throwaway.der}
  crlf.yaml: |
    version: 5
    hierarchy:
      - name: secrets
        lookup_key: eyaml_lookup_key
        path: secrets.eyaml
        options: {pkcs7_private_key: keys/crlf.pem}
  variable.yaml: |
    version: 5
    hierarchy:
      - name: secrets
        lookup_key: eyaml_lookup_key
        path: secrets.eyaml
        options: {pkcs7_private_key_env_var: TEST_KEY}
  variable-beats-path.yaml: |
    version: 5
    hierarchy:
      - name: secrets
        lookup_key: eyaml_lookup_key
        path: secrets.eyaml
        options: {pkcs7_private_key_env_var: TEST_KEY, pkcs7_private_key: absent.pem}
  null-variable-option.yaml: |
    version: 5
    hierarchy:
      - name: secrets
        lookup_key: eyaml_lookup_key
        path: secrets.eyaml
        options: {pkcs7_private_key_env_var: null, pkcs7_private_key: keys/throwaway.pem}
  unset-base64-variable.yaml: |
    version: 5
    hierarchy:
      - name: secrets
        lookup_key: eyaml_lookup_key
        path: secrets.eyaml
        options: {pkcs7_b64_private_key_env_var: UNSET, pkcs7_private_key: keys/throwaway.pem}
  unset-variable.yaml: |
    version: 5
    hierarchy:
      - name: secrets
        lookup_key: eyaml_lookup_key
        path: secrets.eyaml
        options: {pkcs7_private_key_env_var: UNSET, pkcs7_private_key: keys/throwaway.pem}
  only-unset-base64-variable.yaml: |
    version: 5
    hierarchy:
      - name: secrets
        lookup_key: eyaml_lookup_key
        path: secrets.eyaml
        options: {pkcs7_b64_private_key_env_var: UNSET}
  no-default-key.yaml: |
    version: 5
    hierarchy:
      - name: secrets
        lookup_key: eyaml_lookup_key
        path: secrets.eyaml
  absent-file.yaml: |
    version: 5
    hierarchy:
      - name: secrets
        lookup_key: eyaml_lookup_key
        path: secrets.eyaml
        options: {pkcs7_private_key: absent.pem}
  folder.yaml: |
    version: 5
    hierarchy:
      - name: secrets
        lookup_key: eyaml_lookup_key
        path: secrets.eyaml
        options: {pkcs7_private_key: keys}
  not-a-string.yaml: |
    version: 5
    hierarchy:
      - name: secrets
        lookup_key: eyaml_lookup_key
        path: secrets.eyaml
        options: {pkcs7_private_key: [a]}
  public-key.yaml: |
    version: 5
    hierarchy:
      - name: secrets
        lookup_key: eyaml_lookup_key
        path: secrets.eyaml
        options: {pkcs7_private_key: keys/public.pem}
  not-rsa.yaml: |
    version: 5
    hierarchy:
      - name: secrets
        lookup_key: eyaml_lookup_key
        path: secrets.eyaml
        options: {pkcs7_private_key: keys/elliptic.pem}
  base64-variable.yaml: |
    version: 5
    hierarchy:
      - name: secrets
        lookup_key: eyaml_lookup_key
        path: secrets.eyaml
        options: {pkcs7_b64_private_key_env_var: TEST_KEY}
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
  keys/web01.pem: {link: throwaway.pem}
  keys/private_key.pkcs7.pem: {link: throwaway.pem}
  keys/pkcs8.pem: |
    A throwaway key made for these tests. It protects nothing.
    -----BEGIN PRIVATE KEY-----
    MIICeAIBADANBgkqhkiG9w0BAQEFAASCAmIwggJeAgEAAoGBAMVNkWTOlreVxTt0
    qC4FUIK3auXKumk9IWFw2HU16Og4cHG3a520upghPEcYNCD1CWEWTDlHUz53blPv
    QTqsDP6zFjdZibYtexp1t/DJisZrFDO+qZS61Hvjwu84xxBscm1XBZONn1q5/UIY
    vGJNjqMvdYbY7e3+TPuDEcfKfEJdAgMBAAECgYEAsYqsQ7b2vrqB4Y+G6uqTWRzt
    j1wOxDZi/EjMLyTUsWpgHKP9rcr8gXqewCbSebmlt/yVmJFLIhHccKEB5Gb/xPjk
    rgobNU/watSj82MvZwyyC1xK3OcLQiFU9LOugDHau0gXxGuHwQkhsYnNKr8k+52C
    hiO2QJ7XGkFp/41ey4ECQQDpaR7ggm3souRgfjYezCrOiMvGI+jMJePpHamwJxRh
    SK8r1EibyKl2nXGiFVhPCHcrEdeNnAUmQDAHh3gtK+GhAkEA2GXcTs+6ogOWVKTI
    HV1LmkhSD3nqWOMxQ8ya4PRAggGP7w6QEalaVxDrKr9hfU2lFsgO49jO3f+RR+zP
    5JUfPQJBANVwDA0vGAfw+LeIEkNdXbOZggWBJssvxtaQCnCLe+ZuCckhiPfzqYtO
    8+9MZ4F180sOOLdEuay9u23XIjzkSKECQBNKMTNNTSO4EiSFc9k6Qc0E+Vur0HoP
    9opGqN+4pi9wmDYFJE6OvCDavzvWR4h17Wt0de9VmksrxvWUZIvJxzkCQQDmt73z
    9lo0BFkvz+ApxFmLeoUZ0zsVWBF8qdSROHWq86m7+9xHfl9kmtmGqadvj1TQC1KZ
    ZsB+yIsfdmoOP65T
    -----END PRIVATE KEY-----
  # The same throwaway test key, as DER. It protects nothing.
  keys/throwaway.der: {base64: MIICXgIBAAKBgQDFTZFkzpa3lcU7dKguBVCCt2rlyrppPSFhcNh1NejoOHBxt2udtLqYITxHGDQg9QlhFkw5R1M+d25T70E6rAz+sxY3WYm2LXsadbfwyYrGaxQzvqmUutR748LvOMcQbHJtVwWTjZ9auf1CGLxiTY6jL3WG2O3t/kz7gxHHynxCXQIDAQABAoGBALGKrEO29r66geGPhurqk1kc7Y9cDsQ2YvxIzC8k1LFqYByj/a3K/IF6nsAm0nm5pbf8lZiRSyIR3HChAeRm/8T45K4KGzVP8GrUo/NjL2cMsgtcStznC0IhVPSzroAx2rtIF8Rrh8EJIbGJzSq/JPudgoYjtkCe1xpBaf+NXsuBAkEA6Wke4IJt7KLkYH42HswqzojLxiPozCXj6R2psCcUYUivK9RIm8ipdp1xohVYTwh3KxHXjZwFJkAwB4d4LSvhoQJBANhl3E7PuqIDllSkyB1dS5pIUg956ljjMUPMmuD0QIIBj+8OkBGpWlcQ6yq/YX1NpRbIDuPYzt3/kUfsz+SVHz0CQQDVcAwNLxgH8Pi3iBJDXV2zmYIFgSbLL8bWkApwi3vmbgnJIYj386mLTvPvTGeBdfNLDji3RLmsvbtt1yI85EihAkATSjEzTU0juBIkhXPZOkHNBPlbq9B6D/aKRqjfuKYvcJg2BSROjrwg2r871keIde1rdHXvVZpLK8b1lGSLycc5AkEA5re98/ZaNARZL8/gKcRZi3qFGdM7FVgRfKnUkTh1qvOpu/vcR35fZJrZhqmnb49U0AtSmWbAfsiLH3ZqDj+uUw==}
  keys/crlf.pem: "A throwaway key made for these tests. It protects nothing.\r\n-----BEGIN RSA PRIVATE KEY-----\r\nMIICXgIBAAKBgQDFTZFkzpa3lcU7dKguBVCCt2rlyrppPSFhcNh1NejoOHBxt2ud\r\ntLqYITxHGDQg9QlhFkw5R1M+d25T70E6rAz+sxY3WYm2LXsadbfwyYrGaxQzvqmU\r\nutR748LvOMcQbHJtVwWTjZ9auf1CGLxiTY6jL3WG2O3t/kz7gxHHynxCXQIDAQAB\r\nAoGBALGKrEO29r66geGPhurqk1kc7Y9cDsQ2YvxIzC8k1LFqYByj/a3K/IF6nsAm\r\n0nm5pbf8lZiRSyIR3HChAeRm/8T45K4KGzVP8GrUo/NjL2cMsgtcStznC0IhVPSz\r\nroAx2rtIF8Rrh8EJIbGJzSq/JPudgoYjtkCe1xpBaf+NXsuBAkEA6Wke4IJt7KLk\r\nYH42HswqzojLxiPozCXj6R2psCcUYUivK9RIm8ipdp1xohVYTwh3KxHXjZwFJkAw\r\nB4d4LSvhoQJBANhl3E7PuqIDllSkyB1dS5pIUg956ljjMUPMmuD0QIIBj+8OkBGp\r\nWlcQ6yq/YX1NpRbIDuPYzt3/kUfsz+SVHz0CQQDVcAwNLxgH8Pi3iBJDXV2zmYIF\r\ngSbLL8bWkApwi3vmbgnJIYj386mLTvPvTGeBdfNLDji3RLmsvbtt1yI85EihAkAT\r\nSjEzTU0juBIkhXPZOkHNBPlbq9B6D/aKRqjfuKYvcJg2BSROjrwg2r871keIde1r\r\ndHXvVZpLK8b1lGSLycc5AkEA5re98/ZaNARZL8/gKcRZi3qFGdM7FVgRfKnUkTh1\r\nqvOpu/vcR35fZJrZhqmnb49U0AtSmWbAfsiLH3ZqDj+uUw==\r\n-----END RSA PRIVATE KEY-----\r\n"
  keys/public.pem: |
    -----BEGIN PUBLIC KEY-----
    MIGfMA0GCSqGSIb3DQEBAQUAA4GNADCBiQKBgQDFTZFkzpa3lcU7dKguBVCCt2rl
    yrppPSFhcNh1NejoOHBxt2udtLqYITxHGDQg9QlhFkw5R1M+d25T70E6rAz+sxY3
    WYm2LXsadbfwyYrGaxQzvqmUutR748LvOMcQbHJtVwWTjZ9auf1CGLxiTY6jL3WG
    2O3t/kz7gxHHynxCXQIDAQAB
    -----END PUBLIC KEY-----
  keys/elliptic.pem: |
    A throwaway key made for these tests. It protects nothing.
    -----BEGIN EC PRIVATE KEY-----
    MHcCAQEEIEKeWt/jgsgpuSOFzEbI7CDAVPw90gWQz6Y/2Q9n0fxSoAoGCCqGSM49
    AwEHoUQDQgAEcNvgCltu3o9WN6bVPdBHLxa96Rn9IBZPKrK6L8B6hS7bPcA0GBNL
    blPd78H2LbwKZqG7Ok2IRaPuFKtQs/6AfA==
    -----END EC PRIVATE KEY-----
  data/secrets.eyaml: |
    secret: ENC[PKCS7,MIH0BgkqhkiG9w0BBwOggeYwgeMCAQAxgZ8wgZwCAQAwBTAAAgEBMA0GCSqGSIb3DQEBAQUABIGAxQS0pLgnTO3ijrxCEghdD6IWTC/eOvSXVzhtIdciin5n8jQ88ImLhzQNiQm+ryT3xkbtaebDjRDBCcCf5EJUlb9Rfg/vhOETTHSKVS4DzCMfmew3bT3GVhs7pPQvNBiNNQkyXeK1AA8HdpR96hhSxyKKuPE3yuWFz/Tm6tc2IZswPAYJKoZIhvcNAQcBMB0GCWCGSAFlAwQBKgQQG2d/RoCBAV3fJtbyFXyoPoAQoPlVdorM/w26GHVirs78MQ==]
    plain: text
queries:
  - {name: absolute-path, args: [secret, --hiera_config, <root>/absolute-path.yaml], expect: found, deviation: eyaml-pkcs7-only}
  - {name: interpolated-path, args: [secret, --hiera_config, <root>/interpolated-path.yaml], expect: found}
  - {name: public-key-never-read, args: [secret, --hiera_config, <root>/public-key-never-read.yaml], expect: found}
  - {name: pkcs8, args: [secret, --hiera_config, <root>/pkcs8.yaml], expect: found}
  - {name: der, args: [secret, --hiera_config, <root>/der.yaml], expect: found}
  - {name: crlf, args: [secret, --hiera_config, <root>/crlf.yaml], expect: found}
  - {name: variable, args: [secret, --hiera_config, <root>/variable.yaml], expect: found,
     env: {TEST_KEY: "A throwaway key made for these tests. It protects nothing.\n-----BEGIN RSA PRIVATE KEY-----\nMIICXgIBAAKBgQDFTZFkzpa3lcU7dKguBVCCt2rlyrppPSFhcNh1NejoOHBxt2ud\ntLqYITxHGDQg9QlhFkw5R1M+d25T70E6rAz+sxY3WYm2LXsadbfwyYrGaxQzvqmU\nutR748LvOMcQbHJtVwWTjZ9auf1CGLxiTY6jL3WG2O3t/kz7gxHHynxCXQIDAQAB\nAoGBALGKrEO29r66geGPhurqk1kc7Y9cDsQ2YvxIzC8k1LFqYByj/a3K/IF6nsAm\n0nm5pbf8lZiRSyIR3HChAeRm/8T45K4KGzVP8GrUo/NjL2cMsgtcStznC0IhVPSz\nroAx2rtIF8Rrh8EJIbGJzSq/JPudgoYjtkCe1xpBaf+NXsuBAkEA6Wke4IJt7KLk\nYH42HswqzojLxiPozCXj6R2psCcUYUivK9RIm8ipdp1xohVYTwh3KxHXjZwFJkAw\nB4d4LSvhoQJBANhl3E7PuqIDllSkyB1dS5pIUg956ljjMUPMmuD0QIIBj+8OkBGp\nWlcQ6yq/YX1NpRbIDuPYzt3/kUfsz+SVHz0CQQDVcAwNLxgH8Pi3iBJDXV2zmYIF\ngSbLL8bWkApwi3vmbgnJIYj386mLTvPvTGeBdfNLDji3RLmsvbtt1yI85EihAkAT\nSjEzTU0juBIkhXPZOkHNBPlbq9B6D/aKRqjfuKYvcJg2BSROjrwg2r871keIde1r\ndHXvVZpLK8b1lGSLycc5AkEA5re98/ZaNARZL8/gKcRZi3qFGdM7FVgRfKnUkTh1\nqvOpu/vcR35fZJrZhqmnb49U0AtSmWbAfsiLH3ZqDj+uUw==\n-----END RSA PRIVATE KEY-----\n"}}
  - {name: variable-beats-path, args: [secret, --hiera_config, <root>/variable-beats-path.yaml], expect: found,
     env: {TEST_KEY: "A throwaway key made for these tests. It protects nothing.\n-----BEGIN RSA PRIVATE KEY-----\nMIICXgIBAAKBgQDFTZFkzpa3lcU7dKguBVCCt2rlyrppPSFhcNh1NejoOHBxt2ud\ntLqYITxHGDQg9QlhFkw5R1M+d25T70E6rAz+sxY3WYm2LXsadbfwyYrGaxQzvqmU\nutR748LvOMcQbHJtVwWTjZ9auf1CGLxiTY6jL3WG2O3t/kz7gxHHynxCXQIDAQAB\nAoGBALGKrEO29r66geGPhurqk1kc7Y9cDsQ2YvxIzC8k1LFqYByj/a3K/IF6nsAm\n0nm5pbf8lZiRSyIR3HChAeRm/8T45K4KGzVP8GrUo/NjL2cMsgtcStznC0IhVPSz\nroAx2rtIF8Rrh8EJIbGJzSq/JPudgoYjtkCe1xpBaf+NXsuBAkEA6Wke4IJt7KLk\nYH42HswqzojLxiPozCXj6R2psCcUYUivK9RIm8ipdp1xohVYTwh3KxHXjZwFJkAw\nB4d4LSvhoQJBANhl3E7PuqIDllSkyB1dS5pIUg956ljjMUPMmuD0QIIBj+8OkBGp\nWlcQ6yq/YX1NpRbIDuPYzt3/kUfsz+SVHz0CQQDVcAwNLxgH8Pi3iBJDXV2zmYIF\ngSbLL8bWkApwi3vmbgnJIYj386mLTvPvTGeBdfNLDji3RLmsvbtt1yI85EihAkAT\nSjEzTU0juBIkhXPZOkHNBPlbq9B6D/aKRqjfuKYvcJg2BSROjrwg2r871keIde1r\ndHXvVZpLK8b1lGSLycc5AkEA5re98/ZaNARZL8/gKcRZi3qFGdM7FVgRfKnUkTh1\nqvOpu/vcR35fZJrZhqmnb49U0AtSmWbAfsiLH3ZqDj+uUw==\n-----END RSA PRIVATE KEY-----\n"}}
  - {name: null-variable-option, args: [secret, --hiera_config, <root>/null-variable-option.yaml], expect: found}
  - {name: unset-base64-variable, args: [secret, --hiera_config, <root>/unset-base64-variable.yaml], expect: found}
  - {name: unset-variable, args: [secret, --hiera_config, <root>/unset-variable.yaml], expect: error}
  - {name: only-unset-base64-variable, args: [secret, --hiera_config, <root>/only-unset-base64-variable.yaml], expect: error}
  - {name: no-default-key, args: [secret, --hiera_config, <root>/no-default-key.yaml], expect: error}
  - {name: absent-file, args: [secret, --hiera_config, <root>/absent-file.yaml], expect: error}
  - {name: folder, args: [secret, --hiera_config, <root>/folder.yaml], expect: error}
  - {name: not-a-string, args: [secret, --hiera_config, <root>/not-a-string.yaml], expect: error}
  - {name: public-key, args: [secret, --hiera_config, <root>/public-key.yaml], expect: error}
  - {name: not-rsa, args: [secret, --hiera_config, <root>/not-rsa.yaml], expect: error}
  # TEST_KEY is keys/throwaway.pem, the test key above, in Base64.
  - {name: base64-variable, args: [secret, --hiera_config, <root>/base64-variable.yaml], expect: error,
     deviation: eyaml-base64-key, ours: {outcome: found, output: '"one"'},
     env: {TEST_KEY: QSB0aHJvd2F3YXkga2V5IG1hZGUgZm9yIHRoZXNlIHRlc3RzLiBJdCBwcm90ZWN0cyBub3RoaW5nLgotLS0tLUJFR0lOIFJTQSBQUklWQVRFIEtFWS0tLS0tCk1JSUNYZ0lCQUFLQmdRREZUWkZrenBhM2xjVTdkS2d1QlZDQ3Qycmx5cnBwUFNGaGNOaDFOZWpvT0hCeHQydWQKdExxWUlUeEhHRFFnOVFsaEZrdzVSMU0rZDI1VDcwRTZyQXorc3hZM1dZbTJMWHNhZGJmd3lZckdheFF6dnFtVQp1dFI3NDhMdk9NY1FiSEp0VndXVGpaOWF1ZjFDR0x4aVRZNmpMM1dHMk8zdC9rejdneEhIeW54Q1hRSURBUUFCCkFvR0JBTEdLckVPMjlyNjZnZUdQaHVycWsxa2M3WTljRHNRMll2eEl6QzhrMUxGcVlCeWovYTNLL0lGNm5zQW0KMG5tNXBiZjhsWmlSU3lJUjNIQ2hBZVJtLzhUNDVLNEtHelZQOEdyVW8vTmpMMmNNc2d0Y1N0em5DMEloVlBTegpyb0F4MnJ0SUY4UnJoOEVKSWJHSnpTcS9KUHVkZ29ZanRrQ2UxeHBCYWYrTlhzdUJBa0VBNldrZTRJSnQ3S0xrCllINDJIc3dxem9qTHhpUG96Q1hqNlIycHNDY1VZVWl2SzlSSW04aXBkcDF4b2hWWVR3aDNLeEhYalp3RkprQXcKQjRkNExTdmhvUUpCQU5obDNFN1B1cUlEbGxTa3lCMWRTNXBJVWc5NTZsampNVVBNbXVEMFFJSUJqKzhPa0JHcApXbGNRNnlxL1lYMU5wUmJJRHVQWXp0My9rVWZzeitTVkh6MENRUURWY0F3Tkx4Z0g4UGkzaUJKRFhWMnptWUlGCmdTYkxMOGJXa0Fwd2kzdm1iZ25KSVlqMzg2bUxUdlB2VEdlQmRmTkxEamkzUkxtc3ZidHQxeUk4NUVpaEFrQVQKU2pFelRVMGp1QklraFhQWk9rSE5CUGxicTlCNkQvYUtScWpmdUtZdmNKZzJCU1JPanJ3ZzJyODcxa2VJZGUxcgpkSFh2VlpwTEs4YjFsR1NMeWNjNUFrRUE1cmU5OC9aYU5BUlpMOC9nS2NSWmkzcUZHZE03RlZnUmZLblVrVGgxCnF2T3B1L3ZjUjM1ZlpKclpocW1uYjQ5VTBBdFNtV2JBZnNpTEgzWnFEait1VXc9PQotLS0tLUVORCBSU0EgUFJJVkFURSBLRVktLS0tLQo=}}
  - {name: plain-value-needs-no-key, args: [plain, --hiera_config, <root>/absent-file.yaml], expect: found}
