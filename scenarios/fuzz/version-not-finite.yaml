format: 1
about: A module's version of infinity or NaN ends even an explanation, which goes on past any other unknown version.
files:
  modules/infinite/hiera.yaml: |
    version: .inf
  modules/negative/hiera.yaml: |
    version: -.inf
  modules/nan/hiera.yaml: |
    version: .nan
  modules/large/hiera.yaml: |
    version: 5.0e+20
  modules/small/hiera.yaml: |
    version: 4.0e-20
queries:
  - {name: infinite, args: ["infinite::k", --explain-options], expect: error}
  - {name: negative, args: ["negative::k", --explain-options], expect: error}
  - {name: nan, args: ["nan::k", --explain-options], expect: error}
  - {name: large, args: ["large::k", --explain-options], expect: found}
  - {name: small, args: ["small::k", --explain-options], expect: found}
