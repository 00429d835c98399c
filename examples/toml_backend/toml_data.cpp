#include "toml_data.h"

#include <hierax/error.h>
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>
#include <vector>

namespace {

int line_of(const toml::source_region& region) {
  return static_cast<int>(region.begin.line);
}

hierax::Value to_value(const toml::node& node);

hierax::Hash to_hash(const toml::table& table) {
  // toml++ sorts keys, but their order shows in Hiera's results.
  std::vector<toml::key> keys;
  for (const auto& [key, node] : table) keys.push_back(key);
  std::ranges::sort(keys,
                    [](const auto& left, const auto& right) { return left.source().begin < right.source().begin; });

  // With lines, errors and reports can point into the file.
  hierax::Hash hash;
  for (const toml::key& key : keys) {
    hash.set(hierax::Value(key.str()).at_line(line_of(key.source())), to_value(table.at(key.str())));
  }
  return hash;
}

hierax::Value to_value(const toml::node& node) {
  const auto convert = [](const auto& typed) -> hierax::Value {
    using Typed = decltype(typed);
    if constexpr (toml::is_table<Typed>) {
      return to_hash(typed);
    } else if constexpr (toml::is_array<Typed>) {
      hierax::Array elements;
      for (const toml::node& element : typed) elements.push_back(to_value(element));
      return elements;
    } else if constexpr (toml::is_chronological<Typed>) {
      std::ostringstream text;
      text << typed.get();
      return text.str();
    } else {
      return typed.get();
    }
  };
  return node.visit(convert).at_line(line_of(node.source()));
}

}  // namespace

hierax::Hash parse_toml(std::string_view bytes, const std::string& path) {
  try {
    return to_hash(toml::parse(bytes));
  } catch (const toml::parse_error& error) {
    throw hierax::BackendError(std::string(error.description()), {path, line_of(error.source())});
  }
}
