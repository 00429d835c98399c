format: 1
about: A string tag stops typing, and also unwraps the mapping that Psych writes for a decorated string.
files:
  data/common.yaml: |
    standard: !!str 010
    local: !str true
    ruby: !ruby/string 1.0
    ruby-with-empty-class: !ruby/string: 12
    verbatim: !<tag:yaml.org,2002:str> ~
    empty: !!str
    on-a-list: !!str [1]
    on-a-mapping: !!str {str: text}
    on-a-mapping-with-variables: !ruby/string {str: text, note: 1}
    on-an-empty-mapping: !!str {}
queries:
  - {name: standard, args: [standard], expect: found}
  - {name: local, args: [local], expect: found}
  - {name: ruby, args: [ruby], expect: found}
  - {name: ruby-with-empty-class, args: [ruby-with-empty-class], expect: found}
  - {name: verbatim, args: [verbatim], expect: found}
  - {name: empty, args: [empty], expect: found}
  - {name: on-a-list, args: [on-a-list], expect: found}
  - {name: on-a-mapping, args: [on-a-mapping], expect: found}
  - {name: on-a-mapping-with-variables, args: [on-a-mapping-with-variables], expect: found}
  - {name: on-an-empty-mapping, args: [on-an-empty-mapping], expect: found}
