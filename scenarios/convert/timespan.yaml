format: 1
about: >-
  Timespan takes seconds, fields, or a string in one of eight default formats. Its text drops a fraction's leading
  zeros.
files:
  data/common.yaml: |
    lookup_options:
      seconds: {convert_to: Timespan}
      negative_real: {convert_to: Timespan}
      small_fraction: {convert_to: Timespan}
      infinite: {convert_to: Timespan}
      huge: {convert_to: Timespan}
      in_full: {convert_to: Timespan}
      hours: {convert_to: Timespan}
      minutes_with_fraction: {convert_to: Timespan}
      minutes_and_seconds: {convert_to: Timespan}
      days_and_minutes: {convert_to: Timespan}
      negative_text: {convert_to: Timespan}
      overflowing_field: {convert_to: Timespan}
      unit: {convert_to: Timespan}
      fields: {convert_to: [Timespan, 2, 3, 4]}
      all_fields: {convert_to: [Timespan, 0, 0, 0, 500, 6, 7]}
      three_fields: {convert_to: [Timespan, 2, 3]}
      named_fields: {convert_to: Timespan}
      real_field: {convert_to: Timespan}
      format: {convert_to: [Timespan, '%Hh %Mm']}
      second_format: {convert_to: [Timespan, ['%H:%M', '%M']]}
      named_format: {convert_to: Timespan}
      fixed_widths: {convert_to: [Timespan, '%2H%2M']}
      blank_padding: {convert_to: [Timespan, '%_H:%_2M']}
      no_padding: {convert_to: [Timespan, '%-3M%%']}
      fraction_alone: {convert_to: [Timespan, '%L']}
      unknown_directive: {convert_to: [Timespan, '%Y']}
      text_does_not_fit: {convert_to: [Timespan, '%H:%M']}
      beyond_bounds: {convert_to: 'Timespan[0, 60]'}
    seconds: 90061
    negative_real: -1.5
    small_fraction: 0.05
    infinite: .inf
    huge: 99999999999999999999
    in_full: "1-02:03:04.5"
    hours: "100:00:00"
    minutes_with_fraction: "3:04.25"
    minutes_and_seconds: "3:04"
    days_and_minutes: "1-2:3"
    negative_text: "-90"
    overflowing_field: "0:99:99"
    unit: 90s
    fields: 1
    all_fields: 0
    three_fields: 1
    named_fields: {hours: 36, minutes: -30, negative: true}
    real_field: {hours: 1.5}
    format: 26h 5m
    second_format: "75"
    named_format: {string: "1.5", format: '%S.%L'}
    fixed_widths: "0130"
    blank_padding: " 1: 5"
    no_padding: "5%"
    fraction_alone: "500"
    unknown_directive: "1"
    text_does_not_fit: "1"
    beyond_bounds: 61
queries:
  - {name: seconds, args: [seconds], expect: found}
  - {name: negative-real, args: [negative_real], expect: found}
  - {name: small-fraction, args: [small_fraction], expect: found}
  - {name: infinite, args: [infinite], expect: error}
  - {name: huge, args: [huge], expect: found}
  - {name: in-full, args: [in_full], expect: found}
  - {name: hours, args: [hours], expect: found}
  - {name: minutes-with-fraction, args: [minutes_with_fraction], expect: found}
  - {name: minutes-and-seconds, args: [minutes_and_seconds], expect: error}
  - {name: days-and-minutes, args: [days_and_minutes], expect: found}
  - {name: negative-text, args: [negative_text], expect: found}
  - {name: overflowing-field, args: [overflowing_field], expect: found}
  - {name: unit, args: [unit], expect: error}
  - {name: fields, args: [fields], expect: found}
  - {name: all-fields, args: [all_fields], expect: found}
  - {name: three-fields, args: [three_fields], expect: error}
  - {name: named-fields, args: [named_fields], expect: found}
  - {name: real-field, args: [real_field], expect: error}
  - {name: format, args: [format], expect: found}
  - {name: second-format, args: [second_format], expect: found}
  - {name: named-format, args: [named_format], expect: found}
  - {name: fixed-widths, args: [fixed_widths], expect: found}
  - {name: blank-padding, args: [blank_padding], expect: found}
  - {name: no-padding, args: [no_padding], expect: found}
  - {name: fraction-alone, args: [fraction_alone], expect: error}
  - {name: unknown-directive, args: [unknown_directive], expect: error}
  - {name: text-does-not-fit, args: [text_does_not_fit], expect: error}
  - {name: beyond-bounds, args: [beyond_bounds], expect: error}
