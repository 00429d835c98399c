format: 1
about: A key with convert_to Sensitive is used through lookup and through alias.
files:
  data/common.yaml: |
    lookup_options:
      db::password: {convert_to: Sensitive}
    db::password: made-up
    db::url: "pg://app:%{lookup('db::password')}@db"
    db::login: {user: app, password: "%{alias('db::password')}"}
queries:
  - {name: db-url, args: ['db::url'], expect: found}
  - {name: db-url-type-String, args: ['db::url', --type, String], expect: found}
  - {name: db-login, args: ['db::login'], expect: found}
  - {name: db-login-password-type-Sensitive-String, args: ['db::login.password', --type, 'Sensitive[String]'], expect: found}
