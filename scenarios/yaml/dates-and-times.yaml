format: 1
about: A plain date or time fails the whole file, even one that is not in the calendar.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: chosen by a fact, path: "%{file}.yaml", data_hash: yaml_data}
  data/date.yaml: "k: 2024-02-29\n"
  data/short-fields.yaml: "k: 2024-2-9\n"
  data/impossible-day.yaml: "k: 2023-02-31\n"
  data/zero-month.yaml: "k: 2024-00-00\n"
  data/nested-date.yaml: "k: {list: [2024-01-01]}\n"
  data/date-as-key.yaml: "k: {2024-01-01: x}\n"
  data/time.yaml: "k: 2024-01-02 03:04:05\n"
  data/iso-time.yaml: "k: 2024-01-02T03:04:05Z\n"
  data/fraction-and-zone.yaml: "k: 2024-01-02t3:04:05.25 -05:30\n"
  data/compact-zone.yaml: "k: 2024-01-02 03:04:05+0530\n"
  data/negative-year.yaml: "k: -2024-01-02 03:04:05\n"
  data/impossible-hour.yaml: "k: 2024-01-02 99:04:05\n"
  data/timestamp-tag.yaml: |
    k: !!timestamp "2024-01-02"
  facts/date.yaml: "file: date\n"
  facts/short-fields.yaml: "file: short-fields\n"
  facts/impossible-day.yaml: "file: impossible-day\n"
  facts/zero-month.yaml: "file: zero-month\n"
  facts/nested-date.yaml: "file: nested-date\n"
  facts/date-as-key.yaml: "file: date-as-key\n"
  facts/time.yaml: "file: time\n"
  facts/iso-time.yaml: "file: iso-time\n"
  facts/fraction-and-zone.yaml: "file: fraction-and-zone\n"
  facts/compact-zone.yaml: "file: compact-zone\n"
  facts/negative-year.yaml: "file: negative-year\n"
  facts/impossible-hour.yaml: "file: impossible-hour\n"
  facts/timestamp-tag.yaml: "file: timestamp-tag\n"
queries:
  - {name: date, args: [k, --facts, facts/date.yaml], expect: error}
  - {name: short-fields, args: [k, --facts, facts/short-fields.yaml], expect: error}
  - {name: impossible-day, args: [k, --facts, facts/impossible-day.yaml], expect: error}
  - {name: zero-month, args: [k, --facts, facts/zero-month.yaml], expect: error}
  - {name: nested-date, args: [k, --facts, facts/nested-date.yaml], expect: error}
  - {name: date-as-key, args: [k, --facts, facts/date-as-key.yaml], expect: error}
  - {name: time, args: [k, --facts, facts/time.yaml], expect: error}
  - {name: iso-time, args: [k, --facts, facts/iso-time.yaml], expect: error}
  - {name: fraction-and-zone, args: [k, --facts, facts/fraction-and-zone.yaml], expect: error}
  - {name: compact-zone, args: [k, --facts, facts/compact-zone.yaml], expect: error}
  - {name: negative-year, args: [k, --facts, facts/negative-year.yaml], expect: error}
  - {name: impossible-hour, args: [k, --facts, facts/impossible-hour.yaml], expect: error}
  - {name: timestamp-tag, args: [k, --facts, facts/timestamp-tag.yaml], expect: error}
