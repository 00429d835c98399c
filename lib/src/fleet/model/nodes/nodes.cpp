#include "fleet/model/nodes/nodes.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <tuple>

#include "fleet/model/document.h"
#include "fleet/model/nodes/export.h"
#include "fleet/model/nodes/stand_in_node.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax {
namespace {

template <class Read>
auto with_facts_errors(const Read& read) {
  try {
    return read();
  } catch (const Error& error) {
    throw FactsError(error.message(), error.position(), error.details());
  }
}

Value document_of(const NodeFile& file, const Limits& limits) {
  if (file.record) return *file.record;
  return with_facts_errors([&] {
    if (file.part) return fleet::records_at(*file.part, file.path, limits);
    return fleet::parse_facts_file(fleet::read_bytes(file.path, limits, file.files), file.path, limits);
  });
}

std::vector<NodeFile> nodes_in_folder(const std::string& folder, const Files& files) {
  constexpr std::array<std::string_view, 4> extensions{".yaml", ".yml", ".json", ".facts"};
  std::vector<NodeFile> nodes;
  for (const FolderEntry& entry : (files ? files : disk_files())->list(folder)) {
    const std::string extension = extension_of(entry.name);
    if (entry.name.starts_with('.') || std::ranges::find(extensions, extension) == extensions.end()) continue;
    nodes.push_back({.name = entry.name.substr(0, entry.name.size() - extension.size()),
                     .path = std::filesystem::path(folder) / entry.name,
                     .files = files});
  }
  if (nodes.empty())
    throw FactsError("the folder holds no NAME.yaml, NAME.yml, NAME.json or NAME.facts of a node's facts", {folder});
  return nodes;
}

}  // namespace

std::vector<NodeFile> list_nodes(const std::string& path, const Limits& limits, const Files& files) {
  const FileSystem& tree = files ? *files : *disk_files();
  if (!tree.exists(path)) throw FactsError("there is no such folder of nodes", {path});
  std::vector<NodeFile> nodes = tree.is_folder(path)
                                    ? nodes_in_folder(path, files)
                                    : with_facts_errors([&] { return fleet::nodes_in_export(path, limits, files); });
  if (nodes.empty())
    throw FactsError("the file is not a PuppetDB export of one or more nodes", {path},
                     {.remedy = Remedy::give_as_facts});
  std::ranges::sort(nodes, {}, [](const NodeFile& node) { return std::tie(node.name, node.path); });
  const auto twice = std::ranges::adjacent_find(nodes, {}, &NodeFile::name);
  if (twice != nodes.end()) {
    const std::string place = twice->path == twice[1].path ? "in the file twice" : "also in " + twice[1].path;
    throw FactsError(fmt::format("the node '{}' is {}", one_line(twice->name), place), {twice->path});
  }
  return nodes;
}

NodeFile single_node(const std::string& path, const std::optional<std::string>& name, const Limits& limits,
                     const Files& files) {
  const Value document = document_of({.path = path, .files = files}, limits);
  NodeFile node{.name = name.value_or(fleet::name_in(document, path)), .path = path, .record = document};
  if (node.name.empty()) node.name = std::filesystem::path(path).stem();
  node.has_partial_facts = fleet::read_node(node, limits).has_partial_facts;
  return node;
}

fleet::LoadedNode fleet::read_node(const NodeFile& file, const Limits& limits) {
  if (file.is_stand_in) return {load_stand_in(file), true};
  LoadedNode loaded = node_in(document_of(file, limits), file.name, file.path);
  loaded.has_partial_facts = loaded.has_partial_facts || file.has_partial_facts;
  return loaded;
}

Node load_node(const NodeFile& file, const Limits& limits) {
  return fleet::read_node(file, limits).node;
}

}  // namespace hierax
