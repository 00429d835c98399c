foreach(folder fixtures support value ruby formats types merge scope config backends lookup explain fleet inputs cli)
  add_subdirectory(${folder})
endforeach()
