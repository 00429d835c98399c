#include "fleet/model/nodes/export.h"

#include <unordered_map>

#include "fleet/model/document.h"
#include "fleet/model/nodes/export_text.h"
#include "fleet/model/nodes/records.h"
#include "formats/json.h"
#include "support/limit_error.h"
#include "support/text.h"

namespace hierax::fleet {
namespace {

/// Gathers the records of each node. `Place` is a parsed record, or the range that holds one.
template <class Place>
class RecordsByNode {
 public:
  struct Entry {
    NodeFile file;
    std::vector<Place> places;
    std::uint64_t size = 0;
  };

  /// Only rows share an entry, so that list_nodes finds any other node that is there twice.
  Entry& entry_for(const RecordHead& head, const std::string& path) {
    const std::size_t index = head.is_row ? rows_.try_emplace(head.node, entries.size()).first->second : entries.size();
    if (index == entries.size()) entries.push_back({{.name = head.node, .path = path, .has_partial_facts = true}});
    if (head.shows_all_facts) entries[index].file.has_partial_facts = false;
    return entries[index];
  }

  std::vector<Entry> entries;

 private:
  std::unordered_map<std::string, std::size_t> rows_;
};

/// Parses JSON that starts at a line of the export.
Value parse_excerpt(std::string_view text, const Position& start, const Limits& limits) {
  try {
    return formats::parse_json({.bytes = text, .path = start.path, .limits = limits});
  } catch (const Error& error) {
    Error(error.kind(), error.message(), {start.path, start.line + std::max(error.line(), 1) - 1}, error.details())
        .raise();
  }
}

std::vector<NodeFile> nodes_in_document(const Value& document, const std::string& path) {
  if (!document.is_array() && !head_of(document, {path, document.line()})) return {};
  RecordsByNode<Value> records;
  for (const Value& record : document.is_array() ? document.as_array() : Array{document}) {
    records.entry_for(head_of_entry(record, {path, record.line()}), path).places.push_back(record);
  }
  std::vector<NodeFile> nodes;
  for (auto& entry : records.entries) {
    entry.file.record = std::move(entry.places);
    nodes.push_back(std::move(entry.file));
  }
  return nodes;
}

std::vector<NodeFile> indexed_nodes(const std::shared_ptr<ExportText>& text, std::string piece, const std::string& path,
                                    const Limits& limits) {
  RecordsByNode<RecordRange> records;
  std::uint64_t previous_end = 0;
  std::uint64_t range_count = 0;
  ExportScanner scanner(path, limits, [&](std::string_view outline, const RecordRange& range) {
    const Position position{path, range.line};
    auto& entry = records.entry_for(head_of_entry(parse_excerpt(outline, position, limits), position), path);
    const bool follows_own_row =
        !entry.places.empty() && entry.places.back().offset + entry.places.back().size == previous_end;
    const std::uint64_t end = range.offset + range.size;
    entry.size += follows_own_row ? end - previous_end : range.size;
    if (entry.size > limits.file_size)
      throw limit_error("a node's facts are too large", limits, &Limits::file_size, position);
    if (follows_own_row) {
      entry.places.back().size = end - entry.places.back().offset;
    } else if (++range_count > limits.file_values) {
      throw limit_error("the export has too many records", limits, &Limits::file_values, position);
    } else {
      entry.places.push_back(range);
    }
    previous_end = end;
  });
  for (;; piece = text->next_piece()) {
    scanner.scan(piece);
    text->keep(piece);
    if (text->is_at_end()) break;
  }
  scanner.finish();
  std::vector<NodeFile> nodes;
  for (auto& entry : records.entries) {
    entry.file.part = std::make_shared<const ExportPart>(ExportPart{text, entry.file.name, std::move(entry.places)});
    nodes.push_back(std::move(entry.file));
  }
  return nodes;
}

/// Whether the text starts as `[{"`, with any white space between.
bool starts_as_json_export(std::string_view text) {
  for (const char expected : {'[', '{', '"'}) {
    text = trim(text);
    if (!text.starts_with(expected)) return false;
    text.remove_prefix(1);
  }
  return true;
}

}  // namespace

std::vector<NodeFile> nodes_in_export(const std::string& path, const Limits& limits, const Files& files) {
  const auto text = std::make_shared<ExportText>(path, limits, files);
  std::string start = text->next_piece();
  if (!text->is_at_end() && starts_as_json_export(start)) return indexed_nodes(text, std::move(start), path, limits);
  while (!text->is_at_end() && start.size() <= limits.file_size) start += text->next_piece();
  if (start.size() > limits.file_size) throw limit_error("the file is too large", limits, &Limits::file_size, {path});
  return nodes_in_document(parse_facts_file(std::move(start), path, limits), path);
}

Value records_at(const ExportPart& part, const std::string& path, const Limits& limits) {
  Array records;
  for (const RecordRange& range : part.ranges) {
    const Position position{path, range.line};
    const Value parsed = parse_excerpt(fmt::format("[{}]", part.text->read(range)), position, limits);
    if (parsed.as_array().empty() || head_of_entry(parsed.as_array().front(), position).node != part.node)
      throw FactsError("the export changed while it was being read", position);
    records.insert(records.end(), parsed.as_array().begin(), parsed.as_array().end());
  }
  return records;
}

Value parse_facts_file(std::string text, const std::string& path, const Limits& limits) {
  // The server's own store of facts is YAML under this tag.
  constexpr std::string_view tagged_start = "--- !ruby/object:Puppet::Node::Facts";
  constexpr std::size_t dashes = 3;
  if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
  if (text.starts_with(tagged_start)) text.erase(dashes, tagged_start.size() - dashes);
  return parse_document(text, path, limits);
}

}  // namespace hierax::fleet
