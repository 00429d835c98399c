hierax_add_component(hierax_lookup
  SOURCES blame.cpp engine.cpp interpolation.cpp invocation.cpp key.cpp layers/backend_context.cpp layers/hierarchy.cpp
    layers/layer.cpp layers/layer_search.cpp layers/layers.cpp layers/location.cpp layers/module_sharing.cpp
    layers/survey.cpp layers/unseen.cpp lookup_options.cpp navigation.cpp node_state.cpp resolver.cpp
  USES hierax_site hierax_merge hierax_scope hierax_convert
  LINKS hierax_syntax)
