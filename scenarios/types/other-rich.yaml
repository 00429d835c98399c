format: 1
about: Regexp, Binary, Error, Deferred and Object take only values that a conversion made.
files:
  data/common.yaml: |
    lookup_options:
      regexp: {convert_to: Regexp}
      bytes: {convert_to: Binary}
      failure: {convert_to: [Error, disk/full, {}, E1]}
      call: {convert_to: Deferred}
      type: {convert_to: Type}
      error_takes_failure: {convert_to: 'Error'}
      error_refuses_call: {convert_to: 'Error'}
      error_disk_e1_takes_failure: {convert_to: 'Error[/^disk/, e1]'}
      error_default_e2_refuses_failure: {convert_to: 'Error[default, ''E2'']'}
      error_issue_code_notundef_takes_failure: {convert_to: 'Error[{issue_code => NotUndef}]'}
      error_1_refuses_failure: {convert_to: 'Error[1]'}
      deferred_takes_call: {convert_to: 'Deferred'}
    text: a+
    regexp: a+
    bytes: YQ==
    failure: No space
    call: lookup
    type: String
    error_takes_failure: "%{alias('failure')}"
    error_refuses_call: "%{alias('call')}"
    error_disk_e1_takes_failure: "%{alias('failure')}"
    error_default_e2_refuses_failure: "%{alias('failure')}"
    error_issue_code_notundef_takes_failure: "%{alias('failure')}"
    error_1_refuses_failure: "%{alias('failure')}"
    deferred_takes_call: "%{alias('call')}"
queries:
  - {name: regexp-takes-regexp, args: [regexp, --type, 'Regexp'], expect: found}
  - {name: regexp-refuses-text, args: [text, --type, 'Regexp'], expect: error}
  - {name: regexp-a-takes-regexp, args: [regexp, --type, 'Regexp[/a+/]'], expect: found}
  - {name: regexp-a-refuses-regexp, args: [regexp, --type, 'Regexp[''a'']'], expect: error}
  - {name: binary-takes-bytes, args: [bytes, --type, 'Binary'], expect: found}
  - {name: binary-refuses-text, args: [text, --type, 'Binary'], expect: error}
  - {name: error-takes-failure, args: [error_takes_failure], expect: found}
  - {name: error-refuses-call, args: [error_refuses_call], expect: error}
  - {name: error-disk-e1-takes-failure, args: [error_disk_e1_takes_failure], expect: found}
  - {name: error-default-e2-refuses-failure, args: [error_default_e2_refuses_failure], expect: error}
  - {name: error-issue-code-notundef-takes-failure, args: [error_issue_code_notundef_takes_failure], expect: found}
  - {name: error-1-refuses-failure, args: [error_1_refuses_failure], expect: error}
  - {name: deferred-takes-call, args: [deferred_takes_call], expect: found}
  - {name: object-takes-call, args: [call, --type, 'Object'], expect: found}
  - {name: object-takes-type, args: [type, --type, 'Object'], expect: found}
  - {name: object-refuses-text, args: [text, --type, 'Object'], expect: error}
