hierax_add_component(hierax_report
  SOURCES difference.cpp html.cpp json.cpp junit.cpp matrix.cpp oracle_column.cpp record_report.cpp text.cpp
  USES hierax_deviations hierax_oracle)
