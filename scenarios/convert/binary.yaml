format: 1
about: Binary decodes strict base64 unless a format says otherwise, or takes an array of bytes.
files:
  data/common.yaml: |
    lookup_options:
      strict: {convert_to: Binary}
      empty: {convert_to: Binary}
      missing_padding: {convert_to: Binary}
      line_end: {convert_to: Binary}
      stray_bits: {convert_to: Binary}
      lenient: {convert_to: [Binary, '%b']}
      url_safe: {convert_to: [Binary, '%u']}
      bad_url_safe: {convert_to: [Binary, '%u']}
      text: {convert_to: [Binary, '%s']}
      binary_data_as_text: {convert_to: [Binary, '%s']}
      raw: {convert_to: [Binary, '%r']}
      unknown_format: {convert_to: [Binary, '%x']}
      bytes: {convert_to: Binary}
      byte_too_large: {convert_to: Binary}
      named: {convert_to: Binary}
      named_bytes: {convert_to: Binary}
    strict: YWJj
    empty: ""
    missing_padding: YQ
    line_end: "YQ==\n"
    stray_bits: YR==
    lenient: "Y Q\n=="
    url_safe: _-8
    bad_url_safe: a b
    text: é
    binary_data_as_text: !!binary /w==
    raw: !!binary /w==
    unknown_format: "61"
    bytes: [0, 255]
    byte_too_large: [256]
    named: {value: a, format: '%s'}
    named_bytes: {value: [97]}
queries:
  - {name: strict, args: [strict], expect: found}
  - {name: empty, args: [empty], expect: found}
  - {name: missing-padding, args: [missing_padding], expect: error}
  - {name: line-end, args: [line_end], expect: error}
  - {name: stray-bits, args: [stray_bits], expect: error}
  - {name: lenient, args: [lenient], expect: found}
  - {name: url-safe, args: [url_safe], expect: found}
  - {name: bad-url-safe, args: [bad_url_safe], expect: error}
  - {name: text, args: [text], expect: found}
  - {name: binary-data-as-text, args: [binary_data_as_text], expect: error}
  - {name: raw, args: [raw], expect: found}
  - {name: unknown-format, args: [unknown_format], expect: error}
  - {name: bytes, args: [bytes], expect: found}
  - {name: byte-too-large, args: [byte_too_large], expect: error}
  - {name: named, args: [named], expect: found}
  - {name: named-bytes, args: [named_bytes], expect: found}
