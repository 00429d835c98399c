format: 1
about: Merging a mapping that has not ended takes the keys that it has so far.
files:
  data/common.yaml: |
    parent: &parent
      a: 1
      child:
        <<: *parent
        b: 2
      c: 3
    itself: &itself
      a: 1
      <<: *itself
    in-a-list: &outer
      a: 1
      child: {<<: [{a: 2}, *outer]}
queries:
  - {name: parent, args: [parent], expect: found}
  - {name: itself, args: [itself], expect: found}
  - {name: in-a-list, args: [in-a-list], expect: found}
