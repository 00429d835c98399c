hierax_add_component(hierax_manifests
  SOURCES code.cpp index.cpp key_pattern.cpp lookup_calls.cpp
    evaluator/backend.cpp evaluator/branches.cpp evaluator/calls.cpp evaluator/classes.cpp evaluator/evaluator.cpp
    evaluator/expressions.cpp evaluator/findings.cpp evaluator/inspection.cpp evaluator/instances.cpp
    evaluator/iteration.cpp evaluator/lookups.cpp evaluator/resources.cpp evaluator/variables.cpp
    values/arithmetic.cpp values/comparison.cpp values/functions.cpp values/text_functions.cpp values/unknown.cpp
  USES hierax_convert hierax_syntax)
