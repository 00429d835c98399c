hierax_add_component(hierax_capture SOURCES capture.cpp secrets.cpp site_lookup.cpp USES hierax_fuzz)
