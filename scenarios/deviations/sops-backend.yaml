format: 1
about: Each sops function decrypts a file that real sops wrote, where Puppet has no such function. The key protects nothing else.
deviation: sops-backend
files:
  sops_data.yaml: |
    version: 5
    hierarchy:
      - {name: only, path: secrets.yaml, data_hash: sops_data}
  sops.yaml: |
    version: 5
    hierarchy:
      - {name: only, path: secrets.json, data_hash: sops}
  sops_yaml.yaml: |
    version: 5
    hierarchy:
      - {name: only, path: yaml.enc, data_hash: sops_yaml}
  sops_json.yaml: |
    version: 5
    hierarchy:
      - {name: only, path: json.enc, data_hash: sops_json}
  sops_ini.yaml: |
    version: 5
    hierarchy:
      - {name: only, path: ini.enc, data_hash: sops_ini}
  sops_dotenv.yaml: |
    version: 5
    hierarchy:
      - {name: only, path: env.enc, data_hash: sops_dotenv}
  data/secrets.yaml: |
    k: ENC[AES256_GCM,data:9ImdLr4kE/Lo,iv:DH5zIPxyri8pOSW+x9pIRdu5eyJ4uTgQVOGW8an9Mwk=,tag:/j5TvZ92coDhyTvkgqipPw==,type:str]
    sops:
        age:
            - enc: |
                -----BEGIN AGE ENCRYPTED FILE-----
                YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IFgyNTUxOSBEQ3VxRjBqLzlzWEFQT0Uy
                blQraWpMWmlqa1NqK3VWUlV4bHR4eTdvUVM4CmpEa1JIRkEwZEt0R0c4ZjhpN3Fo
                djh6RjlDR0FiZVpHcGswTzJXUVZvcjQKLS0tIEFtbnpLTm0vakZyeVkyQUhRdkph
                eUdHMi8waG56NFdXU0hZejN1UTRhVWcKu+5EUl6OPvpF2MrtWY573Gd+y6CHJ5Vx
                7E501JlYLhh13U6FUbNvQqcG7mJCzyA1lH/vmhQoeCv6uZ5rgmZaHw==
                -----END AGE ENCRYPTED FILE-----
              recipient: age1q4nnc99c6ntglh4d748x8ecgayg6pgdty2carf85vl3lnart34mqpf6t38
        lastmodified: "2026-12-29T16:06:40Z"
        mac: ENC[AES256_GCM,data:x2M4zIkuj7awFJIIvtW1TwwHaZ4/AVH0uv51FYcCxanVIP5lteIOCvrBB41pWUt0aA1iLmnaEfR8/CqNh4sh1LWCypnSbuDldAubCOdKLf9BBZmmcwZYAXOJ9b1sdmsjoeMUlFeN85LER4apJWRmzz7kiSYLGFb0JOrrLF8svS4=,iv:uXZMa4gYtStcq5HpB9dnzvXpbDjsFC1tp9uvN/znhDY=,tag:y8Gwr4x0b9pMDMIfOhvoZg==,type:str]
        unencrypted_suffix: _unencrypted
        version: 3.13.1
  data/secrets.json: |
    {
    	"k": "ENC[AES256_GCM,data:FJ8jf1MswrvM,iv:oKOrKsXIWMZOg8V+B6U9N3lQCCMelhchp7NJ3z97C/A=,tag:nT2BnMK92wtJW1ZHB25oeA==,type:str]",
    	"sops": {
    		"age": [
    			{
    				"enc": "-----BEGIN AGE ENCRYPTED FILE-----\nYWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IFgyNTUxOSA5OVhialFOZHA2dW0xZndD\nTUtKc3IvM0ppS0hpWWhZY2FVUTNVeERHZ1MwCmNLUnFzVWtXUUx3ajJwSHhuUHlo\nSWtyZWRqNHNocGZxZkVhNklhQmlLOXcKLS0tIE9GV2xFQWh3d2IwQ1RJNVZSamx0\nVDcrS3BXZkE1bDRrYWFsTnBDajFkWm8KmEsRZlP5NG23kuNOvEKmBWvwZDjL8Nqh\nCzvJEgKZOXiZ15DECgZ4vH13TvICYBQVgAsHQ/mTyKQZXqm9xEPUMQ==\n-----END AGE ENCRYPTED FILE-----\n",
    				"recipient": "age1q4nnc99c6ntglh4d748x8ecgayg6pgdty2carf85vl3lnart34mqpf6t38"
    			}
    		],
    		"lastmodified": "2026-12-29T16:06:40Z",
    		"mac": "ENC[AES256_GCM,data:EBx18X/+9cWGHG4iPKMi9zTYOP9neVTiU2KlqtC/OcJjOpdrQZC0/pvimTjlrhGA1TDECO/G3AUKXrqHeiN96fzI4SqQ/YcmkgJu4c8iYaUpqQqq9TTF8vjqnLyIW1jB7oEcRJx3Q0Q34zw4vg/2VnZ6Dg4pkP37ZGGV4n7hy00=,iv:ej1ocg2UmE1EQhRy2R/TMMmTkFLd+yAT/jmB9/WXSrU=,tag:HiQYZyR8aLxiUtZeBvnVLw==,type:str]",
    		"unencrypted_suffix": "_unencrypted",
    		"version": "3.13.1"
    	}
    }
  data/yaml.enc: |
    k: ENC[AES256_GCM,data:9ImdLr4kE/Lo,iv:DH5zIPxyri8pOSW+x9pIRdu5eyJ4uTgQVOGW8an9Mwk=,tag:/j5TvZ92coDhyTvkgqipPw==,type:str]
    sops:
        age:
            - enc: |
                -----BEGIN AGE ENCRYPTED FILE-----
                YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IFgyNTUxOSBEQ3VxRjBqLzlzWEFQT0Uy
                blQraWpMWmlqa1NqK3VWUlV4bHR4eTdvUVM4CmpEa1JIRkEwZEt0R0c4ZjhpN3Fo
                djh6RjlDR0FiZVpHcGswTzJXUVZvcjQKLS0tIEFtbnpLTm0vakZyeVkyQUhRdkph
                eUdHMi8waG56NFdXU0hZejN1UTRhVWcKu+5EUl6OPvpF2MrtWY573Gd+y6CHJ5Vx
                7E501JlYLhh13U6FUbNvQqcG7mJCzyA1lH/vmhQoeCv6uZ5rgmZaHw==
                -----END AGE ENCRYPTED FILE-----
              recipient: age1q4nnc99c6ntglh4d748x8ecgayg6pgdty2carf85vl3lnart34mqpf6t38
        lastmodified: "2026-12-29T16:06:40Z"
        mac: ENC[AES256_GCM,data:x2M4zIkuj7awFJIIvtW1TwwHaZ4/AVH0uv51FYcCxanVIP5lteIOCvrBB41pWUt0aA1iLmnaEfR8/CqNh4sh1LWCypnSbuDldAubCOdKLf9BBZmmcwZYAXOJ9b1sdmsjoeMUlFeN85LER4apJWRmzz7kiSYLGFb0JOrrLF8svS4=,iv:uXZMa4gYtStcq5HpB9dnzvXpbDjsFC1tp9uvN/znhDY=,tag:y8Gwr4x0b9pMDMIfOhvoZg==,type:str]
        unencrypted_suffix: _unencrypted
        version: 3.13.1
  data/json.enc: |
    {
    	"k": "ENC[AES256_GCM,data:FJ8jf1MswrvM,iv:oKOrKsXIWMZOg8V+B6U9N3lQCCMelhchp7NJ3z97C/A=,tag:nT2BnMK92wtJW1ZHB25oeA==,type:str]",
    	"sops": {
    		"age": [
    			{
    				"enc": "-----BEGIN AGE ENCRYPTED FILE-----\nYWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IFgyNTUxOSA5OVhialFOZHA2dW0xZndD\nTUtKc3IvM0ppS0hpWWhZY2FVUTNVeERHZ1MwCmNLUnFzVWtXUUx3ajJwSHhuUHlo\nSWtyZWRqNHNocGZxZkVhNklhQmlLOXcKLS0tIE9GV2xFQWh3d2IwQ1RJNVZSamx0\nVDcrS3BXZkE1bDRrYWFsTnBDajFkWm8KmEsRZlP5NG23kuNOvEKmBWvwZDjL8Nqh\nCzvJEgKZOXiZ15DECgZ4vH13TvICYBQVgAsHQ/mTyKQZXqm9xEPUMQ==\n-----END AGE ENCRYPTED FILE-----\n",
    				"recipient": "age1q4nnc99c6ntglh4d748x8ecgayg6pgdty2carf85vl3lnart34mqpf6t38"
    			}
    		],
    		"lastmodified": "2026-12-29T16:06:40Z",
    		"mac": "ENC[AES256_GCM,data:EBx18X/+9cWGHG4iPKMi9zTYOP9neVTiU2KlqtC/OcJjOpdrQZC0/pvimTjlrhGA1TDECO/G3AUKXrqHeiN96fzI4SqQ/YcmkgJu4c8iYaUpqQqq9TTF8vjqnLyIW1jB7oEcRJx3Q0Q34zw4vg/2VnZ6Dg4pkP37ZGGV4n7hy00=,iv:ej1ocg2UmE1EQhRy2R/TMMmTkFLd+yAT/jmB9/WXSrU=,tag:HiQYZyR8aLxiUtZeBvnVLw==,type:str]",
    		"unencrypted_suffix": "_unencrypted",
    		"version": "3.13.1"
    	}
    }
  data/ini.enc: |
    [k]
    name = ENC[AES256_GCM,data:Bkx1YqaLYRA=,iv:iZKCvj1jZv6tv+pHXyEeM6NYgFWKPjm+JSG6T2KYQN4=,tag:Km+bvyt2xcaMK98xuEURkA==,type:str]

    [sops]
    age__list_0__map_enc       = """-----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IFgyNTUxOSBwT3dBR2NSejZMc0plUmMy
    d2JUUkgwQndzRDU2d0RjV2ZpRHAzNURYelNRCnFlc1o3RFNxU1A0c3gyRFo4Wm91
    aUFqWFhEN2ZURzFseUpDM3BKeUNaS1kKLS0tIDhybnRDa2YySWR5VnNxazVzeS9J
    dk9wNUUxMXFSaXhPUHUwN1A2U3M5S28KKY/yYW79sGGbvNIlvLwWpr0swsloPO8u
    wRKinkRpnI/aQBB+kVAHnPn/2WHf3Hz8n/O+LcMmlydkP0i9v7c6Dw==
    -----END AGE ENCRYPTED FILE-----
    """
    age__list_0__map_recipient = age1q4nnc99c6ntglh4d748x8ecgayg6pgdty2carf85vl3lnart34mqpf6t38
    lastmodified               = 2026-12-29T16:06:40Z
    mac                        = ENC[AES256_GCM,data:hU1FAc1IgpOWy7+f3guX3f1l0rES7ts67vOodquqoniNT+Seomr2cvcBV1rkl8BEQfICOjICyGT1Mgi26XHSfptH11oe3z+Hrvn/h9GZIY07n4hC0gLPlnSRF8fiDIo9rbFzTeQvd22xrnX4d8tczEvtrYb7aIK2zJ5We3EIseE=,iv:9j+5FFuxJ8Bi9i7REsC8LEjZ0UdzzkAXT12CbAoVoog=,tag:kKMXTNwgqTaPceXH8w4kdA==,type:str]
    unencrypted_suffix         = _unencrypted
    version                    = 3.13.1
  data/env.enc: |
    k=ENC[AES256_GCM,data:q//ArYcE7LvWmnU=,iv:VSUGRN/Ejj4hwx0D++oYpLF0ebRolK3zlOlLaipf6ck=,tag:3/1dh67wWfs+x66XqP4OHw==,type:str]
    sops_age__list_0__map_enc=-----BEGIN AGE ENCRYPTED FILE-----\nYWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IFgyNTUxOSBnU1o5a1F6QytRUTFDRzkx\ncWZlVWxENFNJSXpXbUtVVnpTMXZ5eC9FY1NnCk1TRWFYYVFja2sxcnpXMXRwYjJx\nUW1WekhhV1diK1lMY2o2U0J3V09JMUkKLS0tIFdkcWVLTFpoTGhUQS9lMW1WUjJI\nZGxhSHJnOVY2N2FSQXdGVStmYzNvQ2MKYNOrqKCeU9J1JVMUB2DHbw4+h7odpml2\nnbfGto6H794A+HQG6+kEIIxfqixY1G61lwefATB7TNSoYle1MI950A==\n-----END AGE ENCRYPTED FILE-----\n
    sops_age__list_0__map_recipient=age1q4nnc99c6ntglh4d748x8ecgayg6pgdty2carf85vl3lnart34mqpf6t38
    sops_lastmodified=2026-12-29T16:06:40Z
    sops_mac=ENC[AES256_GCM,data:RVreScoeCoE1KIF5mpgfudA53ArhmRLAoOle2p1JjBC1kvG5DQ1/nQTAcgvqeV7uWOGWhlS1OY43DfmCwdI6dGVgKVVOdM4aJuEkbQs5HYa2i6qAID2YMztIAUCvG7cpCEnY2+zeOV7Jsj+VZbQZN7WN5em7+xnhaDBQ0FhY8/M=,iv:PZmOgRPqU39Yok80oEZCyvU+Z6h1unODhBcLJXfj+MQ=,tag:0rQndMAlcHPvAm0Dd4wd0g==,type:str]
    sops_unencrypted_suffix=_unencrypted
    sops_version=3.13.1
  age.key: |
    AGE-SECRET-KEY-18ND6TGGPP08SYVGCYNPDEMMJTX8NQ0NNAJHCU3V9PPDFWJ8YH7CQGKL7KX
queries:
  - {name: sops_data, args: [k, --hiera_config, <root>/sops_data.yaml], env: {SOPS_AGE_KEY_FILE: <root>/age.key}, expect: error,
     puppet: {contains: "function named 'sops_data'"}, ours: {outcome: found, output: '"from-yaml"', needs: [sops]}}
  - {name: sops, args: [k, --hiera_config, <root>/sops.yaml], env: {SOPS_AGE_KEY_FILE: <root>/age.key}, expect: error,
     puppet: {contains: "function named 'sops'"}, ours: {outcome: found, output: '"from-json"', needs: [sops]}}
  - {name: sops_yaml, args: [k, --hiera_config, <root>/sops_yaml.yaml], env: {SOPS_AGE_KEY_FILE: <root>/age.key}, expect: error,
     puppet: {contains: "function named 'sops_yaml'"}, ours: {outcome: found, output: '"from-yaml"', needs: [sops]}}
  - {name: sops_json, args: [k, --hiera_config, <root>/sops_json.yaml], env: {SOPS_AGE_KEY_FILE: <root>/age.key}, expect: error,
     puppet: {contains: "function named 'sops_json'"}, ours: {outcome: found, output: '"from-json"', needs: [sops]}}
  - {name: sops_ini, args: [k, --hiera_config, <root>/sops_ini.yaml], env: {SOPS_AGE_KEY_FILE: <root>/age.key}, expect: error,
     puppet: {contains: "function named 'sops_ini'"}, ours: {outcome: found, output: '{"name":"from-ini"}', needs: [sops]}}
  - {name: sops_dotenv, args: [k, --hiera_config, <root>/sops_dotenv.yaml], env: {SOPS_AGE_KEY_FILE: <root>/age.key}, expect: error,
     puppet: {contains: "function named 'sops_dotenv'"}, ours: {outcome: found, output: '"from-dotenv"', needs: [sops]}}
  - {name: no-key-despite-a-default, args: [k, --hiera_config, <root>/sops_data.yaml, --default, fallback], expect: error,
     puppet: {contains: "function named 'sops_data'"}, ours: {outcome: error, contains: 'Failed to get the data key', needs: [sops]}}
