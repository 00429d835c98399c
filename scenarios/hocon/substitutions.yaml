format: 1
about: A substitution takes the final value at a path from the root, with its type.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: one file for each query, datadir: environments, path: "%{environment}/case.conf", data_hash: hocon_data}
      - {name: common, path: common.conf, data_hash: hocon_data}
  data/common.conf: |
    "values" { text = word, number = 010, float = 1.50, nothing = null, list = [1], object { a = 1 }, "x.y" = dot, x y = space }
    keeps-type = ${values.number}
    of-null = ${values.nothing}
    of-list = ${values.list}
    of-object = ${values.object}
    quoted-path = ${values."x.y"}
    spaced-path = ${ values.x y }
    forward = ${"later"}
    chained = ${forward}
    "later" = first
    "later" = last
    in-text = ${values.text}-${values.number} ${values.float} ${values.nothing}
    in-list = [${values.text}, { a = ${values.list} }]
    joins-lists = ${values.list} ${values.list} [2]
    extends-object = ${values.object} { b = 2 }
    through-substitution = ${of-object.a}
    through-concatenation = ${extends-object.b}
    sibling { a = 1, b = ${sibling.a} }
    unquoted-value-dropped = [1] ${values.text}
  environments/undefined/case.conf: |
    k = ${nothing}
  environments/undefined_in_another_key/case.conf: |
    j = ${nothing}
    k = 1
  environments/not_relative/case.conf: |
    k { a = 1, b = ${a} }
  environments/into_list/case.conf: |
    l = [1]
    k = ${l.0}
  environments/into_scalar/case.conf: |
    s = 1
    k = ${s.a}
  environments/list_in_text/case.conf: |
    l = [1]
    k = a ${l}
  environments/spaced_word_after_list/case.conf: |
    l = [1]
    k = ${l} word
  environments/empty/case.conf: |
    k = ${}
  environments/unclosed/case.conf: |
    k = ${a
  environments/nested/case.conf: |
    a = b
    b = 1
    k = ${${a}}
  environments/line_break_inside/case.conf: |
    a = 1
    k = ${
    a}
  environments/space_before_question_mark/case.conf: |
    k = ${ ?a}
queries:
  - {name: keeps-type, args: [keeps-type], expect: found}
  - {name: of-null, args: [of-null], expect: found}
  - {name: of-list, args: [of-list], expect: found}
  - {name: of-object, args: [of-object], expect: found}
  - {name: quoted-path, args: [quoted-path], expect: found}
  - {name: spaced-path, args: [spaced-path], expect: found}
  - {name: forward, args: [forward], expect: found}
  - {name: chained, args: [chained], expect: found}
  - {name: in-text, args: [in-text], expect: found}
  - {name: in-list, args: [in-list], expect: found}
  - {name: joins-lists, args: [joins-lists], expect: found}
  - {name: extends-object, args: [extends-object], expect: found}
  - {name: through-substitution, args: [through-substitution], expect: found}
  - {name: through-concatenation, args: [through-concatenation], expect: found}
  - {name: sibling, args: [sibling], expect: found}
  - {name: unquoted-value-dropped, args: [unquoted-value-dropped], expect: found}
  - {name: undefined, args: [k, --environment, undefined], expect: error}
  - {name: undefined-in-another-key, args: [k, --environment, undefined_in_another_key], expect: error}
  - {name: not-relative, args: [k, --environment, not_relative], expect: error}
  - {name: into-list, args: [k, --environment, into_list], expect: error}
  - {name: into-scalar, args: [k, --environment, into_scalar], expect: error}
  - {name: list-in-text, args: [k, --environment, list_in_text], expect: error}
  - {name: spaced-word-after-list, args: [k, --environment, spaced_word_after_list], expect: error}
  - {name: empty, args: [k, --environment, empty], expect: error}
  - {name: unclosed, args: [k, --environment, unclosed], expect: error}
  - {name: nested, args: [k, --environment, nested], expect: error}
  - {name: line-break-inside, args: [k, --environment, line_break_inside], expect: error}
  - {name: space-before-question-mark, args: [k, --environment, space_before_question_mark], expect: error}
