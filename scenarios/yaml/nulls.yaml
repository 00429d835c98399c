format: 1
about: A tilde, the word null in any case and nothing at all are undef, and count as found.
files:
  data/common.yaml: |
    tilde: ~
    word: null
    capitalised: Null
    mixed-case: nULL
    nothing:
    nil-word: nil
    none-word: None
    undef-word: undef
    two-tildes: ~~
    quoted-tilde: "~"
    quoted-empty: ""
    in-a-list:
      -
      - ~
    in-a-flow-mapping: {a, b: }
queries:
  - {name: tilde, args: [tilde], expect: found}
  - {name: word, args: [word], expect: found}
  - {name: capitalised, args: [capitalised], expect: found}
  - {name: mixed-case, args: [mixed-case], expect: found}
  - {name: nothing, args: [nothing], expect: found}
  - {name: nil-word, args: [nil-word], expect: found}
  - {name: none-word, args: [none-word], expect: found}
  - {name: undef-word, args: [undef-word], expect: found}
  - {name: two-tildes, args: [two-tildes], expect: found}
  - {name: quoted-tilde, args: [quoted-tilde], expect: found}
  - {name: quoted-empty, args: [quoted-empty], expect: found}
  - {name: in-a-list, args: [in-a-list], expect: found}
  - {name: in-a-flow-mapping, args: [in-a-flow-mapping], expect: found}
