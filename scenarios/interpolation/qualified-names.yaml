format: 1
about: Extra pairs of colons reach the top scope through the class with the empty name.
files:
  data/common.yaml: |
    two: "%{::hostname}"
    four: "%{::::hostname}"
    six: "%{::::::hostname}"
    eight: "%{::::::::hostname}"
    three: "%{:::hostname}"
    main: "%{main::hostname}"
    trailing: "%{hostname::}"
queries:
  - {name: two, args: [two], expect: found}
  - {name: four, args: [four], expect: found}
  - {name: six, args: [six], expect: found}
  - {name: eight, args: [eight], expect: error}
  - {name: three, args: [three], expect: error}
  - {name: main, args: [main], expect: error}
  - {name: trailing, args: [trailing], expect: error}
