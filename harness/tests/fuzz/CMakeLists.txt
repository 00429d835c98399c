hierax_add_test(fuzz_test
  SOURCES campaign_test.cpp excuses_test.cpp generator_test.cpp shrinker_test.cpp
  USES hierax_deviations hierax_fuzz)
