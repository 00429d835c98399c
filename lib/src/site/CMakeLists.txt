hierax_add_component(hierax_site
  SOURCES disk.cpp file_watch.cpp site_state.cpp
  USES hierax_backends)
