format: 1
about: The binary tag decodes base64 leniently.
files:
  data/common.yaml: |
    text: !!binary aGVsbG8=
    local-tag: !binary aGk=
    block: !!binary |
      aGVs
      bG8=
    no-padding: !!binary aGk
    stray-characters: !!binary "a*G-k"
    stops-at-padding: !!binary aA==aGk=
    early-padding-is-skipped: !!binary a=Gk
    lone-symbol: !!binary a
    utf-8: !!binary Y2Fmw6k=
    as-key: {!!binary YQ==: 1, a: 2}
queries:
  - {name: text, args: [text], expect: found}
  - {name: local-tag, args: [local-tag], expect: found}
  - {name: block, args: [block], expect: found}
  - {name: no-padding, args: [no-padding], expect: found}
  - {name: stray-characters, args: [stray-characters], expect: found}
  - {name: stops-at-padding, args: [stops-at-padding], expect: found}
  - {name: early-padding-is-skipped, args: [early-padding-is-skipped], expect: found}
  - {name: lone-symbol, args: [lone-symbol], expect: found}
  - {name: utf-8, args: [utf-8], expect: found,
     oracles: {jruby: {expect: error, deviation: jruby-odd-input, ours: {outcome: found, output: "\"caf\u00e9\""}}}}
  - {name: as-key, args: [as-key], expect: found}
