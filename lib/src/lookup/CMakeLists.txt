hierax_add_component(hierax_lookup
  SOURCES backend_context.cpp blame.cpp engine.cpp hierarchy.cpp interpolation.cpp invocation.cpp key.cpp layer.cpp
    layers.cpp location.cpp lookup_options.cpp navigation.cpp resolver.cpp survey.cpp
  USES hierax_site hierax_merge hierax_scope hierax_convert)
