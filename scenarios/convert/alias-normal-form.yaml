format: 1
about: >-
  Puppet simplifies an alias's definition, which can give it a conversion that the same type lacks when written out.
files:
  data/common.yaml: |
    lookup_options:
      written_out: {convert_to: 'Variant[Undef, Integer]'}
      optional: {convert_to: 'M::Maybe'}
      touching_ranges: {convert_to: 'M::Touching'}
      ranges_linked_too_late: {convert_to: 'M::Linked'}
      ranges_apart: {convert_to: 'M::Apart'}
      real_ranges: {convert_to: 'M::Reals'}
      not_undefs: {convert_to: 'M::Present'}
      enums: {convert_to: 'M::Words'}
      bare_pattern_is_lost: {convert_to: 'M::Patterns'}
      version_ranges: {convert_to: 'M::Versions'}
      optional_cancels_not_undef: {convert_to: 'M::Cancelled'}
      array_loses_its_size: {convert_to: 'M::Filled'}
      collection_loses_its_size: {convert_to: 'M::Sized'}
    written_out: "1"
    optional: "1"
    touching_ranges: "7"
    ranges_linked_too_late: "7"
    ranges_apart: "7"
    real_ranges: "1.5"
    not_undefs: a
    enums: C
    bare_pattern_is_lost: b
    version_ranges: 3.1.0
    optional_cancels_not_undef: ~
    array_loses_its_size: []
    collection_loses_its_size: {}
  modules/m/types/maybe.pp: |
    type M::Maybe = Variant[Undef, Integer]
  modules/m/types/touching.pp: |
    type M::Touching = Variant[Integer[6, 9], Integer[3, 4], Integer[1, 5]]
  modules/m/types/linked.pp: |
    type M::Linked = Variant[Integer[6, 9], Integer[1, 5], Integer[3, 4]]
  modules/m/types/apart.pp: |
    type M::Apart = Variant[Integer[1, 4], Integer[6, 9]]
  modules/m/types/reals.pp: |
    type M::Reals = Variant[Float[0, 1], Optional[Float[1, 2]]]
  modules/m/types/words.pp: |
    type M::Words = Variant[Enum[a], Enum[b], Enum[c, true]]
  modules/m/types/patterns.pp: |
    type M::Patterns = Variant[Pattern, Pattern[/a/]]
  modules/m/types/versions.pp: |
    type M::Versions = Variant[SemVer['1.x'], SemVer['3.x']]
  modules/m/types/cancelled.pp: |
    type M::Cancelled = Optional[NotUndef[Integer]]
  modules/m/types/filled.pp: |
    type M::Filled = Array[Any, 1]
  modules/m/types/sized.pp: |
    type M::Sized = Collection[1]
  modules/m/types/present.pp: |
    type M::Present = Variant[NotUndef[Data], NotUndef[RichData]]
queries:
  - {name: written-out, args: [written_out], expect: error}
  - {name: optional, args: [optional], expect: found}
  - {name: touching-ranges, args: [touching_ranges], expect: found}
  - {name: ranges-linked-too-late, args: [ranges_linked_too_late], expect: error}
  - {name: ranges-apart, args: [ranges_apart], expect: error}
  - {name: real-ranges, args: [real_ranges], expect: found}
  - {name: not-undefs, args: [not_undefs], expect: found}
  - {name: enums, args: [enums], expect: found}
  - {name: bare-pattern-is-lost, args: [bare_pattern_is_lost], expect: error}
  - {name: version-ranges, args: [version_ranges], expect: found}
  - {name: optional-cancels-not-undef, args: [optional_cancels_not_undef], expect: found}
  - {name: array-loses-its-size, args: [array_loses_its_size], expect: found}
  - {name: collection-loses-its-size, args: [collection_loses_its_size], expect: found}
