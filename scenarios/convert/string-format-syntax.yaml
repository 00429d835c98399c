format: 1
about: A format is one directive, with each flag at most once and at most one delimiter.
files:
  data/common.yaml: |
    lookup_options:
      no_percent: {convert_to: [String, d]}
      empty: {convert_to: [String, '']}
      text_before: {convert_to: [String, 'n=%d']}
      text_after: {convert_to: [String, '%d items']}
      repeated_flag: {convert_to: [String, '%--5d']}
      two_delimiters: {convert_to: [String, '%[(a']}
      delimiter_for_a_number: {convert_to: [String, '%(d']}
      star_width: {convert_to: [String, '%*d']}
      no_digits_of_precision: {convert_to: [String, '%.f']}
      other_lines: {convert_to: [String, "100%%\n%d\nend"]}
      directive_on_another_line: {convert_to: [String, "%d\n%d"]}
      number_as_format: {convert_to: [String, 5]}
      two_formats: {convert_to: [String, '%d', '%d']}
    no_percent: 1
    empty: 1
    text_before: 1
    text_after: 1
    repeated_flag: 1
    two_delimiters: [1]
    delimiter_for_a_number: 1
    star_width: 1
    no_digits_of_precision: 1.5
    other_lines: 1
    directive_on_another_line: 1
    number_as_format: 1
    two_formats: 1
queries:
  - {name: no-percent, args: [no_percent], expect: error}
  - {name: empty, args: [empty], expect: error}
  - {name: text-before, args: [text_before], expect: error}
  - {name: text-after, args: [text_after], expect: error}
  - {name: repeated-flag, args: [repeated_flag], expect: error}
  - {name: two-delimiters, args: [two_delimiters], expect: error}
  - {name: delimiter-for-a-number, args: [delimiter_for_a_number], expect: error}
  - {name: star-width, args: [star_width], expect: error}
  - {name: no-digits-of-precision, args: [no_digits_of_precision], expect: error}
  - {name: other-lines, args: [other_lines], expect: found}
  - {name: directive-on-another-line, args: [directive_on_another_line], expect: error}
  - {name: number-as-format, args: [number_as_format], expect: error}
  - {name: two-formats, args: [two_formats], expect: error}
