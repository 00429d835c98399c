hierax_add_component(hierax_fleet
  SOURCES answers/node_view.cpp answers/secrets.cpp answers/values.cpp answers/wording.cpp
    compile/codebase.cpp compile/compile.cpp dump/dump.cpp dump/shared_answers.cpp model/snapshot.cpp model/checkout.cpp model/document.cpp model/fleet.cpp model/runtimes.cpp model/git/repository.cpp model/git/revision.cpp
    model/git/work_tree.cpp model/pattern.cpp model/request.cpp model/settings.cpp model/settings_file.cpp
    model/substitutes.cpp uses/uses.cpp uses/uses_report.cpp
  USES hierax_explain hierax_manifests hierax_site_code)
foreach(folder model/nodes init diff check)
  add_subdirectory(${folder})
endforeach()
