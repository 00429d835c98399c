format: 1
about: Fields between colons count from hours, even when there are only two.
files:
  data/common.yaml: |
    two-fields: 1:30
    three-fields: 1:30:15
    four-fields: 1:30:15:10
    port-mapping: 22:22
    port-mapping-past-59: 80:80
    three-digit-field: 1:100
    leading-zero: 09:05
    one-digit-fields: 1:2:3
    negative: -1:30
    negative-zero: -0:30
    plus-sign: +1:30
    underscore: 1_0:30
    doubled-underscore: 1__0:30
    fraction: 1:30.5
    three-fields-and-fraction: 1:30:15.25
    empty-fraction: 1:30.
    fraction-with-underscores: 0:0:1.2_5__5
    mac-address: 00:11:22:33:44:55
    big-hours: 99999999999999999999:59:59
    big-negative-hours: -99999999999999999999:59:59
    ipv6: 2001:db8::1
    no-first-field: -:30
queries:
  - {name: two-fields, args: [two-fields], expect: found}
  - {name: three-fields, args: [three-fields], expect: found}
  - {name: four-fields, args: [four-fields], expect: found}
  - {name: port-mapping, args: [port-mapping], expect: found}
  - {name: port-mapping-past-59, args: [port-mapping-past-59], expect: found}
  - {name: three-digit-field, args: [three-digit-field], expect: found}
  - {name: leading-zero, args: [leading-zero], expect: found}
  - {name: one-digit-fields, args: [one-digit-fields], expect: found}
  - {name: negative, args: [negative], expect: found}
  - {name: negative-zero, args: [negative-zero], expect: found}
  - {name: plus-sign, args: [plus-sign], expect: found}
  - {name: underscore, args: [underscore], expect: found}
  - {name: doubled-underscore, args: [doubled-underscore], expect: found}
  - {name: fraction, args: [fraction], expect: found}
  - {name: three-fields-and-fraction, args: [three-fields-and-fraction], expect: found}
  - {name: empty-fraction, args: [empty-fraction], expect: found}
  - {name: fraction-with-underscores, args: [fraction-with-underscores], expect: found}
  - {name: mac-address, args: [mac-address], expect: found}
  - {name: big-hours, args: [big-hours], expect: found}
  - {name: big-negative-hours, args: [big-negative-hours], expect: found}
  - {name: ipv6, args: [ipv6], expect: found}
  - {name: no-first-field, args: [no-first-field], expect: found}
