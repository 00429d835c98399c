# A folder uses only those before it.
foreach(component scenario golden exchange oracle replay deviations fuzz capture report bench commands)
  add_subdirectory(${component})
endforeach()
