foreach(folder fixtures support value ruby formats syntax types convert merge scope config backends lookup explain manifests site_code fleet inputs cli)
  add_subdirectory(${folder})
endforeach()
