format: 1
about: Each kind of rich value that Puppet shows as a Ruby object, in an array, in a hash and under a format.
deviation: rich-value-inspection
args: [--render-as, s]
files:
  data/common.yaml: |
    lookup_options:
      span: {convert_to: Timespan}
      stamp: {convert_to: Timestamp}
      bytes: {convert_to: Binary}
      type: {convert_to: Type}
      object: {convert_to: Deferred}
      stamp_literal: {convert_to: [String, "%p"]}
      object_quoted: {convert_to: [String, "%q"]}
    span: 90
    span_array: ["%{alias('span')}"]
    span_hash: {a: "%{alias('span')}"}
    stamp: "2020-01-02"
    stamp_array: ["%{alias('stamp')}"]
    stamp_hash: {a: "%{alias('stamp')}"}
    bytes: YQ==
    bytes_array: ["%{alias('bytes')}"]
    bytes_hash: {a: "%{alias('bytes')}"}
    type: Integer
    type_array: ["%{alias('type')}"]
    type_hash: {a: "%{alias('type')}"}
    object: fetch
    object_array: ["%{alias('object')}"]
    object_hash: {a: "%{alias('object')}"}
    stamp_literal: "%{alias('stamp')}"
    object_quoted: "%{alias('object')}"
    object_array_text: "%{lookup('object_array')}"
    object_hash_text: "%{lookup('object_hash')}"
# Puppet's text for an object differs on each run even without its address, so those queries ask only that it is long.
queries:
  - {name: span-array, args: [span_array], expect: found,
     puppet: {contains: '#<Puppet::'}, ours: {outcome: found, output: "[0-00:01:30.0]"}}
  - {name: span-hash, args: [span_hash], expect: found,
     puppet: {contains: '#<Puppet::'}, ours: {outcome: found, output: "{\"a\"=>0-00:01:30.0}"}}
  - {name: stamp-array, args: [stamp_array], expect: found,
     puppet: {contains: '#<Puppet::'}, ours: {outcome: found, output: "[2020-01-02T00:00:00.000000000 UTC]"}}
  - {name: stamp-hash, args: [stamp_hash], expect: found,
     puppet: {contains: '#<Puppet::'}, ours: {outcome: found, output: "{\"a\"=>2020-01-02T00:00:00.000000000 UTC}"}}
  - {name: bytes-array, args: [bytes_array], expect: found,
     puppet: {contains: '#<Puppet::'}, ours: {outcome: found, output: "[YQ==]"}}
  - {name: bytes-hash, args: [bytes_hash], expect: found,
     puppet: {contains: '#<Puppet::'}, ours: {outcome: found, output: "{\"a\"=>YQ==}"}}
  - {name: type-array, args: [type_array], expect: found,
     puppet: {contains: '#<Puppet::'}, ours: {outcome: found, output: "[Integer]"}}
  - {name: type-hash, args: [type_hash], expect: found,
     puppet: {contains: '#<Puppet::'}, ours: {outcome: found, output: "{\"a\"=>Integer}"}}
  - {name: object-array, args: [object_array_text, --type, 'String[0, 40]'], expect: error,
     puppet: {contains: Found value has wrong type}, ours: {outcome: found, output: "[Deferred({'name' => 'fetch'})]"}}
  - {name: object-hash, args: [object_hash_text, --type, 'String[0, 40]'], expect: error,
     puppet: {contains: Found value has wrong type}, ours: {outcome: found, output: "{\"a\"=>Deferred({'name' => 'fetch'})}"}}
  - {name: stamp-literal, args: [stamp_literal], expect: found,
     puppet: {contains: '#<Puppet::'}, ours: {outcome: found, output: "2020-01-02T00:00:00.000000000 UTC"}}
  - {name: object-quoted, args: [object_quoted, --type, 'String[0, 40]'], expect: error,
     puppet: {contains: Found value has wrong type}, ours: {outcome: found, output: "Deferred({'name' => 'fetch'})"}}
