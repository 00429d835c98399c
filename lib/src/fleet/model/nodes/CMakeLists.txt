target_sources(hierax_fleet PRIVATE classifier.cpp export.cpp export_scanner.cpp export_text.cpp hierarchy_index.cpp nodes.cpp
  path_pattern.cpp records.cpp stand_in_node.cpp stand_ins.cpp)
