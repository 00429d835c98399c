format: 1
about: A rich value prints and interpolates as its text, and inside a collection as Ruby inspects it.
files:
  data/common.yaml: |
    lookup_options:
      version: {convert_to: SemVer}
      range: {convert_to: SemVerRange}
      span: {convert_to: Timespan}
      stamp: {convert_to: Timestamp}
      regexp: {convert_to: Regexp}
      bytes: {convert_to: Binary}
      site: {convert_to: URI}
      type: {convert_to: Type}
      failure: {convert_to: Error}
    version: 1.2.3-rc.1
    range: 1.x
    span: 90.5
    stamp: "2020-01-02"
    regexp: a/b
    bytes: /+8=
    site: https://example.com/a
    type: Enum[a]
    failure: Disk full
    in_text: "%{lookup('version')}, %{lookup('range')}, %{lookup('regexp')}, %{lookup('site')}, %{lookup('type')}"
    times_in_text: "%{lookup('span')}, %{lookup('stamp')}, %{lookup('bytes')}, %{lookup('failure')}"
    inspected: {a: ["%{alias('version')}", "%{alias('range')}", "%{alias('regexp')}", "%{alias('site')}"]}
    inspected_in_text: "%{lookup('inspected')}"
    all: ["%{alias('version')}", "%{alias('range')}", "%{alias('span')}", "%{alias('stamp')}", "%{alias('regexp')}", "%{alias('bytes')}", "%{alias('site')}", "%{alias('type')}", "%{alias('failure')}"]
    as_keys: {"%{alias('version')}": 1, "%{alias('span')}": 2}
queries:
  - {name: in-text-as-json, args: [in_text, --render-as, json], expect: found}
  - {name: times-in-text-as-json, args: [times_in_text, --render-as, json], expect: found}
  - {name: inspected-in-text-as-json, args: [inspected_in_text, --render-as, json], expect: found}
  - {name: all-as-json, args: [all, --render-as, json], expect: found}
  - {name: inspected-as-s, args: [inspected, --render-as, s], expect: found}
  - {name: span-as-s, args: [span, --render-as, s], expect: found}
  - {name: stamp-as-s, args: [stamp, --render-as, s], expect: found}
  - {name: bytes-as-s, args: [bytes, --render-as, s], expect: found}
  - {name: type-as-s, args: [type, --render-as, s], expect: found}
  - {name: failure-as-s, args: [failure, --render-as, s], expect: found}
