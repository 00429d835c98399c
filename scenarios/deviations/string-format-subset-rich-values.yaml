format: 1
about: Binary, Timestamp, URI and Object values, reached through an alias, converted to String.
deviation: string-format-subset
files:
  data/common.yaml: |
    lookup_options:
      "^text_": {convert_to: String}
      binary: {convert_to: Binary}
      stamp: {convert_to: Timestamp}
      uri: {convert_to: URI}
      object: {convert_to: Error}
    binary: aGVsbG8=
    text_binary: "%{alias('binary')}"
    stamp: "2020-01-02T03:04:05 UTC"
    text_stamp: "%{alias('stamp')}"
    uri: "https://example.com/a"
    text_uri: "%{alias('uri')}"
    object: oops
    text_object: "%{alias('object')}"
queries:
  - {name: text_binary, args: [text_binary], expect: found}
  - {name: text_stamp, args: [text_stamp], expect: found}
  - {name: text_uri, args: [text_uri], expect: found}
  - {name: text_object, args: [text_object], expect: found}
