format: 1
about: >-
  An environment defines only names without a module and those under Environment::. An alias sees every module,
  whatever metadata.json says.
files:
  data/common.yaml: |
    lookup_options:
      environment_adds_nothing_to_a_module: {convert_to: 'Net::Mask'}
      environment_has_no_other_namespace: {convert_to: 'Site::Size'}
      namespace_of_the_environment: {convert_to: 'Environment::Size'}
      namespace_needs_its_folder: {convert_to: 'Environment::Count'}
      module_is_used: {convert_to: 'Net::Port'}
      undeclared_dependency: {convert_to: 'App::Port'}
      capital_in_the_file_name: {convert_to: 'Net::Upper'}
      names_are_not_relative: {convert_to: 'App::Relative'}
      name_of_the_module: {convert_to: App}
    environment_adds_nothing_to_a_module: "1"
    environment_has_no_other_namespace: "1"
    namespace_of_the_environment: "1"
    namespace_needs_its_folder: "1"
    module_is_used: "1"
    undeclared_dependency: "1"
    capital_in_the_file_name: "1"
    names_are_not_relative: "1"
    name_of_the_module: "1"
  environments/production/types/net/port.pp: |
    type Net::Port = Integer
  modules/net/types/port.pp: |
    type Net::Port = Float
  modules/net/types/Upper.pp: |
    type Net::Upper = Integer
  modules/net/types/tls_port.pp: |
    type Net::Tls_port = Integer
  modules/app/metadata.json: |
    {"name": "a-app", "version": "1.0.0", "author": "a", "license": "MIT", "source": "", "dependencies": []}
  modules/app/types/port.pp: |
    type App::Port = Net::Tls_port
  modules/app/types/relative.pp: |
    type App::Relative = Port
  modules/app/types/init.pp: |
    type App = Integer
  environments/production/types/net/mask.pp: |
    type Net::Mask = Integer
  environments/production/types/site/size.pp: |
    type Site::Size = Integer
  environments/production/types/environment/size.pp: |
    type Environment::Size = Integer
  environments/production/types/count.pp: |
    type Environment::Count = Integer
queries:
  - {name: environment-adds-nothing-to-a-module, args: [environment_adds_nothing_to_a_module], expect: error}
  - {name: environment-has-no-other-namespace, args: [environment_has_no_other_namespace], expect: error}
  - {name: namespace-of-the-environment, args: [namespace_of_the_environment], expect: found}
  - {name: namespace-needs-its-folder, args: [namespace_needs_its_folder], expect: error}
  - {name: module-is-used, args: [module_is_used], expect: found}
  - {name: undeclared-dependency, args: [undeclared_dependency], expect: found}
  - {name: capital-in-the-file-name, args: [capital_in_the_file_name], expect: error}
  - {name: names-are-not-relative, args: [names_are_not_relative], expect: error}
  - {name: name-of-the-module, args: [name_of_the_module], expect: error}
