target_sources(hierax_fleet PRIVATE report/baseline.cpp check.cpp report/check_report.cpp definitions.cpp file_rules.cpp file_scan.cpp
  node_audit.cpp redundancy.cpp rules.cpp)
