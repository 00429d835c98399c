format: 1
about: Keys that contain dots, at the top and inside a hash, with and without quotes.
files:
  data/common.yaml: |
    db1.example.com: rack-4
    racks: {db1.example.com: 4}
    via: "%{lookup('racks.\"db1.example.com\"')}"
queries:
  - {name: db1-example-com, args: [db1.example.com], expect: miss}
  - {name: db1-example-com-2, args: ['"db1.example.com"'], expect: found}
  - {name: racks-db1-example-com, args: [racks.db1.example.com], expect: miss}
  - {name: racks-db1-example-com-2, args: [racks.'db1.example.com'], expect: found}
  - {name: via, args: [via], expect: found}
