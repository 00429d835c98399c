format: 1
about: In an included file a plain include does work, from that file's folder.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: one file for each query, datadir: environments, path: "%{environment}/case.conf", data_hash: hocon_data}
  environments/sibling/case.conf: |
    include file("parts/sibling.conf")
  environments/no_extension/case.conf: |
    include file("parts/no-extension.conf")
  environments/subfolder/case.conf: |
    include file("parts/subfolder.conf")
  environments/json_read_as_hocon/case.conf: |
    include file("parts/json-read-as-hocon.conf")
  environments/json_without_extension/case.conf: |
    include file("parts/json-without-extension.conf")
  environments/missing/case.conf: |
    include file("parts/missing.conf")
  environments/file_from_working_directory/case.conf: |
    include file("parts/file-from-working-directory.conf")
  environments/absolute/case.conf: |
    include file("parts/absolute.conf")
  environments/absolute_missing_drops_the_file/case.conf: |
    include file("parts/absolute-missing-drops-the-file.conf")
  environments/absolute_needs_both_extensions/case.conf: |
    include file("parts/absolute-needs-both-extensions.conf")
  environments/itself/case.conf: |
    include file("parts/itself.conf")
  environments/absolute_then_merged/case.conf: |
    include file("parts/absolute-then-merged.conf")
  parts/sibling.conf: |
    include "inner.conf"
  parts/no-extension.conf: |
    include "inner"
  parts/subfolder.conf: |
    include "sub/deep.conf"
  parts/json-read-as-hocon.conf: |
    include "loose.json"
  parts/json-without-extension.conf: |
    include "loose"
  parts/missing.conf: |
    include "none.conf"
    k = 1
  parts/file-from-working-directory.conf: |
    include file("parts/inner.conf")
  parts/absolute.conf: |
    include "<root>/parts/inner.conf"
  parts/absolute-missing-drops-the-file.conf: |
    k = 1
    include "<root>/parts/none.conf"
  parts/absolute-needs-both-extensions.conf: |
    include "<root>/parts/inner"
  parts/itself.conf: |
    include "itself.conf"
  parts/absolute-then-merged.conf: |
    k.a = 1
    include "<root>/parts/object.conf"
  parts/object.conf: |
    k.b = 2
  parts/inner.conf: |
    k = inner
  parts/sub/deep.conf: |
    include "../inner.conf"
  parts/loose.json: |
    k = unquoted
queries:
  - {name: sibling, args: [k, --environment, sibling], expect: found}
  - {name: no-extension, args: [k, --environment, no_extension], expect: found}
  - {name: subfolder, args: [k, --environment, subfolder], expect: found}
  - {name: json-read-as-hocon, args: [k, --environment, json_read_as_hocon], expect: found}
  - {name: json-without-extension, args: [k, --environment, json_without_extension], expect: error}
  - {name: missing, args: [k, --environment, missing], expect: found}
  - {name: file-from-working-directory, args: [k, --environment, file_from_working_directory], expect: found}
  - {name: absolute, args: [k, --environment, absolute], expect: found}
  - {name: absolute-missing-drops-the-file, args: [k, --environment, absolute_missing_drops_the_file], expect: miss}
  - {name: absolute-needs-both-extensions, args: [k, --environment, absolute_needs_both_extensions], expect: miss}
  - {name: itself, args: [k, --environment, itself], expect: error}
  - {name: absolute-then-merged, args: [k, --environment, absolute_then_merged], expect: error, deviation: hocon-absolute-include,
     puppet: {contains: "start_with?"}, ours: {outcome: found, output: '{"b":2,"a":1}'}}
