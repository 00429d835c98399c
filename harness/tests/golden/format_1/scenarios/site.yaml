format: 1
about: A site with secrets. This suite's goldens have format 1, and must never be recorded again.
tree: ../site
queries:
  - {name: all, every_key: nodes, expect: found}
  - {name: decrypted, args: [url], expect: found}
  - {name: error, args: [url.part], expect: error}
  - {name: miss, args: [database.nothing], expect: miss}
