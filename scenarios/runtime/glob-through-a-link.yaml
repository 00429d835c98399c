format: 1
about: JRuby lists `link/..` as the kernel does, and then opens a match as if the link were a plain folder.
files:
  hiera.yaml: '{version: 5, hierarchy: [{name: all, glob: "l*/../*.yaml"}]}'
  data/link: {link: ../elsewhere/inner}
  data/common.yaml: "k: beside the link"
  elsewhere/common.yaml: "k: beside its target"
  elsewhere/inner/other.yaml: "j: 1"
queries:
  - {name: same-name, args: [k], expect: found}
