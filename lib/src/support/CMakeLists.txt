hierax_add_component(hierax_support
  SOURCES error.cpp limits.cpp os/file.cpp os/parallel.cpp os/process.cpp stack.cpp surroundings.cpp text.cpp utf8.cpp
  USES Threads::Threads
  LINKS Boost::filesystem)
