format: 1
about: An alias is read from types/ in the module or the environment that its name starts with.
files:
  data/common.yaml: |
    lookup_options:
      in_range: {convert_to: 'Net::Port'}
      out_of_range: {convert_to: 'Net::Port'}
      converted: {convert_to: 'Net::Port'}
      with_radix: {convert_to: ['Net::Port', 16]}
      in_a_folder: {convert_to: 'Net::Port::List'}
      wrong_element: {convert_to: 'Net::Port::List'}
      across_modules: {convert_to: 'Net::Endpoint'}
      wrong_member: {convert_to: 'Net::Endpoint'}
      as_a_parameter: {convert_to: 'Optional[Net::Port]'}
      other_case: {convert_to: 'NET::PORT'}
      leading_colons: {convert_to: '::Net::Port'}
      alias_of_alias: {convert_to: 'Net::HTTPPort'}
      of_the_environment: {convert_to: Level}
      module_of_the_environment: {convert_to: 'App::Flag'}
      no_such_file: {convert_to: 'Net::Missing'}
      no_such_module: {convert_to: 'Missing::Port'}
      with_parameters: {convert_to: 'Net::Port[1]'}
    in_range: 443
    out_of_range: 70000
    converted: "8080"
    with_radix: "50"
    in_a_folder: [80, 443]
    wrong_element: [80, 0]
    across_modules: {host: a.b}
    wrong_member: {host: A}
    as_a_parameter: "22"
    other_case: "22"
    leading_colons: "22"
    alias_of_alias: "80"
    of_the_environment: low
    module_of_the_environment: "yes"
    no_such_file: 1
    no_such_module: 1
    with_parameters: 1
  modules/net/types/port.pp: |
    # A port that TCP can use.
    type Net::Port = Integer[1, 65535]
  modules/net/types/port/list.pp: |
    type Net::Port::List = Array[
      Net::Port,
      1,
    ]
  modules/net/types/endpoint.pp: |
    type Net::Endpoint = Struct[{host => Dns::Name, Optional[port] => Net::Port}]
  modules/dns/types/name.pp: |
    type Dns::Name = Pattern[/\A[a-z.]+\z/]
  modules/net/types/httpport.pp: "type Net::HTTPPort = # saved on Windows, café\r\n\r\n  Net::Port\r\n"
  environments/production/types/level.pp: |
    type Level = Enum[low, high]
  environments/production/modules/app/types/flag.pp: |
    type App::Flag = Boolean
queries:
  - {name: in-range, args: [in_range], expect: found}
  - {name: out-of-range, args: [out_of_range], expect: error}
  - {name: converted, args: [converted], expect: found}
  - {name: with-radix, args: [with_radix], expect: found}
  - {name: in-a-folder, args: [in_a_folder], expect: found}
  - {name: wrong-element, args: [wrong_element], expect: error}
  - {name: across-modules, args: [across_modules], expect: found}
  - {name: wrong-member, args: [wrong_member], expect: error}
  - {name: as-a-parameter, args: [as_a_parameter], expect: found}
  - {name: other-case, args: [other_case], expect: found}
  - {name: leading-colons, args: [leading_colons], expect: found}
  - {name: alias-of-alias, args: [alias_of_alias], expect: found}
  - {name: of-the-environment, args: [of_the_environment], expect: found}
  - {name: module-of-the-environment, args: [module_of_the_environment], expect: found}
  - {name: no-such-file, args: [no_such_file], expect: error}
  - {name: no-such-module, args: [no_such_module], expect: error}
  - {name: with-parameters, args: [with_parameters], expect: error}
