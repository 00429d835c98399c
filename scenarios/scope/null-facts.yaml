format: 1
about: A null fact is the empty string, at any depth.
files:
  facts.yaml: "{nothing: ~, list: [~, 1], map: {a: ~}}"
  data/common.yaml: |
    whole: "%{facts}"
    alone: "<%{nothing}>"
    in-array: "%{list}"
    in-hash: "%{map}"
    member: "%{nothing.a}"
queries:
  - {name: whole, args: [whole], expect: found}
  - {name: alone, args: [alone], expect: found}
  - {name: in-array, args: [in-array], expect: found}
  - {name: in-hash, args: [in-hash], expect: found}
  - {name: member, args: [member], expect: error}
