format: 1
about: Words that YAML reads as booleans, as values, interpolated and as a hash key.
files:
  data/common.yaml: |
    words: [yes, No, ON, off, y, n, "yes", yEs]
    stats: yes
    line: "statistics: %{lookup('stats')}"
    by_country: {se: 46, no: 47}
queries:
  - {name: words, args: [words], expect: found}
  - {name: line, args: [line], expect: found}
  - {name: by_country, args: [by_country], expect: error}
  - {name: stats-type-Enum-yes-no, args: [stats, --type, 'Enum[yes,no]'], expect: error}
