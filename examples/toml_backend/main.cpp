// Looks a key up in a hierarchy that may have `data_hash: toml_data` levels.

#include <hierax/render.h>
#include <hierax/resolver.h>

#include <iostream>

#include "toml_data.h"

int main(int count, char** arguments) {
  if (count != 4) {
    std::cerr << "usage: toml_lookup HIERA_YAML NODE KEY\n";
    return 2;
  }
  try {
    hierax::SiteOptions options{.hiera_config = arguments[1]};
    options.backends.add_file_format("toml_data", parse_toml);
    const hierax::Resolver resolver(hierax::Site(options), hierax::Scope({.trusted = {{"certname", arguments[2]}}}));

    const std::optional<hierax::Value> value = resolver.find(arguments[3]);
    if (!value) return 1;
    std::cout << hierax::render(*value, hierax::RenderFormat::json);
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
