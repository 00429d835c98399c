hierax_add_component(hierax_fleet
  SOURCES answers/contributors.cpp answers/node_view.cpp answers/secrets.cpp answers/values.cpp answers/wording.cpp
    check/baseline.cpp check/check.cpp check/check_report.cpp check/definitions.cpp check/file_rules.cpp
    check/file_scan.cpp check/node_audit.cpp check/redundancy.cpp check/rules.cpp diff/diff.cpp diff/diff_report.cpp
    diff/differences.cpp diff/revision.cpp dump/dump.cpp model/classifier.cpp model/document.cpp model/fleet.cpp
    model/nodes.cpp model/paths.cpp model/pattern.cpp model/settings.cpp model/settings_file.cpp model/substitutes.cpp
  USES hierax_explain)
