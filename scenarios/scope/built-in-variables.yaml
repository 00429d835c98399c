format: 1
about: Puppet defines some variables besides the facts.
files:
  environments/test: {folder: true}
  with-environment.yaml: "{environment: from_fact, serverversion: mine}"
  data/common.yaml: |
    environment: "%{environment} %{::environment} %{server_facts.environment}"
    serverversion: "%{serverversion} %{server_facts.serverversion}"
    main-class: "<%{name}> <%{title}> <%{module_name}>"
    caller: "<%{caller_module_name}>"
    match-variables: "<%{0}> <%{1}>"
    leading-zero: "%{01}"
    setting-environment: "%{settings::environment}"
    setting-strict: "%{::settings::strict}"
    setting-paths: "%{settings::codedir} %{settings::environmentpath} %{settings::basemodulepath}"
    setting-config: "%{settings::hiera_config}"
    unknown-setting: "%{settings::nothing}"
    clientversion: "%{clientversion}"
    calling-class: "%{calling_class}"
    environment-fact: "<%{facts.environment}>"
queries:
  - {name: environment, args: [environment], expect: found}
  - {name: serverversion, args: [serverversion], expect: found}
  - {name: main-class, args: [main-class], expect: found}
  - {name: caller, args: [caller], expect: found}
  - {name: match-variables, args: [match-variables], expect: found}
  - {name: leading-zero, args: [leading-zero], expect: error}
  - {name: setting-environment, args: [setting-environment], expect: found}
  - {name: setting-strict, args: [setting-strict], expect: found}
  - {name: setting-paths, args: [setting-paths], expect: found}
  - {name: setting-config, args: [setting-config], expect: found}
  - {name: unknown-setting, args: [unknown-setting], expect: error}
  - {name: clientversion, args: [clientversion], expect: error}
  - {name: calling-class, args: [calling-class], expect: error}
  - {name: environment-fact, args: [environment-fact], expect: found}
  - {name: other-environment, args: [environment, --environment, test], expect: found}
  - {name: fact-does-not-set-the-environment, args: [environment, --facts, <root>/with-environment.yaml], expect: found}
  - {name: fact-hides-a-server-fact, args: [serverversion, --facts, <root>/with-environment.yaml], expect: found}
