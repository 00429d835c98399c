#include <algorithm>
#include <filesystem>
#include <map>

#include "fleet/model/document.h"
#include "hierax/fleet_nodes.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax {
namespace {

const Value* member_of(const Value& value, std::string_view name, Value::Kind kind) {
  const Value* member = value.is_hash() ? value.as_hash().find(name) : nullptr;
  return member != nullptr && member->kind() == kind ? member : nullptr;
}

Value read_facts_document(const std::string& path, const Limits& limits, const Files& files) {
  // The server's own store of facts is YAML under this tag.
  constexpr std::string_view tagged_start = "--- !ruby/object:Puppet::Node::Facts";
  constexpr std::size_t dashes = 3;
  try {
    std::string bytes = fleet::read_bytes(path, limits, files);
    if (bytes.starts_with(tagged_start)) bytes.erase(dashes, tagged_start.size() - dashes);
    return fleet::parse_document(bytes, path, limits);
  } catch (const Error& error) {
    throw FactsError(error.message(), error.position(), error.details());
  }
}

/// PuppetDB's list of {name, value} as a hash.
Hash facts_from_rows(const Array& rows, const std::string& path) {
  Hash facts;
  for (const Value& row : rows) {
    const Value* name = member_of(row, "name", Value::Kind::string);
    if (name == nullptr || !row.as_hash().contains("value")) {
      throw FactsError("a fact in PuppetDB's form needs a 'name' and a 'value'", {path, row.line()});
    }
    facts.set(*name, *row.as_hash().find("value"));
  }
  return facts;
}

/// The node's name, if the value is an export that wraps facts and is not itself a hash of facts.
const Value* exported_name(const Value& record) {
  if (member_of(record, "values", Value::Kind::hash) != nullptr) return member_of(record, "name", Value::Kind::string);
  if (member_of(record, "facts", Value::Kind::hash) == nullptr) return nullptr;
  return member_of(record, "certname", Value::Kind::string);
}

/// The nodes of an export, each as a record that exported_name accepts. None if the document is not an export.
std::vector<NodeFile> exported_nodes(const Value& document, const std::string& path) {
  if (const Value* name = exported_name(document)) return {{name->as_string(), path, document}};
  std::vector<NodeFile> nodes;
  if (!document.is_array()) return nodes;
  std::map<std::string, Array> rows_by_node;
  for (const Value& record : document.as_array()) {
    if (const Value* name = exported_name(record)) {
      nodes.push_back({name->as_string(), path, record});
    } else if (const Value* certname = member_of(record, "certname", Value::Kind::string)) {
      rows_by_node[certname->as_string()].push_back(record);
    } else {
      throw FactsError("an entry of a PuppetDB export needs a 'certname'", {path, record.line()});
    }
  }
  for (const auto& [name, rows] : rows_by_node) {
    nodes.push_back({name, path, Hash{{"certname", name}, {"facts", facts_from_rows(rows, path)}}});
  }
  return nodes;
}

Value record_of_one_node(const Value& document, const std::string& path) {
  const std::vector<NodeFile> exported = exported_nodes(document, path);
  if (exported.size() > 1) {
    throw FactsError(fmt::format("the file holds {} nodes; give the file itself to --nodes", exported.size()), {path});
  }
  if (!exported.empty()) return *exported.front().record;
  if (!document.is_hash()) throw FactsError("the file does not hold a hash of facts", {path});
  return document;
}

Hash facts_of_record(const Value& record, const std::string& path) {
  if (exported_name(record) == nullptr) return record.as_hash();
  if (const Value* values = member_of(record, "values", Value::Kind::hash)) return values->as_hash();
  const Value& facts = *record.as_hash().find("facts");
  const Value* rows = member_of(facts, "data", Value::Kind::array);
  const bool is_factset = rows != nullptr && facts.as_hash().size() <= 2;  // "data" and "href"
  return is_factset ? facts_from_rows(rows->as_array(), path) : facts.as_hash();
}

std::vector<NodeFile> nodes_in_folder(const std::string& folder, const Files& files) {
  std::vector<NodeFile> nodes;
  for (const FolderEntry& entry : (files ? files : disk_files())->list(folder)) {
    const std::string extension = extension_of(entry.name);
    if (entry.name.starts_with('.') || (extension != ".yaml" && extension != ".yml" && extension != ".json")) continue;
    nodes.push_back({.name = entry.name.substr(0, entry.name.size() - extension.size()),
                     .path = std::filesystem::path(folder) / entry.name,
                     .files = files});
  }
  return nodes;
}

}  // namespace

std::vector<NodeFile> list_nodes(const std::string& path, const Limits& limits, const Files& files) {
  const FileSystem& tree = files ? *files : *disk_files();
  if (!tree.exists(path)) throw FactsError("there is no such folder of nodes", {path});
  const bool is_folder = tree.is_folder(path);
  std::vector<NodeFile> nodes =
      is_folder ? nodes_in_folder(path, files) : exported_nodes(read_facts_document(path, limits, files), path);
  if (nodes.empty()) {
    throw FactsError(is_folder ? "the folder holds no NAME.yaml, NAME.yml or NAME.json of a node's facts"
                               : "the file is not a PuppetDB export of nodes; for one node's facts, use --facts",
                     {path});
  }
  std::ranges::sort(nodes, {}, [](const NodeFile& node) { return std::tie(node.name, node.path); });
  const auto twice = std::ranges::adjacent_find(nodes, {}, &NodeFile::name);
  if (twice != nodes.end()) {
    throw FactsError(fmt::format("the node '{}' is also in {}", twice->name, twice[1].path), {twice->path});
  }
  return nodes;
}

NodeFile single_node(const std::string& path, const std::optional<std::string>& name, const Limits& limits,
                     const Files& files) {
  const Value record = record_of_one_node(read_facts_document(path, limits, files), path);
  const Value* own_name = exported_name(record);
  if (own_name == nullptr) own_name = member_of(record, "clientcert", Value::Kind::string);
  return {name.value_or(own_name != nullptr ? own_name->as_string() : std::filesystem::path(path).stem().string()),
          path, record};
}

Node load_node(const NodeFile& file, const Limits& limits) {
  const Value record =
      record_of_one_node(file.record ? *file.record : read_facts_document(file.path, limits, file.files), file.path);
  Node node{.name = file.name, .facts = facts_of_record(record, file.path)};

  // PuppetDB stores $trusted among the facts, and its inventory also has it beside them.
  const Value* trusted = node.facts.find("trusted");
  if (trusted == nullptr) trusted = member_of(record, "trusted", Value::Kind::hash);
  if (trusted != nullptr && trusted->is_hash()) node.trusted = trusted->as_hash();
  // An agent always sends this fact, but `puppet facts show` and facter leave it out.
  if (!node.facts.contains("clientcert")) node.facts.set("clientcert", file.name);
  return node;
}

}  // namespace hierax
