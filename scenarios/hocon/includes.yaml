format: 1
about: include file() reads from the working directory; a plain include adds nothing, and other forms fail.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: one file for each query, datadir: environments, path: "%{environment}/case.conf", data_hash: hocon_data}
  environments/relative/case.conf: |
    include file("parts/a.conf")
  environments/absolute/case.conf: |
    include file("<root>/parts/a.conf")
  environments/dots_removed_as_text/case.conf: |
    include file("nowhere/../parts/./a.conf")
  environments/not_beside_the_data_file/case.conf: |
    include file("case.conf")
  environments/missing/case.conf: |
    include file("parts/none.conf")
    k = 1
  environments/overrides_earlier/case.conf: |
    k { a = 0, z = 0 }
    include file("parts/a.conf")
  environments/overridden_later/case.conf: |
    include file("parts/a.conf")
    k.a = 2
  environments/inside_object/case.conf: |
    k { include file("parts/a.conf") }
  environments/inside_list/case.conf: |
    k = [{ include file("parts/a.conf") }]
  environments/spread_over_lines/case.conf: |
    include
      file(
      "parts/a.conf"
      )
  environments/both_extensions/case.conf: |
    include file("parts/both")
  environments/trailing_slash/case.conf: |
    include file("parts/both/")
  environments/other_extension/case.conf: |
    include file("parts/a.txt")
  environments/properties_are_hocon/case.conf: |
    include file("parts/a.properties")
  environments/byte_order_mark/case.conf: |
    include file("parts/marked.conf")
  environments/spaces_and_accents/case.conf: |
    include file("my parts/é.conf")
  environments/home/case.conf: |
    include file("~/a.conf")
  environments/plain/case.conf: |
    include "parts/a.conf"
  environments/plain_absolute/case.conf: |
    include "<root>/parts/a.conf"
  environments/plain_bad_url/case.conf: |
    include "http://a b/c.conf"
  environments/plain_file_url/case.conf: |
    include "file://<root>/parts/a.conf"
  environments/plain_url/case.conf: |
    include "https://example.invalid/a.conf"
  environments/url/case.conf: |
    include url("http://example.invalid/a.conf")
  environments/classpath/case.conf: |
    include classpath("a.conf")
  environments/required/case.conf: |
    include required(file("parts/a.conf"))
  environments/capital/case.conf: |
    Include file("parts/a.conf")
  environments/space_before_parenthesis/case.conf: |
    include file ("parts/a.conf")
  environments/unquoted/case.conf: |
    include file(parts/a.conf)
  environments/unclosed/case.conf: |
    include file("parts/a.conf"
  environments/folder/case.conf: |
    include file("parts/folder.conf")
  environments/unknown_user/case.conf: |
    include file("~nobody-here/a.conf")
  environments/nul/case.conf: |
    include file("a\u0000.conf")
  environments/broken/case.conf: |
    include file("parts/broken.conf")
  environments/root_list/case.conf: |
    include file("parts/list.conf")
  parts/a.conf: |
    k { a = 1 }
  parts/a.txt: |
    k = text
  parts/a.properties: |
    k.a = 1
  parts/both.conf: |
    k { from = conf, a = 1 }
  parts/both.json: |
    {"k": {"from": "json", "b": 2}}
  parts/marked.conf: {base64: 77u/ayA9IDEK}
  "my parts/é.conf": |
    k = 1
  parts/folder.conf: {folder: true}
  parts/broken.conf: |
    k = [
  parts/list.conf: |
    [1]
queries:
  - {name: relative, args: [k, --environment, relative], expect: found}
  - {name: absolute, args: [k, --environment, absolute], expect: found}
  - {name: dots-removed-as-text, args: [k, --environment, dots_removed_as_text], expect: found}
  - {name: not-beside-the-data-file, args: [k, --environment, not_beside_the_data_file], expect: miss}
  - {name: missing, args: [k, --environment, missing], expect: found}
  - {name: overrides-earlier, args: [k, --environment, overrides_earlier], expect: found}
  - {name: overridden-later, args: [k, --environment, overridden_later], expect: found}
  - {name: inside-object, args: [k, --environment, inside_object], expect: found}
  - {name: inside-list, args: [k, --environment, inside_list], expect: found}
  - {name: spread-over-lines, args: [k, --environment, spread_over_lines], expect: found}
  - {name: both-extensions, args: [k, --environment, both_extensions], expect: found}
  - {name: trailing-slash, args: [k, --environment, trailing_slash], expect: found}
  - {name: other-extension, args: [k, --environment, other_extension], expect: miss}
  - {name: properties-are-hocon, args: [k, --environment, properties_are_hocon], expect: found}
  - {name: byte-order-mark, args: [k, --environment, byte_order_mark], expect: found}
  - {name: spaces-and-accents, args: [k, --environment, spaces_and_accents], expect: found}
  - {name: home, args: [k, --environment, home], expect: found, env: {HOME: <root>/parts}}
  - {name: plain, args: [k, --environment, plain], expect: miss}
  - {name: plain-absolute, args: [k, --environment, plain_absolute], expect: miss}
  - {name: plain-bad-url, args: [k, --environment, plain_bad_url], expect: miss}
  - {name: plain-file-url, args: [k, --environment, plain_file_url], expect: miss}
  - {name: plain-url, args: [k, --environment, plain_url], expect: error}
  - {name: url, args: [k, --environment, url], expect: error}
  - {name: classpath, args: [k, --environment, classpath], expect: error}
  - {name: required, args: [k, --environment, required], expect: error}
  - {name: capital, args: [k, --environment, capital], expect: error}
  - {name: space-before-parenthesis, args: [k, --environment, space_before_parenthesis], expect: error}
  - {name: unquoted, args: [k, --environment, unquoted], expect: error}
  - {name: unclosed, args: [k, --environment, unclosed], expect: error}
  - {name: folder, args: [k, --environment, folder], expect: error}
  - {name: unknown-user, args: [k, --environment, unknown_user], expect: error}
  - {name: nul, args: [k, --environment, nul], expect: error}
  - {name: broken, args: [k, --environment, broken], expect: error}
  - {name: root-list, args: [k, --environment, root_list], expect: error}
