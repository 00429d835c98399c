foreach(folder fixtures support value ruby formats syntax types convert merge scope config backends lookup explain manifests fleet inputs cli)
  add_subdirectory(${folder})
endforeach()
