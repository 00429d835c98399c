format: 1
about: The variable trusted comes from clientcert, or from a fact named trusted that looks complete.
files:
  hiera.yaml: "version: 5"
  data/common.yaml: |
    k: "%{trusted}"
  no-clientcert.yaml: "{a: 1}"
  short-name.yaml: "{hostname: a, domain: b, fqdn: a.b, clientcert: solo}"
  long-name.yaml: "{hostname: a, domain: b, fqdn: a.b, clientcert: x.y.z.org}"
  empty-name.yaml: "{hostname: a, domain: b, fqdn: a.b, clientcert: ''}"
  numeric-name.yaml: "{hostname: a, domain: b, fqdn: a.b, clientcert: 5}"
  complete.yaml: "{trusted: {authenticated: remote, certname: c.d, extensions: {pp_role: web}}}"
  incomplete.yaml: "{trusted: {certname: c.d}}"
  string.yaml: "{trusted: word}"
  false.yaml: "{trusted: false}"
queries:
  - {name: from-clientcert, args: [k], expect: found}
  - {name: node-flag-does-not-change-it, args: [k, --node, other.example.org], expect: found}
  - {name: no-clientcert-yaml, args: [k, --facts, <root>/no-clientcert.yaml], expect: found}
  - {name: short-name-yaml, args: [k, --facts, <root>/short-name.yaml], expect: found}
  - {name: long-name-yaml, args: [k, --facts, <root>/long-name.yaml], expect: found}
  - {name: empty-name-yaml, args: [k, --facts, <root>/empty-name.yaml], expect: found}
  - {name: numeric-name-yaml, args: [k, --facts, <root>/numeric-name.yaml], expect: error}
  - {name: complete-yaml, args: [k, --facts, <root>/complete.yaml], expect: found}
  - {name: incomplete-yaml, args: [k, --facts, <root>/incomplete.yaml], expect: found}
  - {name: string-yaml, args: [k, --facts, <root>/string.yaml], expect: found}
  - {name: false-yaml, args: [k, --facts, <root>/false.yaml], expect: error}
