format: 1
about: >-
  A Struct names every key. One may be missing if it is Optional or its type takes undef, and no other may be there.
files:
  data/common.yaml: |
    empty: {}
    user: {name: a, uid: 1}
    nameless: {uid: 1}
    unset: {uid: ~}
    numbered: {1: a}
    typed: {type: a}
queries:
  - {name: struct-name-string-uid-integer-takes-user, expect: found,
     args: [user, --type, 'Struct[{name => String, uid => Integer}]']}
  - {name: struct-name-string-uid-integer-refuses-nameless, expect: error,
     args: [nameless, --type, 'Struct[{name => String, uid => Integer}]']}
  - {name: struct-uid-integer-refuses-user, args: [user, --type, 'Struct[{uid => Integer}]'], expect: error}
  - {name: struct-uid-integer-refuses-unset, args: [unset, --type, 'Struct[{uid => Integer}]'], expect: error}
  - {name: struct-uid-integer-refuses-numbered, args: [numbered, --type, 'Struct[{uid => Integer}]'], expect: error}
  - {name: struct-uid-optional-integer-takes-empty, expect: found,
     args: [empty, --type, 'Struct[{uid => Optional[Integer]}]']}
  - {name: struct-uid-optional-integer-takes-unset, expect: found,
     args: [unset, --type, 'Struct[{uid => Optional[Integer]}]']}
  - {name: struct-optional-uid-integer-takes-empty, expect: found,
     args: [empty, --type, 'Struct[{Optional[uid] => Integer}]']}
  - {name: struct-optional-uid-integer-refuses-unset, expect: error,
     args: [unset, --type, 'Struct[{Optional[uid] => Integer}]']}
  - {name: struct-notundef-uid-optional-integer-takes-unset, expect: found,
     args: [unset, --type, 'Struct[{NotUndef[uid] => Optional[Integer]}]']}
  - {name: struct-notundef-uid-optional-integer-refuses-empty, expect: error,
     args: [empty, --type, 'Struct[{NotUndef[uid] => Optional[Integer]}]']}
  - {name: struct-optional-1-string-refuses-numbered, expect: error,
     args: [numbered, --type, 'Struct[{Optional[''1''] => String}]']}
  - {name: struct-name-string-uid-integer-takes-user-2, expect: found,
     args: [user, --type, 'Struct[''name'' => String, ''uid'' => Integer,]']}
  - {name: struct-type-string-takes-typed, args: [typed, --type, 'Struct[{type => String}]'], expect: found}
  - {name: struct-uid-5-takes-nameless, args: [nameless, --type, 'Struct[{uid => 5}]'], expect: found}
  - {name: struct-takes-empty, args: [empty, --type, 'Struct'], expect: found}
  - {name: struct-refuses-user, args: [user, --type, 'Struct'], expect: error}
