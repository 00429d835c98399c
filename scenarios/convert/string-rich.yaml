format: 1
about: Each rich value has its own letters, and its own form inside a collection.
files:
  data/common.yaml: |
    lookup_options:
      regexp: {convert_to: Regexp}
      accented: {convert_to: Regexp}
      bytes: {convert_to: Binary}
      text_bytes: {convert_to: [Binary, '%s']}
      type: {convert_to: Type}
      site: {convert_to: URI}
      version: {convert_to: SemVer}
      span: {convert_to: Timespan}
      stamp: {convert_to: Timestamp}
      failure: {convert_to: [Error, disk]}
      call: {convert_to: [Deferred, [1, {a: [b]}]]}
      regexp_source: {convert_to: [String, '%s']}
      regexp_quoted: {convert_to: [String, '%#s']}
      regexp_literal: {convert_to: [String, '%p']}
      accented_regexp_source: {convert_to: [String, '%s']}
      accented_regexp_literal: {convert_to: [String, '%p']}
      binary_default: {convert_to: String}
      binary_in_lines: {convert_to: [String, '%b']}
      binary_url_safe: {convert_to: [String, '%u']}
      binary_as_text: {convert_to: [String, '%.9s']}
      binary_is_not_text: {convert_to: [String, '%s']}
      binary_escaped: {convert_to: [String, '%#s']}
      binary_literal: {convert_to: [String, '%p']}
      binary_name: {convert_to: [String, '%t']}
      binary_name_capitals: {convert_to: [String, '%#T']}
      type_quoted: {convert_to: [String, '%#s']}
      type_padded: {convert_to: [String, '%20p']}
      type_as_number: {convert_to: [String, '%d']}
      uri_quoted: {convert_to: [String, '%#s']}
      uri_literal: {convert_to: [String, '%p']}
      version_padded: {convert_to: [String, '%-12s']}
      span_default: {convert_to: String}
      span_seconds: {convert_to: [String, '%i']}
      span_real: {convert_to: [String, '%.2f']}
      span_character: {convert_to: [String, '%c']}
      stamp_is_no_character: {convert_to: [String, '%c']}
      stamp_date: {convert_to: [String, '%.10s']}
      stamp_seconds: {convert_to: [String, '%x']}
      error_ignores_the_format: {convert_to: [String, '%#x']}
      object_indented: {convert_to: [String, '%#p']}
      object_plain: {convert_to: [String, '%s']}
      object_as_number: {convert_to: [String, '%d']}
      in_an_array: {convert_to: String}
    regexp: a/b
    accented: é
    bytes: /+8=
    text_bytes: The quick brown fox jumps over the lazy dog, twice.
    type: Array[Integer]
    site: https://example.com/a
    version: 1.2.3-rc.1
    span: 90.5
    stamp: "2020-01-02"
    failure: full
    call: lookup
    regexp_source: "%{alias('regexp')}"
    regexp_quoted: "%{alias('regexp')}"
    regexp_literal: "%{alias('regexp')}"
    accented_regexp_source: "%{alias('accented')}"
    accented_regexp_literal: "%{alias('accented')}"
    binary_default: "%{alias('bytes')}"
    binary_in_lines: "%{alias('text_bytes')}"
    binary_url_safe: "%{alias('bytes')}"
    binary_as_text: "%{alias('text_bytes')}"
    binary_is_not_text: "%{alias('bytes')}"
    binary_escaped: "%{alias('bytes')}"
    binary_literal: "%{alias('bytes')}"
    binary_name: "%{alias('bytes')}"
    binary_name_capitals: "%{alias('bytes')}"
    type_quoted: "%{alias('type')}"
    type_padded: "%{alias('type')}"
    type_as_number: "%{alias('type')}"
    uri_quoted: "%{alias('site')}"
    uri_literal: "%{alias('site')}"
    version_padded: "%{alias('version')}"
    span_default: "%{alias('span')}"
    span_seconds: "%{alias('span')}"
    span_real: "%{alias('span')}"
    span_character: "%{alias('span')}"
    stamp_is_no_character: "%{alias('stamp')}"
    stamp_date: "%{alias('stamp')}"
    stamp_seconds: "%{alias('stamp')}"
    error_ignores_the_format: "%{alias('failure')}"
    object_indented: "%{alias('call')}"
    object_plain: "%{alias('call')}"
    object_as_number: "%{alias('call')}"
    in_an_array: ["%{alias('regexp')}", "%{alias('bytes')}", "%{alias('type')}", "%{alias('site')}", "%{alias('version')}", "%{alias('failure')}"]
queries:
  - {name: regexp-source, args: [regexp_source], expect: found}
  - {name: regexp-quoted, args: [regexp_quoted], expect: found}
  - {name: regexp-literal, args: [regexp_literal], expect: found}
  - {name: accented-regexp-source, args: [accented_regexp_source], expect: found}
  - {name: accented-regexp-literal, args: [accented_regexp_literal], expect: found}
  - {name: binary-default, args: [binary_default], expect: found}
  - {name: binary-in-lines, args: [binary_in_lines], expect: found}
  - {name: binary-url-safe, args: [binary_url_safe], expect: found}
  - {name: binary-as-text, args: [binary_as_text], expect: found}
  - {name: binary-is-not-text, args: [binary_is_not_text], expect: error}
  - {name: binary-escaped, args: [binary_escaped], expect: found}
  - {name: binary-literal, args: [binary_literal], expect: found}
  - {name: binary-name, args: [binary_name], expect: found}
  - {name: binary-name-capitals, args: [binary_name_capitals], expect: found}
  - {name: type-quoted, args: [type_quoted], expect: found}
  - {name: type-padded, args: [type_padded], expect: found}
  - {name: type-as-number, args: [type_as_number], expect: error}
  - {name: uri-quoted, args: [uri_quoted], expect: found}
  - {name: uri-literal, args: [uri_literal], expect: found}
  - {name: version-padded, args: [version_padded], expect: found}
  - {name: span-default, args: [span_default], expect: found}
  - {name: span-seconds, args: [span_seconds], expect: found}
  - {name: span-real, args: [span_real], expect: found}
  - {name: span-character, args: [span_character], expect: found}
  - {name: stamp-is-no-character, args: [stamp_is_no_character], expect: error}
  - {name: stamp-date, args: [stamp_date], expect: found}
  - {name: stamp-seconds, args: [stamp_seconds], expect: found}
  - {name: error-ignores-the-format, args: [error_ignores_the_format], expect: found}
  - {name: object-indented, args: [object_indented], expect: found}
  - {name: object-plain, args: [object_plain], expect: found}
  - {name: object-as-number, args: [object_as_number], expect: error}
  - {name: in-an-array, args: [in_an_array], expect: found}
