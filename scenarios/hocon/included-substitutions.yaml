format: 1
about: A substitution in an included file is tried where the file was included, then from the root.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: one file for each query, datadir: environments, path: "%{environment}/case.conf", data_hash: hocon_data}
  environments/own_key/case.conf: |
    k { include file("parts/own.conf") }
  environments/own_key_overridden/case.conf: |
    k { include file("parts/own.conf"), a = 2 }
  environments/from_the_root/case.conf: |
    outer = 3
    k.j { include file("parts/outer.conf") }
  environments/nearest_first/case.conf: |
    outer = 3
    k { outer = 4, include file("parts/outer.conf") }
  environments/from_the_environment/case.conf: |
    k { include file("parts/outer.conf") }
  environments/used_by_includer/case.conf: |
    include file("parts/own.conf")
    k = ${b}
  environments/appends/case.conf: |
    k { list = [1], include file("parts/append.conf") }
  environments/appends_to_the_root_key/case.conf: |
    list = [0]
    k { include file("parts/append.conf") }
  environments/inside_list/case.conf: |
    k = [{ include file("parts/own.conf") }]
  parts/own.conf: |
    a = 1
    b = ${a}
  parts/outer.conf: |
    b = ${outer}
  parts/append.conf: |
    list += 2
queries:
  - {name: own-key, args: [k, --environment, own_key], expect: found}
  - {name: own-key-overridden, args: [k, --environment, own_key_overridden], expect: found}
  - {name: from-the-root, args: [k, --environment, from_the_root], expect: found}
  - {name: nearest-first, args: [k, --environment, nearest_first], expect: found}
  - {name: from-the-environment, args: [k, --environment, from_the_environment], expect: found, env: {outer: "5"}}
  - {name: used-by-includer, args: [k, --environment, used_by_includer], expect: found}
  - {name: appends, args: [k, --environment, appends], expect: found}
  - {name: appends-to-the-root-key, args: [k, --environment, appends_to_the_root_key], expect: found}
  - {name: inside-list, args: [k, --environment, inside_list], expect: error}
