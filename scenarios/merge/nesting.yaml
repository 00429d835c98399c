format: 1
about: Levels merge within an entry, then entries within a layer, then layers, and the grouping shows.
files:
  one-entry.yaml: "{version: 5, hierarchy: [{name: all, paths: [a.yaml, b.yaml, c.yaml]}]}"
  low-pair.yaml: "{version: 5, hierarchy: [{name: a, path: a.yaml}, {name: rest, paths: [b.yaml, c.yaml]}]}"
  many.yaml: "{version: 5, hierarchy: [{name: all, glob: 'many/*.yaml'}]}"
  data/a.yaml: "{list: [--x], mixed: {a: 1}, single: [[x], x]}"
  data/b.yaml: "{list: [y], mixed: text}"
  data/c.yaml: "{list: [x], mixed: {c: 1}}"
  data/many/01.yaml: "k: {a: {x: 1}, l: [1], s: one}"
  data/many/02.yaml: "k: {b: {x: 2}, l: [2, 2]}"
  data/many/03.yaml: "k: {a: {y: 3}, m: [3, 3]}"
  data/many/04.yaml: "k: {c: ~, l: [1, 4]}"
  data/many/05.yaml: "k: {s: five, b: text}"
  data/many/06.yaml: "k: {d: {e: {f: [6]}}}"
  data/many/07.yaml: "k: {c: 7, l: []}"
  data/many/08.yaml: "k: {g: false, h: {}}"
  data/many/09.yaml: "k: {d: {e: {f: [9, 6], i: 9}}, j: [9, 9]}"
  data/many/10.yaml: "k: {a: {x: 10, z: [10]}, g: true, l: [10, 2], n: ~}"
  data/many/11.yaml: "k: {b: {w: 11}, h: text, s: {t: 11}, m: text}"
  data/many/12.yaml: "k: {o: {p: [12, 12]}, a: ~, l: [--1, 12]}"
queries:
  - name: list-one-entry
    args: [list, --hiera_config, <root>/one-entry.yaml, --merge, deep, --knock-out-prefix=--]
    expect: found
  - name: mixed-one-entry
    args: [mixed, --hiera_config, <root>/one-entry.yaml, --merge, deep, --knock-out-prefix=--]
    expect: found
  - name: list-low-pair
    args: [list, --hiera_config, <root>/low-pair.yaml, --merge, deep, --knock-out-prefix=--]
    expect: found
  - name: mixed-low-pair
    args: [mixed, --hiera_config, <root>/low-pair.yaml, --merge, deep, --knock-out-prefix=--]
    expect: found
  - {name: single-level-unique, args: [single, --hiera_config, <root>/one-entry.yaml, --merge, unique], expect: found}
  - {name: many-deep, args: [k, --hiera_config, <root>/many.yaml, --merge, deep], expect: found}
  - name: many-deep-with-knockouts
    args: [k, --hiera_config, <root>/many.yaml, --merge, deep, --knock-out-prefix=--]
    expect: found
  - name: many-deep-by-position
    args: [k, --hiera_config, <root>/many.yaml, --merge, deep, --merge-hash-arrays]
    expect: found
  - {name: many-hash, args: [k, --hiera_config, <root>/many.yaml, --merge, hash], expect: found}
