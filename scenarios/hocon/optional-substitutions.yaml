format: 1
about: An optional substitution that finds nothing vanishes, along with a field or element that is nothing else.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: one file for each query, datadir: environments, path: "%{environment}/case.conf", data_hash: hocon_data}
      - {name: common, path: common.conf, data_hash: hocon_data}
  data/common.conf: |
    present = 1
    found = ${?present}
    in-object { a = ${?none}, b = 2 }
    in-list = [1, ${?none}, 2]
    in-text = a${?none}b
    leaves-type = ${?none}5
    leaves-space = ${?none} ${?none}
    with-list = ${?none} [1]
    keeps-earlier = 1
    keeps-earlier = ${?none}
    replaces-earlier = 0
    replaces-earlier = ${?present}
    through-missing = [${?none.a.b}]
  environments/whole_field/case.conf: |
    k = ${?none}
  environments/two_in_a_row/case.conf: |
    k = ${?none}${?none}
  environments/twice/case.conf: |
    k = ${?none}
    k = ${?other}
  environments/space_before_list/case.conf: |
    l = [1]
    k = ${?none} ${l}
  environments/required_of_vanished/case.conf: |
    j = ${?none}
    k = ${j}
queries:
  - {name: present, args: [present], expect: found}
  - {name: found, args: [found], expect: found}
  - {name: in-object, args: [in-object], expect: found}
  - {name: in-list, args: [in-list], expect: found}
  - {name: in-text, args: [in-text], expect: found}
  - {name: leaves-type, args: [leaves-type], expect: found}
  - {name: leaves-space, args: [leaves-space], expect: found}
  - {name: with-list, args: [with-list], expect: found}
  - {name: keeps-earlier, args: [keeps-earlier], expect: found}
  - {name: replaces-earlier, args: [replaces-earlier], expect: found}
  - {name: through-missing, args: [through-missing], expect: found}
  - {name: whole-field, args: [k, --environment, whole_field], expect: miss}
  - {name: two-in-a-row, args: [k, --environment, two_in_a_row], expect: miss}
  - {name: twice, args: [k, --environment, twice], expect: miss}
  - {name: space-before-list, args: [k, --environment, space_before_list], expect: error}
  - {name: required-of-vanished, args: [k, --environment, required_of_vanished], expect: error}
