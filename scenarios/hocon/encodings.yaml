format: 1
about: A file must be UTF-8 outside comments and triple quotes, and a byte-order mark joins the first key.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: one file for each query, datadir: environments, path: "%{environment}/case.conf", data_hash: hocon_data}
  environments/crlf/case.conf: "k {\r\n  a = x y\r\n  b = \"\"\"1\r\n2\"\"\"\r\n}\r\n"
  environments/carriage_return_is_space/case.conf: "k = a\rb\n"
  environments/mark_hides_first_key/case.conf: {base64: 77u/ayA9IDEK}
  environments/mark_spares_second_key/case.conf: {base64: 77u/aiA9IDEKayA9IDIK}
  environments/mark_before_comment/case.conf: {base64: 77u/IyBjb21tZW50CmsgPSAxCg==}
  environments/mark_before_brace_is_a_key/case.conf: {base64: 77u/eyBrID0gMSB9Cg==}
  environments/utf_16/case.conf: {base64: //5rACAAPQAgADEACgA=}
  environments/latin_1_in_comment/case.conf: {base64: IyBjYWbpCmsgPSAxCg==}
  environments/latin_1_in_triple_quotes/case.conf: {base64: aiA9ICIiImNhZukiIiIKayA9IDEK}
  environments/latin_1_inside_comment/case.conf: {base64: IyBjYWbpIG5vaXIKayA9IDEK}
  environments/latin_1_of_four_bytes/case.conf: {base64: IyBzZfFvcgprID0gMQo=}
  environments/latin_1_of_two_bytes/case.conf: {base64: IyBNYd8KayA9IDEK}
  environments/latin_1_of_no_length/case.conf: {base64: IyBNZW78CmsgPSAxCg==}
  environments/latin_1_in_quotes/case.conf: {base64: aiA9ICJjYWbpIgprID0gMQo=}
  environments/latin_1_unquoted/case.conf: {base64: aiA9IGNhZukKayA9IDEK}
  environments/accents/case.conf: |
    clé = café  # déjà vu
    k { "日本" = ${clé} crème, ñ.ü = "Ελλάδα" }
  environments/crlf_everywhere/case.conf: "# note\r\n\r\ninclude file(\"crlf.conf\")\r\nk = [\r\n  1.5\r\n  true\r\n  ${a}\r\n]\r\nk += b // note\r\n"
  crlf.conf: "\uFEFFa = é\r\n"
  environments/carriage_returns_alone/case.conf: "# note\rk = 1\r"
queries:
  - {name: crlf, args: [k, --environment, crlf], expect: found}
  - {name: carriage-return-is-space, args: [k, --environment, carriage_return_is_space], expect: found}
  - {name: mark-hides-first-key, args: [k, --environment, mark_hides_first_key], expect: miss}
  - {name: mark-spares-second-key, args: [k, --environment, mark_spares_second_key], expect: found}
  - {name: mark-before-comment, args: [k, --environment, mark_before_comment], expect: error}
  - {name: mark-before-brace-is-a-key, args: ["﻿", --environment, mark_before_brace_is_a_key], expect: found}
  - {name: utf-16, args: [k, --environment, utf_16], expect: error}
  - {name: latin-1-in-comment, args: [k, --environment, latin_1_in_comment], expect: found,
     oracles: {jruby: {expect: miss}}}
  - {name: latin-1-in-triple-quotes, args: [k, --environment, latin_1_in_triple_quotes], expect: found,
     oracles: {jruby: {expect: error}}}
  - {name: latin-1-inside-comment, args: [k, --environment, latin_1_inside_comment], expect: found}
  - {name: latin-1-of-four-bytes, args: [k, --environment, latin_1_of_four_bytes], expect: found,
     oracles: {jruby: {expect: miss}}}
  - {name: latin-1-of-two-bytes, args: [k, --environment, latin_1_of_two_bytes], expect: found,
     oracles: {jruby: {expect: miss}}}
  - {name: latin-1-of-no-length, args: [k, --environment, latin_1_of_no_length], expect: found}
  - {name: latin-1-in-quotes, args: [k, --environment, latin_1_in_quotes], expect: error}
  - {name: latin-1-unquoted, args: [k, --environment, latin_1_unquoted], expect: error}
  - {name: accents, args: [k, --environment, accents], expect: found}
  - {name: crlf-everywhere, args: [k, --environment, crlf_everywhere], expect: found}
  - {name: carriage-returns-alone, args: [k, --environment, carriage_returns_alone], expect: miss}
