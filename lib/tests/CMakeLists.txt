foreach(folder support value system ruby formats types merge scope config backends lookup explain fleet inputs cli mcp)
  add_subdirectory(${folder})
endforeach()
