format: 1
about: Converting to SemVerRange fails when two of its alternatives have no upper end and so must be joined.
files:
  data/common.yaml: |
    lookup_options: {"^": {convert_to: SemVerRange}}
    rising: ">1 || >2"
    falling: ">2 || >1"
    everything: "* || >3"
    apart: "<1 || >2"
queries:
  - {name: rising, args: [rising], expect: error}
  - {name: falling, args: [falling], expect: error}
  - {name: everything, args: [everything], expect: error}
  - {name: apart, args: [apart], expect: found}
