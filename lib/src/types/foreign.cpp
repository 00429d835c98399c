#include "types/foreign.h"

#include <algorithm>
#include <array>

#include "rich/letter_case.h"
#include "types/type_value.h"

namespace hierax::types {
namespace {

constexpr std::array<std::string_view, 9> foreign_families{
    "Callable", "CatalogEntry", "Class", "Iterator", "Resource", "Runtime", "TypeAlias", "TypeReference", "TypeSet"};

constexpr std::array<std::string_view, 15> core_resource_types{
    "Component", "Exec",     "File",    "Filebucket", "Group", "Node", "Notify", "Package",
    "Resources", "Schedule", "Service", "Stage",      "Tidy",  "User", "Whit"};

NodePtr foreign_node(std::string_view family, std::string text) {
  return make({.kind = Kind::foreign, .values = {std::move(text)}, .name = std::string(family)});
}

std::string resource_name(const Value& name) {
  if (const NodePtr type = as_type(name)) {
    if (type->kind == Kind::reference) return type->name;
    if (type->name == "Resource") return type_text(*type);
  }
  if (!name.is_string()) fail("takes the name of a resource type");
  std::vector<std::string> segments = split(name.as_string(), ':');
  for (std::string& segment : segments) segment.replace(0, 1, ascii_upper(segment.substr(0, 1)));
  return join(segments, ":");
}

std::string resource_text(const Node& base, Array parameters) {
  if (!base.values.empty()) parameters.insert(parameters.begin(), base.values.front());
  if (parameters.size() > 2) fail("takes one title");
  const std::string name = resource_name(parameters.front());
  return parameters.size() == 1 ? name : fmt::format("{}[{}]", name, literal_text(parameters.back()));
}

std::string foreign_text(const Node& base, const Array& parameters) {
  const Value& first = parameters.front();
  if (base.name == "Resource") return resource_text(base, parameters);
  if (base.name == "Callable") return base.name + literal_text(parameters);
  if (base.name == "Class" && parameters.size() == 1 && first.is_string()) {
    return fmt::format("Class[{}]", first.as_string());
  }
  if (base.name == "Iterator" && parameters.size() == 1 && as_type(first)) return base.name + literal_text(parameters);
  if (base.name == "Runtime" && parameters.size() == 2 && first.is_string()) {
    return fmt::format("Runtime[{}, {}]", first.as_string(), literal_text(parameters.back()));
  }
  fail("does not take these parameters");
}

}  // namespace

NodePtr foreign_type(std::string_view lower_case_name) {
  const auto is_wanted = [&](std::string_view name) { return equal_ignoring_ascii_case(name, lower_case_name); };
  if (const auto* family = std::ranges::find_if(foreign_families, is_wanted); family != foreign_families.end()) {
    return make({.kind = Kind::foreign, .name = std::string(*family)});
  }
  const auto* resource = std::ranges::find_if(core_resource_types, is_wanted);
  return resource != core_resource_types.end() ? foreign_node("Resource", std::string(*resource)) : nullptr;
}

NodePtr parameterize_foreign(const Node& base, const Array& parameters) {
  return foreign_node(base.name, foreign_text(base, parameters));
}

bool foreign_assignable(const Node& target, const Node& source) {
  if (source.kind != Kind::foreign) return false;
  if (target.name == "CatalogEntry" && (source.name == "Class" || source.name == "Resource")) return true;
  if (target.name != source.name) return false;
  // A resource type without a title includes those with one, as File includes File['/etc/motd'].
  return target.values.empty() || target.values == source.values ||
         type_text(source).starts_with(type_text(target) + '[');
}

}  // namespace hierax::types
