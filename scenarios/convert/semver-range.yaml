format: 1
about: >-
  SemVerRange reads npm's syntax. It prints as it was written, and inside an array as the comparisons that it means.
files:
  data/common.yaml: |
    lookup_options:
      written: {convert_to: SemVerRange}
      exact: {convert_to: SemVerRange}
      partial: {convert_to: SemVerRange}
      wildcard: {convert_to: SemVerRange}
      everything: {convert_to: SemVerRange}
      tilde: {convert_to: SemVerRange}
      pessimistic: {convert_to: SemVerRange}
      caret: {convert_to: SemVerRange}
      caret_below_one: {convert_to: SemVerRange}
      above: {convert_to: SemVerRange}
      above_everything: {convert_to: SemVerRange}
      at_most: {convert_to: SemVerRange}
      prefixed: {convert_to: SemVerRange}
      hyphen: {convert_to: SemVerRange}
      one_version_left: {convert_to: SemVerRange}
      nothing_left: {convert_to: SemVerRange}
      exact_inside: {convert_to: SemVerRange}
      apart: {convert_to: SemVerRange}
      overlapping: {convert_to: SemVerRange}
      touching: {convert_to: SemVerRange}
      next_patch: {convert_to: SemVerRange}
      only_bars: {convert_to: SemVerRange}
      word: {convert_to: SemVerRange}
      four_numbers: {convert_to: SemVerRange}
      unknown_comparator: {convert_to: SemVerRange}
      leading_blank: {convert_to: SemVerRange}
      caret_of_wildcard: {convert_to: SemVerRange}
      alternatives_that_end_alike: {convert_to: SemVerRange}
      low: {convert_to: SemVer}
      high: {convert_to: SemVer}
      between: {convert_to: 'Init[SemVerRange]'}
      excluding: {convert_to: 'Init[SemVerRange]'}
      named: {convert_to: SemVerRange}
      from_the_start: {convert_to: 'Init[SemVerRange]'}
      arguments_are_not_converted: {convert_to: [SemVerRange, "%{alias('high')}"]}
      strings_as_ends: {convert_to: [SemVerRange, 2.0.0]}
    written: ">= 1.2 <2"
    exact: =1.2.3
    partial: "1.2"
    wildcard: 1.x
    everything: "*"
    tilde: ~1.2.3
    pessimistic: ~>1
    caret: ^1.2.3+b
    caret_below_one: ^0.2.3
    above: ">1.9"
    above_everything: ">x"
    at_most: <=1.2
    prefixed: ">=v1.2.3-rc.1"
    hyphen: 1.2 - 2.3.4
    one_version_left: ">=1.2.3 <=1.2.3"
    nothing_left: ">2 <1"
    exact_inside: 1.2.3 1.x
    apart: 1.x || 3.x
    overlapping: ">=1 <3 || >=2 <4"
    touching: 2.x || 1.x
    next_patch: 1.0.0 || 1.0.1
    only_bars: "||"
    single_versions: ["%{alias('exact')}", "%{alias('one_version_left')}", "%{alias('exact_inside')}"]
    partial_versions: ["%{alias('partial')}", "%{alias('wildcard')}", "%{alias('everything')}"]
    tildes: ["%{alias('tilde')}", "%{alias('pessimistic')}"]
    carets: ["%{alias('caret')}", "%{alias('caret_below_one')}"]
    comparisons: ["%{alias('above')}", "%{alias('at_most')}", "%{alias('prefixed')}", "%{alias('hyphen')}"]
    empty_ranges: ["%{alias('above_everything')}", "%{alias('nothing_left')}"]
    alternatives: ["%{alias('apart')}", "%{alias('overlapping')}", "%{alias('touching')}", "%{alias('next_patch')}", "%{alias('only_bars')}"]
    word: latest
    four_numbers: 1.2.3.4
    unknown_comparator: =>1.2.3
    leading_blank: " 1.x"
    caret_of_wildcard: ^x
    alternatives_that_end_alike: ">=1 || >=2"
    low: 1.0.0
    high: 2.0.0
    between: ["%{alias('low')}", "%{alias('high')}"]
    excluding: ["%{alias('low')}", "%{alias('high')}", true]
    named: {min: "%{alias('low')}"}
    from_the_start: [!ruby/symbol default, "%{alias('high')}"]
    arguments_are_not_converted: "%{alias('low')}"
    strings_as_ends: 1.0.0
queries:
  - {name: written, args: [written], expect: found}
  - {name: single-versions-as-s, args: [single_versions, --render-as, s], expect: found}
  - {name: partial-versions-as-s, args: [partial_versions, --render-as, s], expect: found}
  - {name: tildes-as-s, args: [tildes, --render-as, s], expect: found}
  - {name: carets-as-s, args: [carets, --render-as, s], expect: found}
  - {name: comparisons-as-s, args: [comparisons, --render-as, s], expect: found}
  - {name: empty-ranges-as-s, args: [empty_ranges, --render-as, s], expect: found}
  - {name: alternatives-as-s, args: [alternatives, --render-as, s], expect: found}
  - {name: word, args: [word], expect: error}
  - {name: four-numbers, args: [four_numbers], expect: error}
  - {name: unknown-comparator, args: [unknown_comparator], expect: error}
  - {name: leading-blank, args: [leading_blank], expect: error}
  - {name: caret-of-wildcard, args: [caret_of_wildcard], expect: error}
  - {name: alternatives-that-end-alike, args: [alternatives_that_end_alike], expect: error}
  - {name: between, args: [between], expect: found}
  - {name: excluding, args: [excluding], expect: found}
  - {name: named, args: [named], expect: found}
  - {name: from-the-start, args: [from_the_start], expect: found}
  - {name: arguments-are-not-converted, args: [arguments_are_not_converted], expect: error}
  - {name: strings-as-ends, args: [strings_as_ends], expect: error}
