// One file that holds many nodes. A large one is indexed, and a node's records are parsed only when it is loaded.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "fleet/model/nodes/export_scanner.h"
#include "hierax/fleet_nodes.h"
#include "support/file_system/file_system.h"

namespace hierax::fleet {

class ExportText;

/// Where one node's records are in a large export.
struct ExportPart {
  std::shared_ptr<const ExportText> text;
  /// As the export names the node.
  std::string node;
  std::vector<RecordRange> ranges;
};

/// In the order of the file, with a node that is there twice listed twice. None if the file is not an export.
/// Without `files`, the path may be a pipe. Throws Error.
std::vector<NodeFile> nodes_in_export(const std::string& path, const Limits& limits, const Files& files);

/// The array of the node's records. Throws Error.
Value records_at(const ExportPart& part, const std::string& path, const Limits& limits);

/// Parses a whole file of facts, which has been converted to UTF-8. Throws Error.
Value parse_facts_file(std::string text, const std::string& path, const Limits& limits);

}  // namespace hierax::fleet
