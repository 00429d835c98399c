format: 1
about: Type[T] takes each type whose values are all of T.
files:
  data/common.yaml: |
    lookup_options:
      digit: {convert_to: Type}
      colours: {convert_to: Type}
      any_case: {convert_to: Type}
      short: {convert_to: Type}
      pattern: {convert_to: Type}
      either: {convert_to: Type}
      no_variant: {convert_to: Type}
      maybe: {convert_to: Type}
      present: {convert_to: Type}
      data: {convert_to: Type}
      secret: {convert_to: Type}
      meta: {convert_to: Type}
      versions: {convert_to: Type}
      site: {convert_to: Type}
      maker: {convert_to: Type}
    digit: Integer[0, 9]
    colours: Enum[red, green]
    any_case: Enum[red, true]
    short: String[1, 3]
    pattern: Pattern[/a/]
    either: Variant[Integer, String]
    no_variant: Variant
    maybe: Optional[Integer]
    present: NotUndef[Integer]
    data: Data
    secret: Sensitive[String]
    meta: Type[Integer]
    versions: SemVer['1.2.x']
    site: URI[{scheme => Enum[https], host => 'a.b'}]
    maker: Init[Integer]
    text: Integer
queries:
  - {name: type-takes-digit, args: [digit, --type, 'Type'], expect: found}
  - {name: type-refuses-text, args: [text, --type, 'Type'], expect: error}
  - {name: type-numeric-takes-digit, args: [digit, --type, 'Type[Numeric]'], expect: found}
  - {name: type-numeric-takes-present, args: [present, --type, 'Type[Numeric]'], expect: found}
  - {name: type-numeric-refuses-either, args: [either, --type, 'Type[Numeric]'], expect: error}
  - {name: type-numeric-refuses-maybe, args: [maybe, --type, 'Type[Numeric]'], expect: error}
  - {name: type-numeric-refuses-no-variant, args: [no_variant, --type, 'Type[Numeric]'], expect: error}
  - {name: type-integer-1-refuses-digit, args: [digit, --type, 'Type[Integer[1]]'], expect: error}
  - {name: type-string-3-5-takes-colours, args: [colours, --type, 'Type[String[3, 5]]'], expect: found}
  - {name: type-string-3-5-refuses-short, args: [short, --type, 'Type[String[3, 5]]'], expect: error}
  - {name: type-string-takes-pattern, args: [pattern, --type, 'Type[String]'], expect: found}
  - {name: type-enum-red-green-takes-colours, args: [colours, --type, 'Type[Enum[red, green]]'], expect: found}
  - {name: type-enum-red-green-refuses-any-case, args: [any_case, --type, 'Type[Enum[red, green]]'], expect: error}
  - {name: type-pattern-e-takes-colours, args: [colours, --type, 'Type[Pattern[/e/]]'], expect: found}
  - {name: type-scalardata-takes-either, args: [either, --type, 'Type[ScalarData]'], expect: found}
  - {name: type-scalardata-refuses-data, args: [data, --type, 'Type[ScalarData]'], expect: error}
  - {name: type-scalar-takes-versions, args: [versions, --type, 'Type[Scalar]'], expect: found}
  - {name: type-variant-undef-integer-takes-maybe, expect: found,
     args: [maybe, --type, 'Type[Variant[Undef, Integer]]']}
  - {name: type-notundef-takes-either, args: [either, --type, 'Type[NotUndef]'], expect: found}
  - {name: type-notundef-refuses-maybe, args: [maybe, --type, 'Type[NotUndef]'], expect: error}
  - {name: type-sensitive-scalar-takes-secret, args: [secret, --type, 'Type[Sensitive[Scalar]]'], expect: found}
  - {name: type-type-numeric-takes-meta, args: [meta, --type, 'Type[Type[Numeric]]'], expect: found}
  - {name: type-semver-1-x-takes-versions, args: [versions, --type, 'Type[SemVer[''1.x'']]'], expect: found}
  - {name: type-semver-1-2-3-refuses-versions, args: [versions, --type, 'Type[SemVer[''1.2.3'']]'], expect: error}
  - {name: type-uri-scheme-enum-http-https-takes-site, expect: found,
     args: [site, --type, 'Type[URI[{scheme => Enum[http, https]}]]']}
  - {name: type-uri-port-443-refuses-site, args: [site, --type, 'Type[URI[{port => 443}]]'], expect: error}
  - {name: type-init-takes-maker, args: [maker, --type, 'Type[Init]'], expect: found}
  - {name: type-init-takes-digit, args: [digit, --type, 'Type[Init]'], expect: found}
  - {name: type-init-integer-takes-digit, args: [digit, --type, 'Type[Init[Integer]]'], expect: found}
  - {name: type-init-integer-refuses-colours, args: [colours, --type, 'Type[Init[Integer]]'], expect: error}
