hierax_add_component(hierax_merge
  SOURCES arrays.cpp deep_accumulator.cpp deep_merge.cpp fold.cpp origin.cpp strategy.cpp
  USES hierax_ruby)
