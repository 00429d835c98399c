format: 1
about: An alias inside its own anchor does no harm if a later key replaces it.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: chosen by a fact, path: "%{file}.yaml", data_hash: yaml_data}
  data/replaced-at-the-top.yaml: |
    a: &a [*a]
    a: 1
    k: 2
  data/replaced-inside.yaml: "k: &a {b: *a, b: 1}\n"
  data/reached-another-way.yaml: "{a: &a {b: &b [*a], b: 1}, k: *b}\n"
  data/failed-merge-replaced.yaml: "k: &a {<<: [*a, text], !!str <<: 1}\n"
  data/loop-beside-the-key.yaml: "{a: &a [*a], k: 1}\n"
  facts/replaced-at-the-top.yaml: "file: replaced-at-the-top\n"
  facts/replaced-inside.yaml: "file: replaced-inside\n"
  facts/reached-another-way.yaml: "file: reached-another-way\n"
  facts/failed-merge-replaced.yaml: "file: failed-merge-replaced\n"
  facts/loop-beside-the-key.yaml: "file: loop-beside-the-key\n"
queries:
  - {name: replaced-at-the-top, expect: found, args: [k, --facts, facts/replaced-at-the-top.yaml]}
  - {name: replaced-inside, expect: found, args: [k, --facts, facts/replaced-inside.yaml]}
  - {name: reached-another-way, expect: found, args: [k, --facts, facts/reached-another-way.yaml]}
  - {name: failed-merge-replaced, expect: found, args: [k, --facts, facts/failed-merge-replaced.yaml]}
  - {name: loop-beside-the-key, expect: error, args: [k, --facts, facts/loop-beside-the-key.yaml]}
