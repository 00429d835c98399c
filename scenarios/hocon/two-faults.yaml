format: 1
about: The gem checks a whole file's syntax before it builds any value, so a fault of syntax hides every other.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: one file for each query, datadir: environments, path: "%{environment}/case.conf", data_hash: hocon_data}
  environments/join_then_stray_brace/case.conf: "b = z {}}\n"
  environments/join_in_open_object/case.conf: "{k = 17 {}\n"
  environments/open_list/case.conf: "[\n"
  environments/join_in_root_list/case.conf: "[1 {}]\n"
  environments/url_then_stray_brace/case.conf: "include url(\"a\")\n}\n"
  environments/join_with_half_a_pair/case.conf: "k = \"\\ude00\"\nk += b\n"
queries:
  - {name: join-then-stray-brace, args: [k, --environment, join_then_stray_brace], expect: error}
  - {name: join-in-open-object, args: [k, --environment, join_in_open_object], expect: error}
  - {name: open-list, args: [k, --environment, open_list], expect: error}
  - {name: join-in-root-list, args: [k, --environment, join_in_root_list], expect: error}
  - {name: url-then-stray-brace, args: [k, --environment, url_then_stray_brace], expect: error}
  - {name: join-with-half-a-pair, args: [k, --environment, join_with_half_a_pair], expect: error}
