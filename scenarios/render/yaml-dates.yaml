format: 1
about: A string that has the shape of a date or time is quoted only if it names a real one.
args: [--render-as, yaml]
files:
  data/common.yaml: |
    date: "2024-01-31"
    leap-day: "2024-02-29"
    no-leap-day: "2023-02-29"
    century-without-leap-day: "1900-02-29"
    zero-month: "2024-00-10"
    time: "2024-01-02 03:04:05"
    time-on-a-day-that-rolls-over: "2023-02-31T00:00:00Z"
    thirteenth-month: "2024-13-02 03:04:05"
    midnight-as-24: "2024-01-02 24:00:00"
    past-24: "2024-01-02 24:00:01"
    leap-second: "2024-01-02 23:59:60.5"
    zone: "2024-01-02 03:04:05 +05:30"
    zone-of-three-digits: "2024-01-02 03:04:05 +130"
    zone-out-of-range: "2024-01-02 03:04:05 +530"
    tab-before-the-time: "2024-01-02\t03:04:05"
queries:
  - {name: date, args: [date], expect: found}
  - {name: leap-day, args: [leap-day], expect: found}
  - {name: no-leap-day, args: [no-leap-day], expect: found}
  - {name: century-without-leap-day, args: [century-without-leap-day], expect: found}
  - {name: zero-month, args: [zero-month], expect: found}
  - {name: time, args: [time], expect: found}
  - {name: time-on-a-day-that-rolls-over, args: [time-on-a-day-that-rolls-over], expect: found}
  - {name: thirteenth-month, args: [thirteenth-month], expect: found}
  - {name: midnight-as-24, args: [midnight-as-24], expect: found}
  - {name: past-24, args: [past-24], expect: found}
  - {name: leap-second, args: [leap-second], expect: found}
  - {name: zone, args: [zone], expect: found}
  - {name: zone-of-three-digits, args: [zone-of-three-digits], expect: found}
  - {name: zone-out-of-range, args: [zone-out-of-range], expect: found}
  - {name: tab-before-the-time, args: [tab-before-the-time], expect: error}
