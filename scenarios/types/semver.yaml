format: 1
about: SemVer takes a version in any of its ranges. A pre-release counts only beside a bound with the same numbers.
files:
  data/common.yaml: |
    lookup_options:
      release: {convert_to: SemVer}
      built: {convert_to: SemVer}
      candidate: {convert_to: SemVer}
      second: {convert_to: SemVer}
      range: {convert_to: SemVerRange}
    text: 1.2.3
    release: 1.2.3
    built: 1.2.3+linux
    candidate: 1.2.3-rc.2
    second: 2.0.0
    range: 1.x
queries:
  - {name: semver-takes-candidate, args: [candidate, --type, 'SemVer'], expect: found}
  - {name: semver-refuses-text, args: [text, --type, 'SemVer'], expect: error}
  - {name: semver-refuses-range, args: [range, --type, 'SemVer'], expect: error}
  - {name: semver-1-x-takes-release, args: [release, --type, 'SemVer[''1.x'']'], expect: found}
  - {name: semver-1-x-refuses-second, args: [second, --type, 'SemVer[''1.x'']'], expect: error}
  - {name: semver-1-x-refuses-candidate, args: [candidate, --type, 'SemVer[''1.x'']'], expect: error}
  - {name: semver-1-2-3-takes-release, args: [release, --type, 'SemVer[''1.2.3'']'], expect: found}
  - {name: semver-1-2-3-refuses-built, args: [built, --type, 'SemVer[''1.2.3'']'], expect: error}
  - {name: semver-1-2-3-refuses-release, args: [release, --type, 'SemVer[''>1.2.3'']'], expect: error}
  - {name: semver-1-2-3-rc-1-takes-candidate, args: [candidate, --type, 'SemVer[''>=1.2.3-rc.1'']'], expect: found}
  - {name: semver-1-2-3-rc-10-refuses-candidate, args: [candidate, --type, 'SemVer[''>=1.2.3-rc.10'']'], expect: error}
  - {name: semver-1-2-3-rc-a-refuses-candidate, args: [candidate, --type, 'SemVer[''>=1.2.3-rc.a'']'], expect: error}
  - {name: semver-takes-candidate-2, args: [candidate, --type, 'SemVer[''*'']'], expect: found}
  - {name: semver-1-2-takes-second, args: [second, --type, 'SemVer[''<1'', ''>=2'']'], expect: found}
  - {name: semver-1-2-refuses-release, args: [release, --type, 'SemVer[''<1'', ''>=2'']'], expect: error}
  - {name: semver-1-x-2-x-takes-second, args: [second, --type, 'SemVer[''1.x'', ''2.x'']'], expect: found}
  - {name: semver-1-x-1-2-takes-second, args: [second, --type, 'SemVer[''1.x'', ''~1.2'']'], expect: found}
  - {name: semver-1-3-2-0-0-takes-second, args: [second, --type, 'SemVer[''1 || 3'', ''2.0.0'']'], expect: found}
  - {name: semver-1-3-2-x-refuses-second, args: [second, --type, 'SemVer[''1 || 3'', ''2.x'']'], expect: error}
  - {name: semverrange-takes-range, args: [range, --type, 'SemVerRange'], expect: found}
  - {name: semverrange-refuses-release, args: [release, --type, 'SemVerRange'], expect: error}
