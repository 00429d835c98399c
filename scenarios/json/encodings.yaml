format: 1
about: White space is space, tab, CR and LF; bytes in strings are not checked until they are printed.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: chosen by a fact, path: "%{file}.json", data_hash: json_data}
  data/crlf-and-tabs.json: "{\r\n\t\"k\":\t1\r\n}\r\n"
  data/no-white-space.json: "{\"k\":[1,{\"a\":2}]}"
  data/form-feed.json: "{\f\"k\": 1}\n"
  data/no-break-space.json: "{\"k\":\u00a01}\n"
  data/byte-order-mark.json: {base64: '77u/eyJrIjogMX0K'}
  data/utf-16.json: {base64: '//57ACIAawAiADoAIAAxAH0A'}
  data/nul-after-the-value.json: "{\"k\": 1}\u0000"
  data/only-white-space.json: " \n"
  data/latin-1-in-another-value.json: {base64: eyJrIjogMSwgImEiOiAiY2Fm6SJ9}
  data/latin-1-in-another-key.json: {base64: eyJrIjogMSwgImNhZukiOiAyfQ==}
  data/latin-1-in-a-comment.json: {base64: eyJrIjogMSAvKiBjYWbpICovfQ==}
  data/latin-1-in-the-value.json: {base64: eyJrIjogImNhZukifQ==}
  facts/crlf-and-tabs.yaml: "file: crlf-and-tabs\n"
  facts/no-white-space.yaml: "file: no-white-space\n"
  facts/form-feed.yaml: "file: form-feed\n"
  facts/no-break-space.yaml: "file: no-break-space\n"
  facts/byte-order-mark.yaml: "file: byte-order-mark\n"
  facts/utf-16.yaml: "file: utf-16\n"
  facts/nul-after-the-value.yaml: "file: nul-after-the-value\n"
  facts/only-white-space.yaml: "file: only-white-space\n"
  facts/latin-1-in-another-value.yaml: "file: latin-1-in-another-value\n"
  facts/latin-1-in-another-key.yaml: "file: latin-1-in-another-key\n"
  facts/latin-1-in-a-comment.yaml: "file: latin-1-in-a-comment\n"
  facts/latin-1-in-the-value.yaml: "file: latin-1-in-the-value\n"
queries:
  - {name: crlf-and-tabs, args: [k, --facts, facts/crlf-and-tabs.yaml], expect: found}
  - {name: no-white-space, args: [k, --facts, facts/no-white-space.yaml], expect: found}
  - {name: form-feed, args: [k, --facts, facts/form-feed.yaml], expect: error}
  - {name: no-break-space, args: [k, --facts, facts/no-break-space.yaml], expect: error}
  - {name: byte-order-mark, args: [k, --facts, facts/byte-order-mark.yaml], expect: error}
  - {name: utf-16, args: [k, --facts, facts/utf-16.yaml], expect: error}
  - {name: nul-after-the-value, args: [k, --facts, facts/nul-after-the-value.yaml], expect: error}
  - {name: only-white-space, args: [k, --facts, facts/only-white-space.yaml], expect: error}
  - {name: latin-1-in-another-value, args: [k, --facts, facts/latin-1-in-another-value.yaml], expect: found}
  - {name: latin-1-in-another-key, args: [k, --facts, facts/latin-1-in-another-key.yaml], expect: found}
  - {name: latin-1-in-a-comment, args: [k, --facts, facts/latin-1-in-a-comment.yaml], expect: found}
  - {name: latin-1-in-the-value, args: [k, --facts, facts/latin-1-in-the-value.yaml], expect: error}
