format: 1
about: Unquoted text runs to a reserved character or a comment, keeping inner white space only.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: one file for each query, datadir: environments, path: "%{environment}/case.conf", data_hash: hocon_data}
      - {name: common, path: common.conf, data_hash: hocon_data}
  data/common.conf: |
    words = several   spaced words
    path = /usr/local/bin
    punctuation = a-b_c.d;e|f~g%h<i>(j)
    single-quotes = 'text'
    accents = café 日本
    before-hash-comment = text# comment
    before-slash-comment = text// comment
    include-as-value = include "x"
    include-in-list = [include file("x")]
  environments/inner_tab/case.conf: "k = \ta\tb\t\n"
  environments/no_break_space/case.conf: "k =\u00a0a\u2003b\u3000\n"
  environments/zero_width_space/case.conf: "k = \u200ba\n"
  environments/control_character/case.conf: "k = a\u0001b\n"
  environments/url/case.conf: |
    k = http://example.com
  environments/at_sign/case.conf: |
    k = root@example.com
  environments/asterisk/case.conf: |
    k = *.conf
  environments/backslash/case.conf: |
    k = a\b
  environments/lone_dollar/case.conf: |
    k = $HOME
  environments/interpolation/case.conf: |
    k = %{kernel} = 1
queries:
  - {name: words, args: [words], expect: found}
  - {name: path, args: [path], expect: found}
  - {name: punctuation, args: [punctuation], expect: found}
  - {name: single-quotes, args: [single-quotes], expect: found}
  - {name: accents, args: [accents], expect: found}
  - {name: before-hash-comment, args: [before-hash-comment], expect: found}
  - {name: before-slash-comment, args: [before-slash-comment], expect: found}
  - {name: include-as-value, args: [include-as-value], expect: found}
  - {name: include-in-list, args: [include-in-list], expect: found}
  - {name: inner-tab, args: [k, --environment, inner_tab], expect: found}
  - {name: no-break-space, args: [k, --environment, no_break_space], expect: found}
  - {name: zero-width-space, args: [k, --environment, zero_width_space], expect: found}
  - {name: control-character, args: [k, --environment, control_character], expect: found}
  - {name: url, args: [k, --environment, url], expect: error}
  - {name: at-sign, args: [k, --environment, at_sign], expect: error}
  - {name: asterisk, args: [k, --environment, asterisk], expect: error}
  - {name: backslash, args: [k, --environment, backslash], expect: error}
  - {name: lone-dollar, args: [k, --environment, lone_dollar], expect: error}
  - {name: interpolation, args: [k, --environment, interpolation], expect: error}
