#include "formats/yaml/audit.h"

#include <algorithm>
#include <optional>
#include <string>
#include <unordered_map>

#include "formats/yaml/tags.h"
#include "ruby/number.h"
#include "support/limit_error.h"
#include "support/stack.h"

namespace hierax::formats {
namespace {

PlainScalar audited_meaning(const YamlEvent& event) {
  if (event.tag == yaml_string_tag || (event.tag.empty() && event.style != YamlEvent::Style::plain)) {
    return {PlainScalar::Kind::string, event.text};
  }
  PlainScalar plain = type_plain_scalar(event.text);
  if (event.tag != "tag:yaml.org,2002:float" || !plain.value.is_number()) return plain;
  return {PlainScalar::Kind::floating, ruby::to_float(plain.value)};
}

class YamlAuditor {
 public:
  YamlAuditor(const Source& source, const std::function<void(const AuditedNode&)>& visit)
      : source_(source), visit_(visit), reader_(source) {}

  AuditedYaml read() && {
    if (reader_.next().kind != YamlEvent::Kind::document_start) return {};
    result_.root = read_node(reader_.next());
    reader_.next();
    if (const YamlEvent& next = reader_.next(); next.kind != YamlEvent::Kind::end) {
      result_.second_document_line = next.line;
    }
    return std::move(result_);
  }

 private:
  struct Anchored {
    Value value;
    std::uint64_t nodes;
  };

  struct OpenMapping {
    Hash entries;
    std::optional<Hash::Entry> merge;
    Hash symbol_names;

    int line_of(const Value& key) const {
      const Value name = key.is_symbol() ? key.as_symbol() : key;
      const Hash::Entry* plain = entries.find_entry(name);
      const Hash::Entry* symbol = symbol_names.find_entry(name);
      return std::max(plain != nullptr ? plain->key.line() : 0, symbol != nullptr ? symbol->key.line() : 0);
    }
  };

  static bool is_merge_key(const YamlEvent& event) {
    return event.text == "<<" && event.style == YamlEvent::Style::plain && event.tag.empty();
  }

  /// `keyed` is the mapping of which the node is a key, if it is one.
  Value read_node(const YamlEvent& event, const OpenMapping* keyed = nullptr) {
    check_stack_room();
    const Position position{"", event.line, event.column};
    const bool is_alias = event.kind == YamlEvent::Kind::alias;
    const std::string anchor(is_alias ? "" : event.anchor);
    if (!anchor.empty()) anchors_.erase(anchor);
    const std::uint64_t nodes_before = nodes_;
    nodes_ += event.node_count();

    PlainScalar meaning = event.kind == YamlEvent::Kind::scalar
                              ? audited_meaning(event)
                              : PlainScalar{PlainScalar::Kind::string, is_alias ? read_alias(event) : Value()};
    AuditedNode node{event, meaning, path_, keyed != nullptr, keyed != nullptr && is_merge_key(event)};
    if (keyed != nullptr) path_.back() = meaning.value;
    if (node.is_merge_key) {
      node.earlier_line = keyed->merge ? keyed->merge->key.line() : 0;
    } else if (keyed != nullptr && !event.starts_collection()) {
      node.earlier_line = keyed->line_of(meaning.value);
    }
    visit_(node);

    Value value = event.starts_collection() ? read_collection(event) : std::move(meaning.value);
    if (value.depth() > source_.limits.nesting) {
      throw limit_error("nested too deeply", source_.limits, &Limits::nesting, position);
    }
    if (!anchor.empty()) anchors_[anchor] = {value, nodes_ - nodes_before};
    return std::move(value).at_line(position.line, position.column);
  }

  Value read_alias(const YamlEvent& event) {
    const Position position{"", event.line, event.column};
    const auto found = anchors_.find(std::string(event.anchor));
    if (found == anchors_.end()) {
      throw BackendError("this alias has no finished anchor before it; text that starts with '*' must be in quotes",
                         position);
    }
    nodes_ += found->second.nodes;
    alias_nodes_ += found->second.nodes;
    if (alias_nodes_ > source_.limits.yaml_alias_nodes) {
      throw limit_error("excessive alias expansion", source_.limits, &Limits::yaml_alias_nodes, position);
    }
    return found->second.value;
  }

  Value read_collection(const YamlEvent& event) {
    path_.emplace_back();
    Value value = event.kind == YamlEvent::Kind::sequence_start ? Value(read_sequence()) : Value(read_mapping());
    path_.pop_back();
    return value;
  }

  Array read_sequence() {
    Array elements;
    for (const YamlEvent* event = &reader_.next(); !event->ends_collection(); event = &reader_.next()) {
      elements.push_back(read_node(*event));
    }
    return elements;
  }

  Hash read_mapping() {
    OpenMapping mapping;
    for (const YamlEvent* event = &reader_.next(); !event->ends_collection(); event = &reader_.next()) {
      const bool is_merge = is_merge_key(*event);
      Value key = read_node(*event, &mapping);
      Value value = read_node(reader_.next());
      if (key.is_symbol()) mapping.symbol_names.set(Value(key.as_symbol()).derived_from(key), {});
      if (is_merge) {
        mapping.merge = {std::move(key), std::move(value)};
      } else {
        mapping.entries.set(std::move(key), std::move(value));
      }
    }
    if (mapping.merge) add_merged(mapping.entries, mapping.merge->value);
    return std::move(mapping.entries);
  }

  /// YAML's merge key: what is written out wins, and then the earlier mapping.
  void add_merged(Hash& entries, const Value& merged) {
    for (const Value& other : merged.is_array() ? merged.as_array() : Array{merged}) {
      if (!other.is_hash()) {
        if (result_.bad_merge_line == 0) result_.bad_merge_line = merged.line();
        return;
      }
      for (const auto& [key, value] : other.as_hash()) {
        if (!entries.contains(key)) entries.set(key, value);
      }
    }
  }

  const Source& source_;
  const std::function<void(const AuditedNode&)>& visit_;
  YamlReader reader_;
  AuditedYaml result_;
  Array path_;
  std::unordered_map<std::string, Anchored> anchors_;
  std::uint64_t nodes_ = 0;
  std::uint64_t alias_nodes_ = 0;
};

}  // namespace

AuditedYaml audit_yaml(const Source& source, const std::function<void(const AuditedNode&)>& visit) {
  return YamlAuditor(source, visit).read();
}

}  // namespace hierax::formats
