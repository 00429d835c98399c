target_sources(hierax_fleet PRIVATE diff.cpp diff_report.cpp differences.cpp sides.cpp)
