AllCops:
  NewCops: disable
  SuggestExtensions: false
  TargetRubyVersion: 2.7
  Include:
    - 'harness/**/*.rb'
    - 'lib/**/*.rb'
    - 'scripts/*.rb'

Metrics/AbcSize:
  Max: 25

Metrics/CyclomaticComplexity:
  Max: 12

Metrics/MethodLength:
  Max: 20
