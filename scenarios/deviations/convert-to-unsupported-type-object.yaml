format: 1
about: Puppet can convert to an Object type, and we cannot.
deviation: convert-to-unsupported-type
files:
  data/common.yaml: |
    lookup_options:
      failure: {convert_to: Error}
    failure: out of cheese
queries:
  - name: error-object
    args: [failure, --render-as, s]
    expect: found
    puppet: {contains: "Error({'msg' => 'out of cheese'"}
    ours: {outcome: error, contains: Object types are not supported}
