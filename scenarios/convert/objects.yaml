format: 1
about: Error and Deferred, the two Object types that Puppet defines, take their attributes as arguments or in a hash.
files:
  data/common.yaml: |
    lookup_options:
      error: {convert_to: Error}
      error_with_arguments: {convert_to: [Error, disk, {free: 0}, E1]}
      error_from_a_hash: {convert_to: Error}
      error_without_message: {convert_to: Error}
      error_of_another_kind: {convert_to: 'Error[net]'}
      deferred: {convert_to: [Deferred, [a, 1]]}
      deferred_from_a_hash: {convert_to: Deferred}
      deferred_with_bad_name: {convert_to: Deferred}
    error: Disk full
    error_with_arguments: Disk full
    error_from_a_hash: {msg: Disk full, issue_code: E1}
    error_without_message: {kind: disk}
    error_of_another_kind: Disk full
    deferred: mod::read
    deferred_from_a_hash: {name: $secret}
    deferred_with_bad_name: Read
queries:
  - {name: error, args: [error], expect: found}
  - {name: error-with-arguments, args: [error_with_arguments], expect: found}
  - {name: error-from-a-hash, args: [error_from_a_hash], expect: found}
  - {name: error-without-message, args: [error_without_message], expect: error}
  - {name: error-of-another-kind, args: [error_of_another_kind], expect: error}
  - {name: deferred, args: [deferred], expect: found}
  - {name: deferred-from-a-hash, args: [deferred_from_a_hash], expect: found}
  - {name: deferred-with-bad-name, args: [deferred_with_bad_name], expect: error}
