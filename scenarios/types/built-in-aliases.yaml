format: 1
about: >-
  Data is what JSON can hold, and RichData adds Puppet's other values and numbers as keys. convert_to passes a match
  through.
files:
  data/common.yaml: |
    lookup_options:
      secret: {convert_to: Sensitive}
      version: {convert_to: SemVer}
      nested_data: {convert_to: Data}
      number_key_in_data: {convert_to: Data}
      sensitive_in_data: {convert_to: Data}
      version_in_data: {convert_to: Data}
      number_key_in_rich_data: {convert_to: RichData}
      real_as_key: {convert_to: RichDataKey}
      boolean_as_key: {convert_to: 'Puppet::LookupKey'}
      lookup_value: {convert_to: 'Puppet::LookupValue'}
      data_in_a_struct: {convert_to: 'Struct[{a => Data}]'}
      data_with_parameters: {convert_to: 'Data[1]'}
      tree: {convert_to: Type}
      subtype_of_data: {convert_to: 'Type[Data]'}
      data_in_rich_data: {convert_to: 'Type[RichData]'}
      rich_data_in_data: {convert_to: 'Type[Data]'}
    secret: a
    version: 1.0.0
    nested_data: {a: [1, 2.5, ~, {b: true}]}
    number_key_in_data: {1: a}
    sensitive_in_data: ["%{alias('secret')}"]
    version_in_data: "%{alias('version')}"
    number_key_in_rich_data: {1: ["%{alias('secret')}", "%{alias('version')}"]}
    real_as_key: 1.5
    boolean_as_key: true
    lookup_value: ["%{alias('version')}"]
    data_in_a_struct: {}
    data_with_parameters: a
    tree: Hash[String, Array[Integer]]
    subtype_of_data: "%{alias('tree')}"
    data_in_rich_data: Data
    rich_data_in_data: RichData
queries:
  - {name: nested-data, args: [nested_data], expect: found}
  - {name: number-key-in-data, args: [number_key_in_data], expect: error}
  - {name: sensitive-in-data, args: [sensitive_in_data], expect: error}
  - {name: version-in-data, args: [version_in_data], expect: error}
  - {name: number-key-in-rich-data, args: [number_key_in_rich_data], expect: found}
  - {name: real-as-key, args: [real_as_key], expect: found}
  - {name: boolean-as-key, args: [boolean_as_key], expect: error}
  - {name: lookup-value, args: [lookup_value], expect: found}
  - {name: data-in-a-struct, args: [data_in_a_struct], expect: found}
  - {name: data-with-parameters, args: [data_with_parameters], expect: error}
  - {name: subtype-of-data, args: [subtype_of_data], expect: found}
  - {name: data-in-rich-data, args: [data_in_rich_data], expect: found}
  - {name: rich-data-in-data, args: [rich_data_in_data], expect: error}
