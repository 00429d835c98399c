hierax_add_component(hierax_lookup
  SOURCES backend_context.cpp blame.cpp disk.cpp engine.cpp file_watch.cpp hierarchy.cpp interpolation.cpp invocation.cpp key.cpp layer.cpp
          layers.cpp location.cpp lookup_options.cpp navigation.cpp resolver.cpp site_state.cpp survey.cpp
  USES hierax_backends hierax_merge hierax_scope hierax_types)
