format: 1
about: >-
  Equal times from two conversions are different keys, and `unique` keeps both. Each collection has over eight members,
  because Ruby takes such keys for one in a smaller hash, by chance, once in 256 runs.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: several, paths: [a.yaml, b.yaml, d.yaml, e.yaml]}
      - {name: alone, path: c.yaml}
  one/hiera.yaml: |
    version: 5
    hierarchy:
      - {name: alone, datadir: ../data, path: c.yaml}
  data/a.yaml: |
    stamps: {a: 1, b: 1, c: 1, d: 1, e: 1, f: 1, g: 1, h: 1, i: 1, "%{alias('stamp')}": high}
    versions: {"%{alias('version')}": high}
  data/b.yaml: |
    stamps: {a: 2, b: 2, c: 2, d: 2, e: 2, f: 2, g: 2, h: 2, i: 2, "%{alias('stamp')}": low}
    versions: {"%{alias('version')}": low}
    layered: {a: 2, b: 2, c: 2, d: 2, e: 2, f: 2, g: 2, h: 2, i: 2, "%{alias('stamp')}": 2}
  data/d.yaml: |
    layered: {a: 3, b: 3, c: 3, d: 3, e: 3, f: 3, g: 3, h: 3, i: 3, "%{alias('stamp')}": 3}
  data/e.yaml: |
    layered: {a: 4, b: 4, c: 4, d: 4, e: 4, f: 4, g: 4, h: 4, i: 4, "%{alias('stamp')}": 4}
  data/c.yaml: |
    lookup_options:
      stamp: {convert_to: Timestamp}
      span: {convert_to: Timespan}
      version: {convert_to: SemVer}
    stamp: "2001-02-03T04:05:06Z"
    span: 90
    version: 1.2.3
    spans: {a: 1, b: 1, c: 1, d: 1, e: 1, f: 1, g: 1, h: 1, i: 1, "%{alias('span')}": 1, '%{alias("span")}': 2}
    list: [1, 2, 3, 4, 5, 6, 7, 8, 9, 9, "%{alias('span')}", "%{alias('span')}"]
queries:
  - {name: deep-merge, args: [stamps, --merge, deep], expect: found}
  - {name: deep-merge-of-three, args: [layered, --merge, deep], expect: found}
  - {name: one-hash, args: [spans], expect: found}
  - {name: versions-are-one-key, args: [versions, --merge, deep], expect: found}
  - {name: unique, args: [--hiera_config, <root>/one/hiera.yaml, list, --merge, unique], expect: found}
