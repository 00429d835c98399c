format: 1
about: Puppet can convert to an Object type that a module defines, and we cannot. Both can make an Error.
deviation: convert-to-unsupported-type
args: [--render-as, s]
files:
  modules/site/types/host.pp: |
    type Site::Host = Object[{attributes => {address => String}}]
  data/common.yaml: |
    lookup_options:
      failure: {convert_to: Error}
      host: {convert_to: "Site::Host"}
    failure: out of cheese
    host: {address: 192.0.2.1}
queries:
  - {name: error, args: [failure], expect: found}
  - name: object
    args: [host]
    expect: found
    puppet: {output: "Site::Host({'address' => '192.0.2.1'})"}
    ours: {outcome: error, contains: Object}
