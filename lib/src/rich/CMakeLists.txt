hierax_add_component(hierax_rich
  SOURCES binary.cpp letter_case.cpp regexp.cpp semver.cpp semver_range.cpp time/strptime.cpp time/time_value.cpp time/time_zone.cpp
    time/timespan.cpp time/timestamp.cpp uri.cpp
  USES hierax_ruby
  LINKS ${HIERAX_ONIGURUMA})
