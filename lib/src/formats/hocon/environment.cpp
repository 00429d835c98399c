#include "formats/hocon/environment.h"

#include <unistd.h>

#include <charconv>

namespace hierax::formats::hocon {
namespace {

template <class Visit>
void for_each_variable(const Surroundings& surroundings, const Visit& visit) {
  if (surroundings.environment_variables) {
    for (const auto& [name, text] : *surroundings.environment_variables) visit(name, text);
    return;
  }
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view variable = *entry;
    const std::size_t equals = variable.find('=');
    if (equals != std::string_view::npos) visit(variable.substr(0, equals), variable.substr(equals + 1));
  }
}

std::optional<std::uint64_t> index_in_suffix(std::string_view suffix) {
  if (!suffix.starts_with('.')) return std::nullopt;
  std::uint64_t index = 0;
  const char* end = suffix.data() + suffix.size();
  const auto [stop, error] = std::from_chars(suffix.data() + 1, end, index, suffix.starts_with(".0") ? 8 : 10);
  return error == std::errc() && stop == end ? std::optional(index) : std::nullopt;
}

}  // namespace

NodePtr find_in_environment(const std::string& name, const Surroundings& surroundings, const Place& place) {
  NodePtr plain;
  std::map<std::uint64_t, NodePtr> numbered;
  for_each_variable(surroundings, [&](std::string_view variable, std::string_view text) {
    if (!variable.starts_with(name)) return;
    const std::optional<std::uint64_t> index = index_in_suffix(variable.substr(name.size()));
    if (index || variable == name) (index ? numbered[*index] : plain) = make_node(Scalar{std::string(text)}, place);
  });
  if (numbered.empty()) return plain;
  std::vector<NodePtr> elements;
  elements.reserve(numbered.size());
  for (auto& entry : numbered) elements.push_back(std::move(entry.second));
  return make_list(std::move(elements), place);
}

}  // namespace hierax::formats::hocon
