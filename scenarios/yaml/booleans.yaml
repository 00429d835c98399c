format: 1
about: Six words are booleans in any mix of cases, but single letters are not.
files:
  data/common.yaml: |
    true-word: true
    false-word: false
    yes-word: yes
    no-word: no
    on-word: on
    off-word: off
    capitalised: True
    upper-case: OFF
    mixed-case: yEs
    letter-y: y
    letter-n: N
    letter-t: t
    longer-word: yess
    quoted: "true"
    single-quoted: 'no'
    country-codes: [SE, NO, DK]
    long-s: yeſ
    long-s-in-false: falſe
    ligature: oﬀ
    with-comment: on # enabled
    two-words: no way
queries:
  - {name: true-word, args: [true-word], expect: found}
  - {name: false-word, args: [false-word], expect: found}
  - {name: yes-word, args: [yes-word], expect: found}
  - {name: no-word, args: [no-word], expect: found}
  - {name: on-word, args: [on-word], expect: found}
  - {name: off-word, args: [off-word], expect: found}
  - {name: capitalised, args: [capitalised], expect: found}
  - {name: upper-case, args: [upper-case], expect: found}
  - {name: mixed-case, args: [mixed-case], expect: found}
  - {name: letter-y, args: [letter-y], expect: found}
  - {name: letter-n, args: [letter-n], expect: found}
  - {name: letter-t, args: [letter-t], expect: found}
  - {name: longer-word, args: [longer-word], expect: found}
  - {name: quoted, args: [quoted], expect: found}
  - {name: single-quoted, args: [single-quoted], expect: found}
  - {name: country-codes, args: [country-codes], expect: found}
  - {name: long-s, args: [long-s], expect: found}
  - {name: long-s-in-false, args: [long-s-in-false], expect: found}
  - {name: ligature, args: [ligature], expect: found}
  - {name: with-comment, args: [with-comment], expect: found}
  - {name: two-words, args: [two-words], expect: found}
