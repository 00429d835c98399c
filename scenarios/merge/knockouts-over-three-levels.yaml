format: 1
about: A knockout in a middle level acts on the level below it, and hashes merge by position only beside other hashes.
args: [--merge, deep, --knock-out-prefix=--, --merge-hash-arrays]
files:
  data/nodes/web01.example.com.yaml: |
    middle: [a]
    top: [--b, a]
    bare: [a]
    mixed_below: [{a: 1}]
    mixed_above: [{a: 1}, x]
  data/os/Debian.yaml: |
    middle: [--c, b]
    top: [b, c]
    bare: [--, b]
    mixed_below: [{b: 2}, x]
    mixed_above: [{b: 2}]
  data/common.yaml: |
    middle: [c, d]
    top: [b, d]
    bare: [c]
queries:
  - {name: middle, expect: found, args: [middle]}
  - {name: top, expect: found, args: [top]}
  - {name: bare, expect: found, args: [bare]}
  - {name: mixed-below, expect: found, args: [mixed_below]}
  - {name: mixed-above, expect: found, args: [mixed_above]}
