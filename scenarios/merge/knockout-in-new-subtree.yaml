format: 1
about: A subtree that only the higher level has is merged with itself, so its knockouts act on it.
files:
  data/nodes/web01.example.com.yaml: |
    own-element: {new: [a, --a, b]}
    knockout-first: {new: [--a, a, b]}
    adjacent-knockouts: {new: [--a, --b, a, b, c]}
    deeper: {new: {list: [a, --a, --b, b, c]}}
    whole-array: {new: [a, --, b]}
    deeper-whole-array: {new: {list: [a, --, b]}}
    string: {new: --text}
    hashes-by-position: {new: [{l: [a, --a, b]}]}
  data/common.yaml: |
    own-element: {old: 1}
    knockout-first: {old: 1}
    adjacent-knockouts: {old: 1}
    deeper: {old: 1}
    whole-array: {old: 1}
    deeper-whole-array: {old: 1}
    string: {old: 1}
    hashes-by-position: {old: 1}
args: [--merge, deep, --knock-out-prefix=--]
queries:
  - {name: own-element, args: [own-element], expect: found}
  - {name: knockout-first, args: [knockout-first], expect: found}
  - {name: adjacent-knockouts, args: [adjacent-knockouts], expect: found}
  - {name: deeper, args: [deeper], expect: found}
  - {name: whole-array, args: [whole-array], expect: found}
  - {name: deeper-whole-array, args: [deeper-whole-array], expect: found}
  - {name: string, args: [string], expect: found}
  - {name: hashes-by-position, args: [hashes-by-position, --merge-hash-arrays], expect: found}
