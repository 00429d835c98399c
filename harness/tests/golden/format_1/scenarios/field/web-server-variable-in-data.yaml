format: 1
about: A string holds a percent-brace token meant for another program.
files:
  data/common.yaml: |
    bare: 'set X-Trace "%{UNIQUE_ID}e"'
    backslash: 'set X-Trace "\%{UNIQUE_ID}e"'
    escaped: set X-Trace "%{literal('%')}{UNIQUE_ID}e"
queries:
  - {name: bare, args: [bare], expect: error}
  - {name: bare-strict-warning, args: [bare, --strict, warning], expect: found}
  - {name: backslash-strict-warning, args: [backslash, --strict, warning], expect: found}
  - {name: escaped, args: [escaped], expect: found}
