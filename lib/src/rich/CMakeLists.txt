hierax_add_component(hierax_rich
  SOURCES binary.cpp letter_case.cpp regexp.cpp semver.cpp semver_range.cpp strptime.cpp time_value.cpp time_zone.cpp
    timespan.cpp timestamp.cpp uri.cpp
  USES hierax_ruby
  LINKS ${HIERAX_ONIGURUMA})
