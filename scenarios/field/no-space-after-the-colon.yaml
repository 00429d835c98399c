format: 1
about: A data file whose lines lack the space after the colon is one string.
files:
  data/nodes/web01.example.com.yaml: |
    ---
    web::port:8080
    web::user:www
  data/common.yaml: |
    web::port: 80
queries:
  - {name: web-port, args: ['web::port'], expect: error}
  - {name: web-port-strict-warning, args: ['web::port', --strict, warning], expect: found}
  - {name: web-user-strict-warning, args: ['web::user', --strict, warning], expect: miss}
