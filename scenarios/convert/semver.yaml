format: 1
about: SemVer reads the strict form of semver.org, or takes the parts as arguments or in a hash.
files:
  data/common.yaml: |
    lookup_options:
      release: {convert_to: SemVer}
      qualified: {convert_to: SemVer}
      huge: {convert_to: SemVer}
      line_end: {convert_to: SemVer}
      two_numbers: {convert_to: SemVer}
      prefix: {convert_to: SemVer}
      leading_zero: {convert_to: SemVer}
      leading_zero_in_prerelease: {convert_to: SemVer}
      empty_identifier: {convert_to: SemVer}
      arguments: {convert_to: [SemVer, 2, 3]}
      all_arguments: {convert_to: [SemVer, 2, 3, rc.1, linux]}
      negative: {convert_to: [SemVer, 2, 3]}
      named: {convert_to: SemVer}
      missing_part: {convert_to: SemVer}
      outside_the_range: {convert_to: 'SemVer[''2.x'']'}
    release: 1.2.3
    qualified: 1.2.3-rc.1+build.007
    huge: 99999999999999999999.0.0
    line_end: "1.2.3\n"
    two_numbers: "1.2"
    prefix: v1.2.3
    leading_zero: 1.02.3
    leading_zero_in_prerelease: 1.2.3-01
    empty_identifier: 1.2.3-a..b
    arguments: 1
    all_arguments: 1
    negative: -1
    named: {major: 1, minor: 2, patch: 3, build: linux}
    missing_part: {major: 1, minor: 2}
    outside_the_range: 1.2.3
queries:
  - {name: release, args: [release], expect: found}
  - {name: qualified, args: [qualified], expect: found}
  - {name: huge, args: [huge], expect: found}
  - {name: line-end, args: [line_end], expect: found}
  - {name: two-numbers, args: [two_numbers], expect: error}
  - {name: prefix, args: [prefix], expect: error}
  - {name: leading-zero, args: [leading_zero], expect: error}
  - {name: leading-zero-in-prerelease, args: [leading_zero_in_prerelease], expect: error}
  - {name: empty-identifier, args: [empty_identifier], expect: error}
  - {name: arguments, args: [arguments], expect: found}
  - {name: all-arguments, args: [all_arguments], expect: found}
  - {name: negative, args: [negative], expect: error}
  - {name: named, args: [named], expect: found}
  - {name: missing-part, args: [missing_part], expect: error}
  - {name: outside-the-range, args: [outside_the_range], expect: error}
