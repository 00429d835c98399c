format: 1
about: A path is interpolated and joined to the datadir, which is relative to hiera.yaml.
files:
  data/common.yaml: "k: [common]"
  data/web01.yaml: "k: [host]"
  data/.yaml: "k: [nameless]"
  data/Debian/12.yaml: "k: [release]"
  "data/with space/é.yaml": "k: [accent]"
  "data/*.yaml": "k: [star]"
  data/folder.yaml/inside.yaml: "k: [inside]"
  data/link.yaml: {link: common.yaml}
  data/dangling.yaml: {link: nowhere.yaml}
  data/loop.yaml: {link: loop.yaml}
  data/empty.yaml: ""
  data/comment.yaml: "# nothing"
  data/array.yaml: "[k]"
  data/string.yaml: "just text"
  data/broken.yaml: "k: ["
  beside.yaml: "k: [beside]"
  Debian/common.yaml: "k: [datadir by fact]"
  sub/data/common.yaml: "k: [below the config]"
  in-order.yaml: "{version: 5, hierarchy: [{name: a, paths: ['%{hostname}.yaml', none.yaml, common.yaml]}]}"
  twice.yaml: "{version: 5, hierarchy: [{name: a, paths: [common.yaml, common.yaml]}]}"
  nested-facts.yaml: "{version: 5, hierarchy: [{name: a, path: '%{facts.os.family}/%{::os.release.major}.yaml'}]}"
  undefined-variable-is-empty.yaml: "{version: 5, hierarchy: [{name: a, path: '%{role}.yaml'}]}"
  missing-member-is-empty.yaml: "{version: 5, hierarchy: [{name: a, path: '%{facts.role}common.yaml'}]}"
  undefined-folder-makes-it-absolute.yaml: "{version: 5, hierarchy: [{name: a, path: '%{role}/common.yaml'}]}"
  member-of-a-string.yaml: "{version: 5, hierarchy: [{name: a, path: '%{hostname.x}.yaml'}]}"
  function-call.yaml: "{version: 5, hierarchy: [{name: a, path: '%{lookup(\"x\")}.yaml'}]}"
  literal-call.yaml: "{version: 5, hierarchy: [{name: a, path: '%{literal(\"x\")}.yaml'}]}"
  no-extension-is-added.yaml: "{version: 5, hierarchy: [{name: a, path: common}]}"
  spaces-and-accents.yaml: "{version: 5, hierarchy: [{name: a, path: with space/é.yaml}]}"
  star-is-literal.yaml: "{version: 5, hierarchy: [{name: a, path: '*.yaml'}]}"
  above-the-datadir.yaml: "{version: 5, hierarchy: [{name: a, path: ../beside.yaml}]}"
  leading-dot.yaml: "{version: 5, hierarchy: [{name: a, path: ./common.yaml}]}"
  up-from-a-missing-folder.yaml: "{version: 5, hierarchy: [{name: a, path: none/../common.yaml}]}"
  doubled-slash.yaml: "{version: 5, hierarchy: [{name: a, path: Debian//12.yaml}]}"
  folder.yaml: "{version: 5, hierarchy: [{name: a, path: folder.yaml}]}"
  below-a-file.yaml: "{version: 5, hierarchy: [{name: a, path: common.yaml/x.yaml}]}"
  link.yaml: "{version: 5, hierarchy: [{name: a, path: link.yaml}]}"
  dangling-link.yaml: "{version: 5, hierarchy: [{name: a, path: dangling.yaml}]}"
  link-loop.yaml: "{version: 5, hierarchy: [{name: a, path: loop.yaml}]}"
  empty-file.yaml: "{version: 5, hierarchy: [{name: a, paths: [empty.yaml, common.yaml]}]}"
  only-a-comment.yaml: "{version: 5, hierarchy: [{name: a, paths: [comment.yaml, common.yaml]}]}"
  array-file.yaml: "{version: 5, hierarchy: [{name: a, paths: [array.yaml, common.yaml]}]}"
  array-file-under-warning.yaml: "{version: 5, hierarchy: [{name: a, paths: [array.yaml, string.yaml, common.yaml]}]}"
  broken-low-level.yaml: "{version: 5, hierarchy: [{name: a, paths: [common.yaml, broken.yaml]}]}"
  datadir-dot.yaml: "{version: 5, hierarchy: [{name: a, datadir: ., path: beside.yaml}]}"
  datadir-with-slash.yaml: "{version: 5, hierarchy: [{name: a, datadir: data/, path: common.yaml}]}"
  datadir-by-fact.yaml: "{version: 5, hierarchy: [{name: a, datadir: '%{os.family}', path: common.yaml}]}"
  datadir-undefined.yaml: "{version: 5, hierarchy: [{name: a, datadir: 'data%{role}', path: common.yaml}]}"
  datadir-undefined-under-warning.yaml: "{version: 5, hierarchy: [{name: a, datadir: 'data%{role}', path: common.yaml}]}"
  datadir-missing.yaml: "{version: 5, hierarchy: [{name: a, datadir: none, path: common.yaml}]}"
  sub/hiera.yaml: "version: 5"
  sub/up.yaml: "{version: 5, defaults: {datadir: ../data, data_hash: yaml_data}}"
args: [--merge, unique]
queries:
  - {name: in-order, args: [k, --hiera_config, <root>/in-order.yaml], expect: found}
  - {name: twice, args: [k, --hiera_config, <root>/twice.yaml], expect: found}
  - {name: nested-facts, args: [k, --hiera_config, <root>/nested-facts.yaml], expect: found}
  - name: undefined-variable-is-empty
    args: [k, --hiera_config, <root>/undefined-variable-is-empty.yaml]
    expect: found
  - {name: missing-member-is-empty, args: [k, --hiera_config, <root>/missing-member-is-empty.yaml], expect: found}
  - name: undefined-folder-makes-it-absolute
    args: [k, --hiera_config, <root>/undefined-folder-makes-it-absolute.yaml]
    expect: miss
  - {name: member-of-a-string, args: [k, --hiera_config, <root>/member-of-a-string.yaml], expect: error}
  - {name: function-call, args: [k, --hiera_config, <root>/function-call.yaml], expect: error}
  - {name: literal-call, args: [k, --hiera_config, <root>/literal-call.yaml], expect: error}
  - {name: no-extension-is-added, args: [k, --hiera_config, <root>/no-extension-is-added.yaml], expect: miss}
  - {name: spaces-and-accents, args: [k, --hiera_config, <root>/spaces-and-accents.yaml], expect: found}
  - {name: star-is-literal, args: [k, --hiera_config, <root>/star-is-literal.yaml], expect: found}
  - {name: above-the-datadir, args: [k, --hiera_config, <root>/above-the-datadir.yaml], expect: found}
  - {name: leading-dot, args: [k, --hiera_config, <root>/leading-dot.yaml], expect: found}
  - {name: up-from-a-missing-folder, args: [k, --hiera_config, <root>/up-from-a-missing-folder.yaml], expect: miss}
  - {name: doubled-slash, args: [k, --hiera_config, <root>/doubled-slash.yaml], expect: found}
  - {name: folder, args: [k, --hiera_config, <root>/folder.yaml], expect: error}
  - {name: below-a-file, args: [k, --hiera_config, <root>/below-a-file.yaml], expect: miss}
  - {name: link, args: [k, --hiera_config, <root>/link.yaml], expect: found}
  - {name: dangling-link, args: [k, --hiera_config, <root>/dangling-link.yaml], expect: miss}
  - {name: link-loop, args: [k, --hiera_config, <root>/link-loop.yaml], expect: miss, deviation: link-loop-is-an-error}
  - {name: empty-file, args: [k, --hiera_config, <root>/empty-file.yaml], expect: found}
  - {name: only-a-comment, args: [k, --hiera_config, <root>/only-a-comment.yaml], expect: found}
  - {name: array-file, args: [k, --hiera_config, <root>/array-file.yaml], expect: error}
  - name: array-file-under-warning
    args: [k, --strict, warning, --hiera_config, <root>/array-file-under-warning.yaml]
    expect: found
  - {name: broken-low-level, args: [k, --hiera_config, <root>/broken-low-level.yaml], expect: error}
  - {name: datadir-dot, args: [k, --hiera_config, <root>/datadir-dot.yaml], expect: found}
  - {name: datadir-with-slash, args: [k, --hiera_config, <root>/datadir-with-slash.yaml], expect: found}
  - {name: datadir-by-fact, args: [k, --hiera_config, <root>/datadir-by-fact.yaml], expect: found}
  - {name: datadir-undefined, args: [k, --hiera_config, <root>/datadir-undefined.yaml], expect: error}
  - name: datadir-undefined-under-warning
    args: [k, --strict, warning, --hiera_config, <root>/datadir-undefined-under-warning.yaml]
    expect: found
  - {name: datadir-missing, args: [k, --hiera_config, <root>/datadir-missing.yaml], expect: miss}
  - {name: sub-hiera-yaml, args: [k, --hiera_config, <root>/sub/hiera.yaml], expect: found}
  - {name: sub-up-yaml, args: [k, --hiera_config, <root>/sub/up.yaml], expect: found}
