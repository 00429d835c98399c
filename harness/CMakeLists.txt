# A folder uses only those before it.
foreach(component scenario golden exchange oracle replay deviations report cli)
  add_subdirectory(${component})
endforeach()
