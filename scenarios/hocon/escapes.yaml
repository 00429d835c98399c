format: 1
about: Quoted strings take JSON's escapes, and \u reads its four characters as leniently as Ruby's String#hex.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: one file for each query, datadir: environments, path: "%{environment}/case.conf", data_hash: hocon_data}
      - {name: common, path: common.conf, data_hash: hocon_data}
  data/common.conf: |
    simple = "\" \\ \/ \b \f \n \r \t"
    unicode = "\u00e9\u65E5"
    nul = "a\u0000b"
    not-hexadecimal = "\uZZZZ"
    partly-hexadecimal = "\u41zz"
    with-prefix = "\u0x41"
    with-underscore = "\u4_1z"
    with-space-and-sign = "\u +41"
    swallows-quote = "\u41" x"
    comment-marks = "# //"
    no-substitution = "${simple}"
    empty = ""
  environments/underscore/case.conf: |
    k = "\u005f"
  environments/negative/case.conf: |
    k = "\u-041"
  environments/unknown/case.conf: |
    k = "C:\dir"
  environments/cut_short/case.conf: "k = \"\\u4"
  environments/backslash_at_end/case.conf: "k = \"a\\"
  environments/raw_tab/case.conf: "k = \"a\tb\"\n"
  environments/raw_delete/case.conf: "k = \"a\u007fb\"\n"
  environments/raw_newline/case.conf: |
    k = "a
    b"
  environments/unclosed/case.conf: "k = \"a"
  environments/surrogates_in_another_key/case.conf: |
    other = "\ud83d\ude00"
    k = 1
queries:
  - {name: simple, args: [simple], expect: found}
  - {name: unicode, args: [unicode], expect: found}
  - {name: nul, args: [nul], expect: found}
  - {name: not-hexadecimal, args: [not-hexadecimal], expect: found}
  - {name: partly-hexadecimal, args: [partly-hexadecimal], expect: found}
  - {name: with-prefix, args: [with-prefix], expect: found}
  - {name: with-underscore, args: [with-underscore], expect: found}
  - {name: with-space-and-sign, args: [with-space-and-sign], expect: found}
  - {name: swallows-quote, args: [swallows-quote], expect: found}
  - {name: comment-marks, args: [comment-marks], expect: found}
  - {name: no-substitution, args: [no-substitution], expect: found}
  - {name: empty, args: [empty], expect: found}
  - {name: underscore, args: [k, --environment, underscore], expect: error}
  - {name: negative, args: [k, --environment, negative], expect: error}
  - {name: unknown, args: [k, --environment, unknown], expect: error}
  - {name: cut-short, args: [k, --environment, cut_short], expect: error}
  - {name: backslash-at-end, args: [k, --environment, backslash_at_end], expect: error}
  - {name: raw-tab, args: [k, --environment, raw_tab], expect: error}
  - {name: raw-delete, args: [k, --environment, raw_delete], expect: error}
  - {name: raw-newline, args: [k, --environment, raw_newline], expect: error}
  - {name: unclosed, args: [k, --environment, unclosed], expect: error}
  - {name: surrogates-in-another-key, args: [k, --environment, surrogates_in_another_key], expect: found}
