format: 1
about: Timestamp takes seconds since 1970 or an ISO 8601 string, in UTC unless it names a zone.
files:
  data/common.yaml: |
    lookup_options:
      seconds: {convert_to: Timestamp}
      before_1970: {convert_to: Timestamp}
      far_future: {convert_to: Timestamp}
      date: {convert_to: Timestamp}
      date_and_time: {convert_to: Timestamp}
      blank_and_fraction: {convert_to: Timestamp}
      zulu: {convert_to: Timestamp}
      offset: {convert_to: Timestamp}
      compact_offset: {convert_to: Timestamp}
      offset_with_seconds: {convert_to: Timestamp}
      fractional_offset: {convert_to: Timestamp}
      abbreviation: {convert_to: Timestamp}
      zone_in_words: {convert_to: Timestamp}
      unknown_zone: {convert_to: Timestamp}
      offset_too_large: {convert_to: Timestamp}
      day_overflows: {convert_to: Timestamp}
      leap_second: {convert_to: Timestamp}
      end_of_day: {convert_to: Timestamp}
      after_end_of_day: {convert_to: Timestamp}
      negative_year: {convert_to: Timestamp}
      month_thirteen: {convert_to: Timestamp}
      no_seconds: {convert_to: Timestamp}
      named_zone: {convert_to: Timestamp}
      two_zones: {convert_to: Timestamp}
      region: {convert_to: Timestamp}
      beyond_bounds: {convert_to: 'Timestamp[''2021-01-01'']'}
    seconds: 1577934245
    before_1970: -1.5
    far_future: 1000000000000
    date: "2020-01-02"
    date_and_time: "2020-01-02T03:04:05"
    blank_and_fraction: "2020-01-02 03:04:05.123456789123"
    zulu: "2020-01-02T03:04:05Z"
    offset: "2020-01-02T03:04:05+05:30"
    compact_offset: "2020-01-02 03:04:05 -0800"
    offset_with_seconds: "2020-01-02 GMT+1:02:03"
    fractional_offset: "2020-01-02 +5.5"
    abbreviation: "2020-01-02 03:04:05 CEST"
    zone_in_words: "2020-01-02 Eastern Daylight Time"
    unknown_zone: "2020-01-02 XYZ"
    offset_too_large: "2020-01-02 +25:00"
    day_overflows: "2021-02-30"
    leap_second: "2016-12-31T23:59:60"
    end_of_day: "2020-01-02T24:00:00"
    after_end_of_day: "2020-01-02T24:00:01"
    negative_year: "-0044-03-15"
    month_thirteen: "2020-13-01"
    no_seconds: "2020-01-02T03:04"
    named_zone: {string: "2020-01-02", timezone: CET}
    two_zones: {string: "2020-01-02 UTC", timezone: CET}
    region: {string: "2020-01-02", timezone: Europe/Berlin}
    beyond_bounds: "2020-01-02"
queries:
  - {name: seconds, args: [seconds], expect: found}
  - {name: before-1970, args: [before_1970], expect: found}
  - {name: far-future, args: [far_future], expect: found}
  - {name: date, args: [date], expect: found}
  - {name: date-and-time, args: [date_and_time], expect: found}
  - {name: blank-and-fraction, args: [blank_and_fraction], expect: found}
  - {name: zulu, args: [zulu], expect: found}
  - {name: offset, args: [offset], expect: found}
  - {name: compact-offset, args: [compact_offset], expect: found}
  - {name: offset-with-seconds, args: [offset_with_seconds], expect: found}
  - {name: fractional-offset, args: [fractional_offset], expect: found}
  - {name: abbreviation, args: [abbreviation], expect: found}
  - {name: zone-in-words, args: [zone_in_words], expect: found}
  - {name: unknown-zone, args: [unknown_zone], expect: error}
  - {name: offset-too-large, args: [offset_too_large], expect: error,
     oracles: {jruby: {expect: found, deviation: jruby-number-and-time-text, puppet: {output: '"2019-12-31T23:00:00.000000000 UTC"'}, ours: {outcome: error, contains: 'the time zone is not known'}}}}
  - {name: day-overflows, args: [day_overflows], expect: found}
  - {name: leap-second, args: [leap_second], expect: found}
  - {name: end-of-day, args: [end_of_day], expect: found}
  - {name: after-end-of-day, args: [after_end_of_day], expect: error}
  - {name: negative-year, args: [negative_year], expect: found}
  - {name: month-thirteen, args: [month_thirteen], expect: error}
  - {name: no-seconds, args: [no_seconds], expect: error}
  - {name: named-zone, args: [named_zone], expect: found}
  - {name: two-zones, args: [two_zones], expect: error}
  - {name: region, args: [region], expect: error}
  - {name: beyond-bounds, args: [beyond_bounds], expect: error}
