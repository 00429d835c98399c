format: 1
about: A string that would read back as another type is single-quoted.
args: [--render-as, yaml]
files:
  data/common.yaml: |
    boolean: "yes"
    mixed-case-boolean: "oFF"
    null-word: "Null"
    letter-y: "y"
    letter-n: "n"
    capital-y: "Y"
    integer: "12"
    octal: "0644"
    bad-octal: "089"
    bad-octal-with-text: "08:00 daily"
    hexadecimal: "0x1f"
    separators: "1,000"
    float: "1.10"
    unsigned-exponent: "1e3"
    version: "1.2.3"
    sexagesimal: "22:22"
    past-sexagesimal: "80:80"
    merge-key: "<<"
    merge-key-as-key: {!!str <<: 1}
    number-without-digits: "0x_"
queries:
  - {name: boolean, args: [boolean], expect: found}
  - {name: mixed-case-boolean, args: [mixed-case-boolean], expect: found}
  - {name: null-word, args: [null-word], expect: found}
  - {name: letter-y, args: [letter-y], expect: found}
  - {name: letter-n, args: [letter-n], expect: found}
  - {name: capital-y, args: [capital-y], expect: found}
  - {name: integer, args: [integer], expect: found}
  - {name: octal, args: [octal], expect: found}
  - {name: bad-octal, args: [bad-octal], expect: found}
  - {name: bad-octal-with-text, args: [bad-octal-with-text], expect: found}
  - {name: hexadecimal, args: [hexadecimal], expect: found}
  - {name: separators, args: [separators], expect: found}
  - {name: float, args: [float], expect: found}
  - {name: unsigned-exponent, args: [unsigned-exponent], expect: found}
  - {name: version, args: [version], expect: found}
  - {name: sexagesimal, args: [sexagesimal], expect: found}
  - {name: past-sexagesimal, args: [past-sexagesimal], expect: found}
  - {name: merge-key, args: [merge-key], expect: found}
  - {name: merge-key-as-key, args: [merge-key-as-key], expect: found}
  - {name: number-without-digits, args: [number-without-digits], expect: error}
