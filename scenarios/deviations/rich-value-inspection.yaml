format: 1
about: Inside a collection or under %p, Puppet shows some rich values as Ruby objects with their addresses.
deviation: rich-value-inspection
files:
  data/common.yaml: |
    lookup_options:
      span: {convert_to: Timespan}
      bytes: {convert_to: Binary}
      literal: {convert_to: [String, "%p"]}
    span: 90
    bytes: YQ==
    list: ["%{alias('span')}", "%{alias('bytes')}"]
    literal: "%{alias('span')}"
queries:
  - {name: list-as-s, args: [list, --render-as, s], expect: found,
     puppet: {contains: '@binary_buffer='}, ours: {outcome: found, output: '[0-00:01:30.0, YQ==]'}}
  - {name: literal-as-s, args: [literal, --render-as, s], expect: found,
     puppet: {contains: '@nsecs=90000000000'}, ours: {outcome: found, output: '0-00:01:30.0'}}
