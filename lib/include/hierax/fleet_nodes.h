// The nodes of a fleet, read from facts files or from an export of PuppetDB.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "hierax/limits.h"
#include "hierax/scope.h"
#include "hierax/value.h"

namespace hierax {

class FileSystem;
namespace fleet {
struct ExportPart;
}

/// Where one node's facts are. They are read only by load_node, so listing a large fleet costs little.
struct NodeFile {
  std::string name;
  std::string path;
  /// The node's document, if it has been read already. When set, `path` is not read again.
  std::optional<Value> record;
  /// For the library's own use: where `path` is read. Null means the disk.
  std::shared_ptr<const FileSystem> files;
  /// Whether the node was made up from the hierarchy's paths, and so has only the variables in them.
  bool is_stand_in = false;
  /// Whether the real node has facts that this one lacks, as when PuppetDB was asked for `facts.os` alone. Lookups that
  /// reason with unknowns then take a missing fact for unknown. A file in a folder shows this only when it is loaded.
  bool has_partial_facts = false;
  /// For the library's own use: where the node is in a file that holds many.
  std::shared_ptr<const fleet::ExportPart> part;
};

/// The nodes that `--nodes PATH` means, sorted by name. PATH is a folder with a NAME.yaml, NAME.yml or NAME.json for
/// each node, or one PuppetDB export of any number of nodes.
/// Throws FactsError if PATH holds no node, or one node twice.
std::vector<NodeFile> list_nodes(const std::string& path, const Limits& limits = {},
                                 const std::shared_ptr<const FileSystem>& files = {});

/// The node of a single facts file: named `name`, or else as the file's content names it, or else after the file.
/// Throws FactsError.
NodeFile single_node(const std::string& path, const std::optional<std::string>& name = {}, const Limits& limits = {},
                     const std::shared_ptr<const FileSystem>& files = {});

/// Reads a node's name, facts and trusted data. The file is a plain hash of facts, the output of `puppet facts find`,
/// or PuppetDB's answer for `facts`, `factsets` or `inventory`. Throws FactsError.
///
///     for (const NodeFile& file : list_nodes("nodes")) Resolver resolver(site, Scope(load_node(file)));
Node load_node(const NodeFile& file, const Limits& limits = {});

}  // namespace hierax
