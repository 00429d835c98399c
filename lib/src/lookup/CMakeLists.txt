hierax_add_component(hierax_lookup
  SOURCES blame.cpp engine.cpp interpolation.cpp invocation.cpp key.cpp layers/backend_context.cpp layers/hierarchy.cpp
    layers/layer.cpp layers/layers.cpp layers/location.cpp layers/survey.cpp lookup_options.cpp navigation.cpp resolver.cpp
  USES hierax_site hierax_merge hierax_scope hierax_convert)
