target_sources(hierax_fleet PRIVATE changed_files.cpp diff.cpp differences.cpp ledger.cpp node_diff.cpp reach.cpp
  report/json.cpp report/text.cpp shared_yaml.cpp sides.cpp unread.cpp)
