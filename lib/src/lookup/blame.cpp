#include "lookup/blame.h"

#include <algorithm>

#include "lookup/layers/survey.h"
#include "support/text.h"

namespace hierax::lookup {
namespace {

struct Definition {
  Position position;
  Value value;
};

std::vector<Definition> definitions_of(std::string_view key, std::optional<std::string_view> module, Layers& layers,
                                       const Invocation& failed) {
  std::vector<Definition> definitions;
  try {
    const std::vector<std::string> modules(module ? 1 : 0, std::string(module.value_or("")));
    Invocation apart(failed.node, failed.finder);
    for (const DataSource& source : sources_for(layers, modules, apart)) {
      const Hash::Entry* entry = source.data.is_hash() ? source.data.as_hash().find_entry(key) : nullptr;
      if (entry != nullptr)
        definitions.push_back({{source.location, entry->key.line(), entry->key.column()}, entry->value});
    }
  } catch (const Error&) {
    return {};  // a second fault must not hide the one being traced
  }
  return definitions;
}

}  // namespace

void blame_definition(Error& error, const Key& key, Layers& layers, const Invocation& failed) {
  if (!error.path().empty()) return;
  const std::vector<Definition> definitions = definitions_of(key.root(), key.module(), layers, failed);
  if (definitions.empty()) return;
  error.locate(definitions.front().position);
  if (error.kind() != ErrorKind::merge) return;
  constexpr std::size_t most_places = 8;
  std::vector<std::string> others;
  for (std::size_t index = 1; index < std::min(definitions.size(), most_places); ++index) {
    const auto& [position, value] = definitions[index];
    const Position shown{failed.node.options().surroundings.shown(position.path), position.line};
    others.push_back(fmt::format("{} ({})", shown.to_string(), value.type_name()));
  }
  error.add_context(fmt::format("cannot merge '{}' ({}) with {}", key.root(), definitions.front().value.type_name(),
                                join(others, ", ")));
}

void blame_options(Error& error, const KeyOptions* entry, std::optional<std::string_view> module, Layers& layers,
                   const Invocation& failed) {
  if (!error.path().empty()) return;
  const std::vector<Definition> definitions = definitions_of(lookup_options_key, module, layers, failed);
  if (entry == nullptr && error.kind() == ErrorKind::merge) error.add_context("cannot merge lookup_options");
  for (const auto& [position, options] : definitions) {
    if (entry == nullptr) {
      if (!options.is_hash() || !options.is_data() || options.as_hash().contains(error.details().subject))
        return error.locate(position);
    } else if (const Hash::Entry* written = options.is_hash() ? options.as_hash().find_entry(entry->name()) : nullptr) {
      return error.locate({position.path, written->key.line(), written->key.column()});
    }
  }
  if (!definitions.empty()) error.locate(definitions.back().position);
}

}  // namespace hierax::lookup
