hierax_add_component(hierax_fleet
  SOURCES baseline.cpp census.cpp check.cpp check_report.cpp classifier.cpp contributors.cpp diff.cpp diff_report.cpp
    differences.cpp document.cpp dump.cpp file_rules.cpp file_scan.cpp fleet.cpp needless.cpp node_audit.cpp
    node_view.cpp nodes.cpp paths.cpp pattern.cpp revision.cpp rules.cpp secrets.cpp settings.cpp settings_file.cpp
    stand_ins.cpp values.cpp wording.cpp
  USES hierax_explain)
