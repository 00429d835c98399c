format: 1
about: A knockout empties a string that Puppet has cached, so a later lookup of another key that shares it finds it empty.
deviation: puppet-mutates-values
files:
  data/nodes/web01.example.com.yaml: |
    motd: {text: ["--"]}
  data/common.yaml: |
    lookup_options:
      motd: {merge: {strategy: deep, knockout_prefix: "--"}}
    banner: &greeting hello
    motd: {text: *greeting}
    both: ["%{alias('motd')}", "%{alias('banner')}"]
queries:
  - {name: alone, args: [banner], expect: found}
  - {name: after-the-merge, args: [both], expect: found,
     puppet: {output: '[{"text":[]},""]'}, ours: {outcome: found, output: '[{"text":[]},"hello"]'}}
