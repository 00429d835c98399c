format: 1
about: Plain text shaped like a date or time fails the file, even if there is no such day. Printed as YAML, its quotes tell whether there is.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: one file for each query, datadir: environments, path: "%{environment}/case.yaml"}
  environments/day_zero/case.yaml: "k: 2024-01-00\n"
  environments/day_32/case.yaml: "k: 2024-12-32\n"
  environments/short_year/case.yaml: "k: 224-01-01\n"
  environments/time_month_13/case.yaml: "k: 2024-13-01 01:02:03\n"
  environments/no_seconds/case.yaml: "k: 2024-01-01 01:02\n"
  environments/zone_without_sign/case.yaml: "k: 2024-01-01 01:02:03 05:00\n"
  environments/zone_three_digits/case.yaml: "k: 2024-01-01 01:02:03 +130\n"
  environments/zone_short_minutes/case.yaml: "k: 2024-01-01 01:02:03 +01:3\n"
  environments/zone_then_text/case.yaml: "k: 2024-01-01 01:02:03 +01:00x\n"
  environments/zone_sign_alone/case.yaml: "k: 2024-01-01 01:02:03 +\n"
  environments/production/case.yaml: |
    k:
      day_zero: "2024-01-00"
      month_zero: "2024-00-10"
      first_day: "2024-01-01"
      last_day: "2024-12-31"
      day_32: "2024-12-32"
      leap_day: "2024-02-29"
      common_year: "2023-02-29"
      century: "1900-02-29"
      fourth_century: "2000-02-29"
      short_month: "2024-04-31"
      short_year: "224-01-01"
      time_day_zero: "2024-01-00 01:02:03"
      time_month_zero: "2024-00-01 01:02:03"
      time_month_13: "2024-13-01 01:02:03"
      time_last_day: "2024-12-31 23:59:60"
      time_first_day: "2024-01-01 00:00:00"
      time_day_32: "2024-01-32 01:02:03"
      end_of_day: "2024-01-01 24:00:00"
      past_end_of_day: "2024-01-01 24:00:01"
      past_end_minute: "2024-01-01 24:01:00"
      hour_25: "2024-01-01 25:00:00"
      minute_60: "2024-01-01 01:60:00"
      second_61: "2024-01-01 01:00:61"
      no_seconds: "2024-01-01 01:02"
      zone_without_sign: "2024-01-01 01:02:03 05:00"
      zone_a_day: "2024-01-01 01:02:03 +24:00"
      zone_under_a_day: "2024-01-01 01:02:03 +23:59"
      zone_three_digits: "2024-01-01 01:02:03 +130"
      zone_short_minutes: "2024-01-01 01:02:03 +01:3"
      zone_then_text: "2024-01-01 01:02:03 +01:00x"
      zone_sign_alone: "2024-01-01 01:02:03 +"
queries:
  - {name: day-zero, expect: error, args: [k, --environment, day_zero]}
  - {name: day-32, expect: found, args: [k, --environment, day_32]}
  - {name: short-year, expect: found, args: [k, --environment, short_year]}
  - {name: time-month-13, expect: error, args: [k, --environment, time_month_13]}
  - {name: no-seconds, expect: found, args: [k, --environment, no_seconds]}
  - {name: zone-without-sign, expect: found, args: [k, --environment, zone_without_sign]}
  - {name: zone-three-digits, expect: error, args: [k, --environment, zone_three_digits]}
  - {name: zone-short-minutes, expect: found, args: [k, --environment, zone_short_minutes]}
  - {name: zone-then-text, expect: found, args: [k, --environment, zone_then_text]}
  - {name: zone-sign-alone, expect: found, args: [k, --environment, zone_sign_alone]}
  - {name: quoted-as-yaml, expect: found, args: [k, --render-as, yaml]}
