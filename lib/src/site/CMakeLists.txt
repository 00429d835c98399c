hierax_add_component(hierax_site
  SOURCES file_watch.cpp pattern_list.cpp secret_files.cpp site_state.cpp watched_files.cpp
  USES hierax_backends)
