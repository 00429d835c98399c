format: 1
about: A version 4 configuration names a backend for each entry, and its paths default to the entry's name.
files:
  environments/bare/hiera.yaml: "version: 4"
  environments/bare/data/common.yaml: "k: bare"
  environments/full/hiera.yaml: |
    version: 4
    datadir: hieradata
    hierarchy:
      - {name: "%{hostname}", backend: yaml}
      - {name: one, backend: json, path: "%{os.family}"}
      - {name: both, backend: yaml, path: ignored, paths: [a, b.yaml]}
      - {name: elsewhere, backend: hocon, datadir: other, path: c}
  environments/full/hieradata/web01.yaml: "k: [name]"
  environments/full/hieradata/Debian.json: '{"k": ["json"]}'
  environments/full/hieradata/ignored.yaml: "k: [ignored]"
  environments/full/hieradata/a.yaml: "k: [a]"
  environments/full/hieradata/b.yaml: "k: [b]"
  environments/full/other/c.conf: "k = [c]"
  environments/literal/hiera.yaml: "{version: 4, datadir: '%{hostname}'}"
  "environments/literal/%{hostname}/common.yaml": "k: literal"
  environments/literal/web01/common.yaml: "k: interpolated"
  environments/no_backend/hiera.yaml: "{version: 4, hierarchy: [{name: a}]}"
  environments/eyaml/hiera.yaml: "{version: 4, hierarchy: [{name: a, backend: eyaml}]}"
  environments/unknown/hiera.yaml: "{version: 4, hierarchy: [{name: a, backend: xml}]}"
  environments/glob/hiera.yaml: "{version: 4, hierarchy: [{name: a, backend: yaml, glob: '*'}]}"
  environments/twice/hiera.yaml: "{version: 4, hierarchy: [{name: a, backend: yaml}, {name: a, backend: json}]}"
  environments/undefined/hiera.yaml: "{version: 4, hierarchy: [{name: '%{role}', backend: yaml}]}"
  modules/ntp/hiera.yaml: "version: 4"
  modules/ntp/data/common.yaml: "ntp::port: 123"
queries:
  - {name: bare, args: [k, --environment, bare], expect: found}
  - {name: full, args: [k, --environment, full, --merge, unique], expect: found}
  - {name: explained, args: [k, --environment, full, --merge, unique, --explain, --render-as, s], expect: found}
  - {name: datadir-is-literal, args: [k, --environment, literal], expect: found}
  - {name: no-backend, args: [k, --environment, no_backend], expect: error}
  - {name: eyaml-backend, args: [k, --environment, eyaml], expect: error}
  - {name: unknown-backend, args: [k, --environment, unknown], expect: error}
  - {name: glob, args: [k, --environment, glob], expect: error}
  - {name: repeated-name, args: [k, --environment, twice], expect: error}
  - {name: undefined-variable, args: [k, --environment, undefined], expect: error}
  - {name: undefined-variable-under-warning, args: [k, --environment, undefined, --strict, warning], expect: miss}
  - {name: in-a-module, args: ["ntp::port"], expect: found}
