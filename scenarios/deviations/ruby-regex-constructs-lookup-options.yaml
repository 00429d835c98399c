format: 1
about: The same constructs in lookup_options keys; a key that matches is converted to an Integer.
deviation: ruby-regex-constructs
files:
  data/common.yaml: |
    lookup_options:
      '^p_\p{Alpha}+$': {convert_to: Integer}
      '^q_\P{Alpha}+$': {convert_to: Integer}
      '^r_a\R?b$': {convert_to: Integer}
      '^x_\X$': {convert_to: Integer}
      '^k_a\Kb$': {convert_to: Integer}
      '^g_(?<d>[0-9])\g<d>$': {convert_to: Integer}
      '^i_[a-z&&[^aeiou]]+$': {convert_to: Integer}
      '^n_[a[0-9]]+$': {convert_to: Integer}
      '^s_[\D][\W][\S][\H]$': {convert_to: Integer}
      '^t_a**$': {convert_to: Integer}
      '^u_a++b$': {convert_to: Integer}
      '^a_(?>ab|a)b$': {convert_to: Integer}
      '^o_[[:alpha:]]+$': {convert_to: Integer}
      '^\Gstart$': {convert_to: Integer}
    p_abc: "7"
    q_123: "7"
    r_ab: "7"
    x_e: "7"
    k_ab: "7"
    g_12: "7"
    i_xyz: "7"
    n_a1: "7"
    s_a-bz: "7"
    t_aaa: "7"
    u_aab: "7"
    a_abb: "7"
    o_éß: "7"
    start: "7"
    i_abc: "7"
queries:
  - {name: p_abc, args: [p_abc], expect: found}
  - {name: q_123, args: [q_123], expect: found}
  - {name: r_ab, args: [r_ab], expect: found}
  - {name: x_e, args: [x_e], expect: found}
  - {name: k_ab, args: [k_ab], expect: found}
  - {name: g_12, args: [g_12], expect: found}
  - {name: i_xyz, args: [i_xyz], expect: found}
  - {name: n_a1, args: [n_a1], expect: found}
  - {name: s_a-bz, args: [s_a-bz], expect: found}
  - {name: t_aaa, args: [t_aaa], expect: found}
  - {name: u_aab, args: [u_aab], expect: found}
  - {name: a_abb, args: [a_abb], expect: found}
  - {name: o_éß, args: [o_éß], expect: found}
  - {name: start, args: [start], expect: found}
  - {name: i_abc, args: [i_abc], expect: found}
