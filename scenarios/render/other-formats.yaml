format: 1
about: rich_data_json is JSON. The remaining formats have a name, but print no result.
files:
  data/common.yaml: |
    lookup_options: {sensitive: {convert_to: Sensitive}}
    sensitive: hunter2
    hash: {a: [1, ~]}
queries:
  - {name: rich-hash, expect: found, args: [hash, --render-as, rich_data_json]}
  - {name: rich-sensitive, expect: found, args: [sensitive, --render-as, rich_data_json]}
  - {name: binary, expect: error, args: [hash, --render-as, binary]}
  - {name: dot, expect: error, args: [hash, --render-as, dot]}
  - {name: pson, expect: error, args: [hash, --render-as, pson]}
  - {name: msgpack, expect: error, args: [hash, --render-as, msgpack]}
  - {name: rich-data-msgpack, expect: error, args: [hash, --render-as, rich_data_msgpack]}
  - {name: miss-before-printing, expect: miss, args: [absent, --render-as, msgpack]}
