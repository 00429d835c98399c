hierax_add_component(hierax_system
  SOURCES file.cpp parallel.cpp process.cpp surroundings.cpp
  USES hierax_value Threads::Threads
  LINKS Boost::filesystem)
