format: 1
about: Timespan and Timestamp take bounds as seconds, strings or hashes, and take no plain number or string as a value.
files:
  data/common.yaml: |
    lookup_options:
      span: {convert_to: Timespan}
      stamp: {convert_to: Timestamp}
    seconds: 90
    span: 90
    stamp: "2020-06-01"
queries:
  - {name: timespan-takes-span, args: [span, --type, 'Timespan'], expect: found}
  - {name: timespan-refuses-seconds, args: [seconds, --type, 'Timespan'], expect: error}
  - {name: timespan-refuses-stamp, args: [stamp, --type, 'Timespan'], expect: error}
  - {name: timespan-90-90-takes-span, args: [span, --type, 'Timespan[90, 90]'], expect: found}
  - {name: timespan-0-02-00-refuses-span, args: [span, --type, 'Timespan[''0:02:00'']'], expect: error}
  - {name: timespan-default-minutes-2-takes-span, expect: found,
     args: [span, --type, 'Timespan[default, {minutes => 2}]']}
  - {name: timespan-string-2-format-m-refuses-span, expect: error,
     args: [span, --type, 'Timespan[{string => ''2'', format => ''%M''}]']}
  - {name: timespan-true-refuses-span, args: [span, --type, 'Timespan[true]'], expect: error}
  - {name: timestamp-takes-stamp, args: [stamp, --type, 'Timestamp'], expect: found}
  - {name: timestamp-refuses-span, args: [span, --type, 'Timestamp'], expect: error}
  - {name: timestamp-2020minus-01minus-01-2021minus-01minus-takes-stamp, expect: found,
     args: [stamp, --type, 'Timestamp[''2020-01-01'', ''2021-01-01'']']}
  - {name: timestamp-default-0-refuses-stamp, args: [stamp, --type, 'Timestamp[default, 0]'], expect: error}
  - {name: timestamp-string-2020-format-y-takes-stamp, expect: found,
     args: [stamp, --type, 'Timestamp[{string => ''2020'', format => ''%Y''}]']}
  - {name: timestamp-refuses-stamp, args: [stamp, --type, 'Timestamp[[]]'], expect: error}
