hierax_add_test(manifests_test
  SOURCES backend_test.cpp evaluation_test.cpp expression_test.cpp index_test.cpp unknown_test.cpp
  USES hierax_manifests)
