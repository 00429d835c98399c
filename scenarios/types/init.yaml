format: 1
about: Init[T] takes what T.new takes, whether or not the conversion would then succeed.
files:
  data/common.yaml: |
    digits: "12"
    word: abc
    arguments: ["12", 16]
    named: {from: "12"}
    nothing: ~
    version: 1.2.3
queries:
  - {name: init-takes-named, args: [named, --type, 'Init'], expect: found}
  - {name: init-integer-takes-digits, args: [digits, --type, 'Init[Integer]'], expect: found}
  - {name: init-integer-takes-arguments, args: [arguments, --type, 'Init[Integer]'], expect: found}
  - {name: init-integer-takes-named, args: [named, --type, 'Init[Integer]'], expect: found}
  - {name: init-integer-refuses-word, args: [word, --type, 'Init[Integer]'], expect: error}
  - {name: init-integer-refuses-nothing, args: [nothing, --type, 'Init[Integer]'], expect: error}
  - {name: init-integer-0-5-takes-digits, args: [digits, --type, 'Init[Integer[0, 5]]'], expect: found}
  - {name: init-integer-16-takes-digits, args: [digits, --type, 'Init[Integer, 16]'], expect: found}
  - {name: init-integer-16-refuses-arguments, args: [arguments, --type, 'Init[Integer, 16]'], expect: error}
  - {name: init-integer-3-refuses-digits, args: [digits, --type, 'Init[Integer, 3]'], expect: error}
  - {name: init-semver-takes-version, args: [version, --type, 'Init[SemVer]'], expect: found}
  - {name: init-semver-refuses-digits, args: [digits, --type, 'Init[SemVer]'], expect: error}
  - {name: init-optional-integer-refuses-digits, args: [digits, --type, 'Init[Optional[Integer]]'], expect: error}
  - {name: init-enum-abc-refuses-word, args: [word, --type, 'Init[Enum[abc]]'], expect: error}
