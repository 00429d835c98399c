format: 1
about: convert_to with types whose values are not plain data, and with a type alias from a module.
deviation: convert-to-unsupported-type
files:
  data/common.yaml: |
    lookup_options:
      semver: {convert_to: "SemVer"}
      range: {convert_to: "SemVerRange"}
      span: {convert_to: "Timespan"}
      stamp: {convert_to: "Timestamp"}
      regexp: {convert_to: "Regexp"}
      binary: {convert_to: "Binary"}
      uri: {convert_to: "URI"}
      type: {convert_to: "Type"}
      object: {convert_to: "Object"}
      aliased: {convert_to: "Site::Port"}
    semver: "1.2.3"
    range: ">=1.0.0 <2.0.0"
    span: 90
    stamp: "2020-01-02T03:04:05 UTC"
    regexp: "a+b"
    binary: aGVsbG8=
    uri: "https://example.com/a"
    type: "Integer[1, 2]"
    object: {name: Thing}
    aliased: "8080"
  modules/site/types/port.pp: |
    type Site::Port = Integer[1, 65535]
queries:
  - {name: semver, args: [semver], expect: found}
  - {name: range, args: [range], expect: found}
  - {name: span, args: [span], expect: found}
  - {name: stamp, args: [stamp], expect: found}
  - {name: regexp, args: [regexp], expect: found}
  - {name: binary, args: [binary], expect: found}
  - {name: uri, args: [uri], expect: found}
  - {name: type, args: [type], expect: found}
  - {name: object, args: [object], expect: error}
  - {name: aliased, args: [aliased], expect: found}
  - {name: semver-as-s, args: [semver, --render-as, s], expect: found}
  - {name: range-as-s, args: [range, --render-as, s], expect: found}
  - {name: span-as-s, args: [span, --render-as, s], expect: found}
  - {name: stamp-as-s, args: [stamp, --render-as, s], expect: found}
  - {name: regexp-as-s, args: [regexp, --render-as, s], expect: found}
  - {name: binary-as-s, args: [binary, --render-as, s], expect: found}
  - {name: uri-as-s, args: [uri, --render-as, s], expect: found}
  - {name: type-as-s, args: [type, --render-as, s], expect: found}
