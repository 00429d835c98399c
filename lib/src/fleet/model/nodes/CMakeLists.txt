target_sources(hierax_fleet PRIVATE classifier.cpp nodes.cpp)
