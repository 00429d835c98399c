format: 1
about: Only true, false and null in lower case are keywords, and they end a token even inside a word.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: one file for each query, datadir: environments, path: "%{environment}/case.conf", data_hash: hocon_data}
      - {name: common, path: common.conf, data_hash: hocon_data}
  data/common.conf: |
    is-true = true
    is-false = false
    is-null = null
    capital = True
    yes-word = yes
    off-word = off
    quoted-true = "true"
    prefix = trueish
    null-prefix = nullable
    two-keywords = true false
    keyword-then-number = true1e+2
    in-list = [true, null, false]
  environments/keyword_as_key/case.conf: |
    k { true = 1, null = 2 }
  environments/word_then_number/case.conf: |
    k = a1e+2
queries:
  - {name: is-true, args: [is-true], expect: found}
  - {name: is-false, args: [is-false], expect: found}
  - {name: is-null, args: [is-null], expect: found}
  - {name: capital, args: [capital], expect: found}
  - {name: yes-word, args: [yes-word], expect: found}
  - {name: off-word, args: [off-word], expect: found}
  - {name: quoted-true, args: [quoted-true], expect: found}
  - {name: prefix, args: [prefix], expect: found}
  - {name: null-prefix, args: [null-prefix], expect: found}
  - {name: two-keywords, args: [two-keywords], expect: found}
  - {name: keyword-then-number, args: [keyword-then-number], expect: found}
  - {name: in-list, args: [in-list], expect: found}
  - {name: keyword-as-key, args: [k, --environment, keyword_as_key], expect: found}
  - {name: word-then-number, args: [k, --environment, word_then_number], expect: error}
