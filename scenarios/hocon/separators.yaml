format: 1
about: Fields and elements end at a comma or a line break, and only an object may follow its key directly.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: one file for each query, datadir: environments, path: "%{environment}/case.conf", data_hash: hocon_data}
      - {name: common, path: common.conf, data_hash: hocon_data}
  data/common.conf: |
    colon : 1
    no-separator { a = 1 }
    one-line { a = 1, b : 2 }
    trailing-comma { a = [1, 2,], }
    line-breaks = [
      1
      2

      , 3
    ]
    spaces-do-not-separate = [1 2, 3]
    empty-containers = [[], {}]
    comments = [ # first
      1 // second
      # third
    ]
  environments/break_around_separator/case.conf: |
    k
    =

    1
  environments/break_before_brace/case.conf: |
    k # comment
    { a = 1 }
  environments/no_value/case.conf: |
    k =
  environments/no_separator_before_list/case.conf: |
    k [1]
  environments/key_alone/case.conf: |
    k
  environments/two_on_a_line/case.conf: |
    j = 1 k = 2
  environments/two_commas/case.conf: |
    j = 1,, k = 2
  environments/leading_comma/case.conf: |
    k = [,1]
  environments/comma_alone/case.conf: |
    k {,}
  environments/unclosed_list/case.conf: |
    k = [1
  environments/unclosed_object/case.conf: |
    k { a = 1
  environments/wrong_closer/case.conf: |
    k = [1}
  environments/stray_brace/case.conf: |
    k = 1 }
  environments/block_comment/case.conf: |
    /* c */
    k = 1
queries:
  - {name: colon, args: [colon], expect: found}
  - {name: no-separator, args: [no-separator], expect: found}
  - {name: one-line, args: [one-line], expect: found}
  - {name: trailing-comma, args: [trailing-comma], expect: found}
  - {name: line-breaks, args: [line-breaks], expect: found}
  - {name: spaces-do-not-separate, args: [spaces-do-not-separate], expect: found}
  - {name: empty-containers, args: [empty-containers], expect: found}
  - {name: comments, args: [comments], expect: found}
  - {name: break-around-separator, args: [k, --environment, break_around_separator], expect: found}
  - {name: break-before-brace, args: [k, --environment, break_before_brace], expect: found}
  - {name: no-value, args: [k, --environment, no_value], expect: error}
  - {name: no-separator-before-list, args: [k, --environment, no_separator_before_list], expect: error}
  - {name: key-alone, args: [k, --environment, key_alone], expect: error}
  - {name: two-on-a-line, args: [k, --environment, two_on_a_line], expect: error}
  - {name: two-commas, args: [k, --environment, two_commas], expect: error}
  - {name: leading-comma, args: [k, --environment, leading_comma], expect: error}
  - {name: comma-alone, args: [k, --environment, comma_alone], expect: error}
  - {name: unclosed-list, args: [k, --environment, unclosed_list], expect: error}
  - {name: unclosed-object, args: [k, --environment, unclosed_object], expect: error}
  - {name: wrong-closer, args: [k, --environment, wrong_closer], expect: error}
  - {name: stray-brace, args: [k, --environment, stray_brace], expect: error}
  - {name: block-comment, args: [k, --environment, block_comment], expect: error}
