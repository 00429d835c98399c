format: 1
about: Text that only resembles a date or time is a string.
files:
  data/common.yaml: |
    quoted: "2024-02-29"
    tagged-as-string: !!str 2024-02-29
    thirteenth-month: 2024-13-01
    thirty-second-day: 2024-01-32
    two-digit-year: 24-01-02
    five-digit-year: 12024-01-02
    year-and-month: 2024-01
    slashes: 2024/01/02
    negative-year: -2024-01-02
    with-suffix: 2024-01-02-rc1
    no-seconds: 2024-01-02 03:04
    named-zone: 2024-01-02 03:04:05 UTC
    zone-with-one-minute-digit: 2024-01-02 03:04:05 +05:3
    compact: 20240102
queries:
  - {name: quoted, args: [quoted], expect: found}
  - {name: tagged-as-string, args: [tagged-as-string], expect: found}
  - {name: thirteenth-month, args: [thirteenth-month], expect: found}
  - {name: thirty-second-day, args: [thirty-second-day], expect: found}
  - {name: two-digit-year, args: [two-digit-year], expect: found}
  - {name: five-digit-year, args: [five-digit-year], expect: found}
  - {name: year-and-month, args: [year-and-month], expect: found}
  - {name: slashes, args: [slashes], expect: found}
  - {name: negative-year, args: [negative-year], expect: found}
  - {name: with-suffix, args: [with-suffix], expect: found}
  - {name: no-seconds, args: [no-seconds], expect: found}
  - {name: named-zone, args: [named-zone], expect: found}
  - {name: zone-with-one-minute-digit, args: [zone-with-one-minute-digit], expect: found}
  - {name: compact, args: [compact], expect: found}
