# A folder uses only those before it.
set(components value system ruby formats types merge scope config backends lookup explain fleet inputs)
foreach(component IN LISTS components)
  add_subdirectory(src/${component})
endforeach()
