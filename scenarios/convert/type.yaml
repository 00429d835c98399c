format: 1
about: >-
  Type reads a type and prints it in Puppet's own spelling. It knows the built-in aliases, but not those of modules.
files:
  data/common.yaml: |
    lookup_options:
      bounds: {convert_to: Type}
      sorted_enum: {convert_to: Type}
      patterns: {convert_to: Type}
      collections: {convert_to: Type}
      struct: {convert_to: Type}
      wrappers: {convert_to: Type}
      flattened_variant: {convert_to: Type}
      single_variant: {convert_to: Type}
      times: {convert_to: Type}
      versions: {convert_to: Type}
      uri: {convert_to: Type}
      init: {convert_to: Type}
      resources: {convert_to: Type}
      object: {convert_to: Type}
      object_with_a_definition: {convert_to: Type}
      built_in_alias: {convert_to: Type}
      module_alias: {convert_to: Type}
      unknown_with_parameters: {convert_to: Type}
      lower_case: {convert_to: Type}
      empty: {convert_to: Type}
      number: {convert_to: Type}
      subtype: {convert_to: 'Type[Numeric]'}
      no_subtype: {convert_to: 'Type[Numeric]'}
    bounds: Variant[Integer[default,0x10],Float[1],String[0],Collection[1,2]]
    sorted_enum: Enum[b,a,b,true]
    patterns: Pattern['a/b',/c/,/c/]
    collections: Tuple[Array[Any],Array[String,1],Hash[Any,Any],Hash[0,0],1,default]
    struct: Struct[{a=>Optional[String],Optional[b]=>String,NotUndef[c]=>Any}]
    wrappers: Tuple[Optional[a],NotUndef[Any],Sensitive[String[5]],Type[Boolean[true]]]
    flattened_variant: Variant[Variant[String,Undef],String]
    single_variant: Variant[String]
    times: Tuple[Timespan[5,5],Timestamp[default,'2020-01-02']]
    versions: SemVer['1.x','2.x','>=4']
    uri: URI['HTTP://Example.com:81/a']
    init: Init[Integer,16]
    resources: Tuple[Resource[file],Resource['a::b',c],Resource[Thing],Class[a],Runtime[ruby,'Symbol']]
    object: Object
    object_with_a_definition: Deferred
    built_in_alias: Array[DATA, 1]
    module_alias: Net::Port
    unknown_with_parameters: Thing[1]
    lower_case: integer
    empty: ""
    number: 1
    subtype: Integer
    no_subtype: String
  modules/net/types/port.pp: |
    type Net::Port = Integer[1, 65535]
queries:
  - {name: bounds, args: [bounds], expect: found}
  - {name: sorted-enum, args: [sorted_enum], expect: found}
  - {name: patterns, args: [patterns], expect: found}
  - {name: collections, args: [collections], expect: found}
  - {name: struct, args: [struct], expect: found}
  - {name: wrappers, args: [wrappers], expect: found}
  - {name: flattened-variant, args: [flattened_variant], expect: found}
  - {name: single-variant, args: [single_variant], expect: found}
  - {name: times, args: [times], expect: found}
  - {name: versions, args: [versions], expect: found}
  - {name: uri, args: [uri], expect: found}
  - {name: init, args: [init], expect: found}
  - {name: resources, args: [resources], expect: found}
  - {name: object, args: [object], expect: found}
  - {name: object-with-a-definition, args: [object_with_a_definition], expect: found}
  - {name: built-in-alias, args: [built_in_alias], expect: found}
  - {name: module-alias, args: [module_alias], expect: found}
  - {name: unknown-with-parameters, args: [unknown_with_parameters], expect: found}
  - {name: lower-case, args: [lower_case], expect: error}
  - {name: empty, args: [empty], expect: error}
  - {name: number, args: [number], expect: error}
  - {name: subtype, args: [subtype], expect: found}
  - {name: no-subtype, args: [no_subtype], expect: error}
