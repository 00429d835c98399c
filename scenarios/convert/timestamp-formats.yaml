format: 1
about: A Timestamp's format is read as Ruby's strptime reads it, but only the calendar date and the time of day count.
files:
  data/common.yaml: |
    lookup_options:
      day_first: {convert_to: [Timestamp, '%d/%m/%Y']}
      no_separators: {convert_to: [Timestamp, '%Y%m%d%H%M%S%L']}
      names: {convert_to: [Timestamp, '%A, %e %B %Y']}
      unknown_month: {convert_to: [Timestamp, '%b %Y']}
      short_year_this_century: {convert_to: [Timestamp, '%D']}
      short_year_last_century: {convert_to: [Timestamp, '%y']}
      century: {convert_to: [Timestamp, '%C %y']}
      century_adds_to_a_full_year: {convert_to: [Timestamp, '%C %Y']}
      twelve_hours: {convert_to: [Timestamp, '%F %r']}
      afternoon: {convert_to: [Timestamp, '%F %I%p']}
      afternoon_without_an_hour: {convert_to: [Timestamp, '%F %p']}
      c_library: {convert_to: [Timestamp, '%c']}
      modifiers: {convert_to: [Timestamp, '%EY %Om %:z']}
      day_of_year_is_dropped: {convert_to: [Timestamp, '%Y %j']}
      week_is_dropped: {convert_to: [Timestamp, '%Y %G %g %V']}
      epoch_gives_no_year: {convert_to: [Timestamp, '%s']}
      percent_and_unknown_letter: {convert_to: [Timestamp, '%Y%%%q']}
      blank_directive_at_the_end: {convert_to: [Timestamp, '%Y%n']}
      text_left_over: {convert_to: [Timestamp, '%Y']}
      second_format: {convert_to: [Timestamp, ['%F', '%Y']]}
      with_zone: {convert_to: [Timestamp, '%F', '-03:00']}
    day_first: 2/1/2020
    no_separators: "20200102030405678"
    names: monday,  2 JAN 2020
    unknown_month: Foo 2020
    short_year_this_century: 01/02/68
    short_year_last_century: "69"
    century: 18 05
    century_adds_to_a_full_year: 01 2020
    twelve_hours: 2020-01-02 12:04:05 a.m.
    afternoon: 2020-01-02 3PM
    afternoon_without_an_hour: 2020-01-02 PM
    c_library: Thu Jan  2 03:04:05 2020
    modifiers: 2020 02 +01:00
    day_of_year_is_dropped: 2020 100
    week_is_dropped: 2020 2019 19 30
    epoch_gives_no_year: "1577934245"
    percent_and_unknown_letter: 2020%%q
    blank_directive_at_the_end: "2020"
    text_left_over: 2020 AD
    second_format: "2020"
    with_zone: "2020-01-02"
queries:
  - {name: day-first, args: [day_first], expect: found}
  - {name: no-separators, args: [no_separators], expect: found}
  - {name: names, args: [names], expect: found}
  - {name: unknown-month, args: [unknown_month], expect: error}
  - {name: short-year-this-century, args: [short_year_this_century], expect: found}
  - {name: short-year-last-century, args: [short_year_last_century], expect: found}
  - {name: century, args: [century], expect: found}
  - {name: century-adds-to-a-full-year, args: [century_adds_to_a_full_year], expect: found}
  - {name: twelve-hours, args: [twelve_hours], expect: found}
  - {name: afternoon, args: [afternoon], expect: found}
  - {name: afternoon-without-an-hour, args: [afternoon_without_an_hour], expect: found}
  - {name: c-library, args: [c_library], expect: found}
  - {name: modifiers, args: [modifiers], expect: found}
  - {name: day-of-year-is-dropped, args: [day_of_year_is_dropped], expect: found}
  - {name: week-is-dropped, args: [week_is_dropped], expect: found}
  - {name: epoch-gives-no-year, args: [epoch_gives_no_year], expect: error}
  - {name: percent-and-unknown-letter, args: [percent_and_unknown_letter], expect: found}
  - {name: blank-directive-at-the-end, args: [blank_directive_at_the_end], expect: error,
     oracles: {jruby: {expect: found, deviation: jruby-number-and-time-text, puppet: {output: '"2020-01-01T00:00:00.000000000 UTC"'}, ours: {outcome: error, contains: 'the string does not fit the format'}}}}
  - {name: text-left-over, args: [text_left_over], expect: error}
  - {name: second-format, args: [second_format], expect: found}
  - {name: with-zone, args: [with_zone], expect: found}
