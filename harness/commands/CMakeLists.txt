hierax_add_component(hierax_conform_commands
  SOURCES bench.cpp bench_puppet.cpp capture.cpp commands.cpp deviations.cpp fuzz.cpp matrix.cpp new.cpp oracle.cpp
    record.cpp replay.cpp report.cpp unpack.cpp
  USES hierax_bench hierax_capture hierax_fuzz hierax_oracle hierax_report)

add_executable(hierax-conform main.cpp)
target_link_libraries(hierax-conform PRIVATE hierax_conform_commands)
hierax_finish_program(hierax-conform hierax-conform)
