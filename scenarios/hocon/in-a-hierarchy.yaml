format: 1
about: HOCON data is interpolated and merged like any other, and substitutions do not cross files.
files:
  hiera.yaml: |
    version: 5
    defaults: {data_hash: hocon_data}
    hierarchy:
      - {name: absent, path: absent.conf}
      - {name: os, path: "os/%{facts.os.family}.json"}
      - {name: common, path: common.conf}
  data/os/Debian.json: |
    users { alice { shell = bash } }
    packages = [apt]
    host = "%{facts.hostname}"
    "%{facts.hostname}" = top
    keyed { "%{facts.hostname}" = 1 }
    copied = "%{alias('port')}"
    elsewhere = [${?port}]
    assembled = "%{facts."${part}"}"
    part = domain
    cleared = null
  data/common.conf: |
    lookup_options { users { merge = deep }, password.convert_to = Sensitive }
    users { alice { uid = 1 }, bob { uid = 2 } }
    packages = [vim, apt]
    port = 80
    cleared = 1
    password = example
queries:
  - {name: deep-merge-by-option, args: [users], expect: found}
  - {name: unique, args: [packages, --merge, unique], expect: found}
  - {name: interpolated-value, args: [host], expect: found}
  - {name: top-level-key-not-interpolated, args: [web01], expect: miss}
  - {name: interpolated-key, args: [keyed], expect: found}
  - {name: alias, args: [copied], expect: found}
  - {name: substitution-stays-in-its-file, args: [elsewhere], expect: found}
  - {name: substitution-before-interpolation, args: [assembled], expect: found}
  - {name: null-is-found, args: [cleared], expect: found}
  - {name: sensitive, args: [password], expect: found}
  - {name: as-yaml, args: [users, --render-as, yaml], expect: found}
  - {name: explained, args: [port, --explain, --render-as, s], expect: found}
