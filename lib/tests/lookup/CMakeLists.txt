hierax_add_test(lookup_test
  SOURCES cache_test.cpp confinement_test.cpp errors_test.cpp forms_test.cpp limits_test.cpp tracking_test.cpp
  USES hierax_explain hierax_site_code)

# A program of its own, so that a ThreadSanitizer build needs nothing else.
hierax_add_test(threads_test SOURCES threads_test.cpp USES hierax_explain hierax_site_code)
