target_sources(hierax_fleet PRIVATE discover.cpp fallback.cpp layout.cpp remaps.cpp settings_text.cpp)
