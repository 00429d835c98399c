# Whatever constructs a Site links this, since a Site runs the backends that its own code defines.
hierax_add_component(hierax_site_code SOURCES nested_lookup.cpp puppet_functions.cpp site.cpp USES hierax_lookup hierax_manifests)
add_subdirectory(ruby)
