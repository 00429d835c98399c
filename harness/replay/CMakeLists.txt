hierax_add_component(hierax_replay
  SOURCES calls.cpp compile.cpp judge.cpp known_differences.cpp plain_data.cpp replay.cpp result.cpp subjects.cpp worker.cpp
  USES hierax_exchange hierax_cli_request
  LINKS hierax_fleet)
