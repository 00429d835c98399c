format: 1
about: An entry with mapped_paths has a path for each element of a variable.
files:
  facts.yaml: |
    roles: [web, db, web]
    none: []
    single: web
    blank: ""
    number: 5
    flag: true
    pairs: {web: 1, db: 2}
    services: [{name: db}, {name: web}]
    nested: {list: [db], deep: [[web, db]]}
    numbers: [1, 2.5]
    role: outer
    tier: web
  data/web.yaml: "k: [web]"
  data/db.yaml: "{k: [db], seen: '%{role}'}"
  data/1.yaml: "k: [one]"
  data/2.5.yaml: "k: [float]"
  data/outer.yaml: "k: [outer]"
  data/web/db.yaml: "k: [web and db]"
  array.yaml: "{version: 5, hierarchy: [{name: a, mapped_paths: [roles, r, '%{r}.yaml']}]}"
  through-facts.yaml: "{version: 5, hierarchy: [{name: a, mapped_paths: [facts.nested.list, r, '%{r}.yaml']}]}"
  top-scope-name.yaml: "{version: 5, hierarchy: [{name: a, mapped_paths: ['::roles', r, '%{r}.yaml']}]}"
  empty-array.yaml: "{version: 5, hierarchy: [{name: a, mapped_paths: [none, r, web.yaml]}]}"
  string.yaml: "{version: 5, hierarchy: [{name: a, mapped_paths: [single, r, '%{r}.yaml']}]}"
  empty-string.yaml: "{version: 5, hierarchy: [{name: a, mapped_paths: [blank, r, web.yaml]}]}"
  undefined.yaml: "{version: 5, hierarchy: [{name: a, mapped_paths: [absent, r, web.yaml]}]}"
  number.yaml: "{version: 5, hierarchy: [{name: a, mapped_paths: [number, r, web.yaml]}]}"
  boolean.yaml: "{version: 5, hierarchy: [{name: a, mapped_paths: [flag, r, web.yaml]}]}"
  hash-keys.yaml: "{version: 5, hierarchy: [{name: a, mapped_paths: [pairs, r, '%{r.0}.yaml']}]}"
  hash-values.yaml: "{version: 5, hierarchy: [{name: a, mapped_paths: [pairs, r, '%{r.1}.yaml']}]}"
  member-of-element.yaml: "{version: 5, hierarchy: [{name: a, mapped_paths: [services, s, '%{s.name}.yaml']}]}"
  numeric-elements.yaml: "{version: 5, hierarchy: [{name: a, mapped_paths: [numbers, n, '%{n}.yaml']}]}"
  nested-array.yaml: "{version: 5, hierarchy: [{name: a, mapped_paths: [nested.deep, r, '%{r.0}/%{r.1}.yaml']}]}"
  other-variables.yaml: "{version: 5, hierarchy: [{name: a, mapped_paths: [roles, r, '%{tier}/%{r}.yaml']}]}"
  hides-a-fact.yaml: "{version: 5, hierarchy: [{name: a, mapped_paths: [roles, role, '%{role}.yaml']}]}"
  top-scope-is-not-hidden.yaml: "{version: 5, hierarchy: [{name: a, mapped_paths: [roles, role, '%{::role}.yaml']}]}"
  not-visible-in-data.yaml: "{version: 5, hierarchy: [{name: a, mapped_paths: [roles, role, '%{role}.yaml']}]}"
  source-is-not-a-token.yaml: "{version: 5, hierarchy: [{name: a, mapped_paths: ['%{roles}', r, web.yaml]}]}"
  explained.yaml: "{version: 5, hierarchy: [{name: a, mapped_paths: [roles, r, '%{r}.yaml']}]}"
args: [--merge, unique]
queries:
  - {name: array, args: [k, --hiera_config, <root>/array.yaml], expect: found}
  - {name: through-facts, args: [k, --hiera_config, <root>/through-facts.yaml], expect: found}
  - {name: top-scope-name, args: [k, --hiera_config, <root>/top-scope-name.yaml], expect: found}
  - {name: empty-array, args: [k, --hiera_config, <root>/empty-array.yaml], expect: miss}
  - {name: string, args: [k, --hiera_config, <root>/string.yaml], expect: found}
  - {name: empty-string, args: [k, --hiera_config, <root>/empty-string.yaml], expect: miss}
  - {name: undefined, args: [k, --hiera_config, <root>/undefined.yaml], expect: miss}
  - {name: number, args: [k, --hiera_config, <root>/number.yaml], expect: error}
  - {name: boolean, args: [k, --hiera_config, <root>/boolean.yaml], expect: error}
  - {name: hash-keys, args: [k, --hiera_config, <root>/hash-keys.yaml], expect: found}
  - {name: hash-values, args: [k, --hiera_config, <root>/hash-values.yaml], expect: found}
  - {name: member-of-element, args: [k, --hiera_config, <root>/member-of-element.yaml], expect: found}
  - {name: numeric-elements, args: [k, --hiera_config, <root>/numeric-elements.yaml], expect: found}
  - {name: nested-array, args: [k, --hiera_config, <root>/nested-array.yaml], expect: found}
  - {name: other-variables, args: [k, --hiera_config, <root>/other-variables.yaml], expect: found}
  - {name: hides-a-fact, args: [k, --hiera_config, <root>/hides-a-fact.yaml], expect: found}
  - {name: top-scope-is-not-hidden, args: [k, --hiera_config, <root>/top-scope-is-not-hidden.yaml], expect: found}
  - {name: not-visible-in-data, args: [seen, --hiera_config, <root>/not-visible-in-data.yaml], expect: found}
  - {name: source-is-not-a-token, args: [k, --hiera_config, <root>/source-is-not-a-token.yaml], expect: miss}
  - {name: explained, args: [k, --explain, --render-as, s, --hiera_config, <root>/explained.yaml], expect: found}
