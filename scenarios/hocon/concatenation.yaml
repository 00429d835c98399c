format: 1
about: Adjacent values join if all are text, all lists or all objects; an unquoted word after a list or object is dropped.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: one file for each query, datadir: environments, path: "%{environment}/case.conf", data_hash: hocon_data}
      - {name: common, path: common.conf, data_hash: hocon_data}
  data/common.conf: |
    strings = "a" "b"c
    numbers-as-written = 1.0 010 1e3
    with-null = a null
    lists = [1] [2][3]
    objects = { a = 1, b = 1 } { b = 2 } { c = 3 }
    lists-in-list = [[1] [2], [3]]
    word-after-list = [1] word
    word-after-object = { a = 1 } word
  environments/words_after_list/case.conf: |
    k = [1] word 2
  environments/quoted_after_list/case.conf: |
    k = [1] "word"
  environments/word_before_list/case.conf: |
    k = word [1]
  environments/list_and_object/case.conf: |
    k = [1] { a = 1 }
  environments/numbered_object_and_list/case.conf: |
    k = { 0 = a } [b]
  environments/needs_a_separator/case.conf: |
    k { a = 1 } { b = 2 }
queries:
  - {name: strings, args: [strings], expect: found}
  - {name: numbers-as-written, args: [numbers-as-written], expect: found}
  - {name: with-null, args: [with-null], expect: found}
  - {name: lists, args: [lists], expect: found}
  - {name: objects, args: [objects], expect: found}
  - {name: lists-in-list, args: [lists-in-list], expect: found}
  - {name: word-after-list, args: [word-after-list], expect: found}
  - {name: word-after-object, args: [word-after-object], expect: found}
  - {name: words-after-list, args: [k, --environment, words_after_list], expect: error}
  - {name: quoted-after-list, args: [k, --environment, quoted_after_list], expect: error}
  - {name: word-before-list, args: [k, --environment, word_before_list], expect: error}
  - {name: list-and-object, args: [k, --environment, list_and_object], expect: error}
  - {name: numbered-object-and-list, args: [k, --environment, numbered_object_and_list], expect: error}
  - {name: needs-a-separator, args: [k, --environment, needs_a_separator], expect: error}
