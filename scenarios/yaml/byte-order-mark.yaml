format: 1
about: A byte-order mark counts as a column, so the mapping that starts beside it ends on the next line.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: chosen by a fact, path: "%{file}.yaml", data_hash: yaml_data}
  data/first-key.yaml: {base64: '77u/azogMQpiOiAyCg=='}
  data/second-key.yaml: {base64: '77u/YTogMQprOiAyCg=='}
  data/before-a-marker.yaml: {base64: '77u/LS0tCms6IDEK'}
  data/before-a-comment.yaml: {base64: '77u/IyBub3RlCmE6IDEKazogMgo='}
  data/before-a-blank-line.yaml: {base64: '77u/Ci0tLQphOiAxCms6IDIK'}
  data/before-flow.yaml: {base64: '77u/e2E6IDEsCms6IDJ9Cg=='}
  data/alone.yaml: {base64: '77u/'}
  data/inside-a-value.yaml: {base64: 'azogYe+7v2IK'}
  facts/first-key.yaml: "file: first-key\n"
  facts/second-key.yaml: "file: second-key\n"
  facts/before-a-marker.yaml: "file: before-a-marker\n"
  facts/before-a-comment.yaml: "file: before-a-comment\n"
  facts/before-a-blank-line.yaml: "file: before-a-blank-line\n"
  facts/before-flow.yaml: "file: before-flow\n"
  facts/alone.yaml: "file: alone\n"
  facts/inside-a-value.yaml: "file: inside-a-value\n"
queries:
  - {name: first-key, args: [k, --facts, facts/first-key.yaml], expect: found}
  - {name: second-key, args: [k, --facts, facts/second-key.yaml], expect: miss}
  - {name: before-a-marker, args: [k, --facts, facts/before-a-marker.yaml], expect: error}
  - {name: before-a-comment, args: [k, --facts, facts/before-a-comment.yaml], expect: found}
  - {name: before-a-blank-line, args: [k, --facts, facts/before-a-blank-line.yaml], expect: found}
  - {name: before-flow, args: [k, --facts, facts/before-flow.yaml], expect: found}
  - {name: alone, args: [k, --facts, facts/alone.yaml], expect: miss}
  - {name: inside-a-value, args: [k, --facts, facts/inside-a-value.yaml], expect: found}
