#include "inputs/strict_data.h"

#include <algorithm>
#include <unordered_map>

#include "formats/json.h"
#include "formats/yaml/events.h"
#include "formats/yaml/scalar.h"
#include "ruby/number.h"
#include "support/limit_error.h"
#include "support/stack.h"
#include "support/text.h"

namespace hierax::inputs {
namespace {

using formats::PlainScalar;
using formats::YamlEvent;

void add_fault(StrictData& data, DataFault fault) {
  if (data.faults.size() <= Refusals::most_kept) data.faults.push_back(std::move(fault));
}

DataFault duplicate_key_fault(const Value& key, int first_line) {
  return {Rule::duplicate_key, key.line(), fmt::format("duplicate key, first set on line {}", first_line),
          key.is_string() ? key.as_string() : ""};
}

/// "str" for `!!str`, and so on. Empty for a tag that is not in YAML's own namespace.
std::string_view standard_tag_name(std::string_view tag) {
  constexpr std::string_view prefix = "tag:yaml.org,2002:";
  return tag.starts_with(prefix) ? tag.substr(prefix.size()) : "";
}

class StrictYaml {
 public:
  StrictYaml(const formats::Source& source, StrictData& data) : source_(source), reader_(source), data_(data) {}

  Value read() {
    if (reader_.next().kind != YamlEvent::Kind::document_start) return {};
    Value root = node(reader_.next(), true);
    reader_.next();
    owner_.reset();
    if (const YamlEvent& next = reader_.next(); next.kind != YamlEvent::Kind::end) {
      fault(Rule::document_count, next.line, "there is more than one document; the file must have exactly one");
    }
    return root;
  }

 private:
  struct Anchor {
    Value value;
    std::uint64_t nodes;
  };

  void fault(Rule rule, int line, std::string message, std::string_view detail = {}) {
    add_fault(data_, {rule, line, std::move(message), std::string(detail), owner_});
  }

  Value node(const YamlEvent& event, bool is_root = false) {
    check_stack_room();
    const int line = event.line;
    if (event.kind == YamlEvent::Kind::alias) return alias(event).at_line(line);
    const std::string anchor(event.anchor);
    anchors_.erase(anchor);
    const std::uint64_t nodes_before = nodes_++;
    Value value;
    if (event.kind == YamlEvent::Kind::scalar) {
      value = scalar(event);
    } else {
      const bool is_sequence = event.kind == YamlEvent::Kind::sequence_start;
      if (standard_tag_name(event.tag) != (is_sequence ? "seq" : "map")) refuse_if_tagged(event);
      value = is_sequence ? Value(sequence()) : Value(mapping(is_root));
    }
    if (value.depth() > source_.limits.nesting) {
      throw limit_error("nested too deeply", source_.limits, &Limits::nesting, {"", line});
    }
    if (!anchor.empty()) anchors_[anchor] = {value, nodes_ - nodes_before};
    return std::move(value).at_line(line);
  }

  Value alias(const YamlEvent& event) {
    const auto found = anchors_.find(std::string(event.anchor));
    if (found == anchors_.end()) {
      throw BackendError("this alias has no finished anchor before it; text that starts with '*' must be in quotes",
                         {"", event.line});
    }
    nodes_ += found->second.nodes;
    alias_nodes_ += found->second.nodes;
    if (alias_nodes_ > source_.limits.yaml_alias_nodes) {
      throw limit_error("excessive alias expansion", source_.limits, &Limits::yaml_alias_nodes, {"", event.line});
    }
    return found->second.value;
  }

  void refuse_if_tagged(const YamlEvent& event) {
    if (event.tag.empty()) return;
    const std::string_view name = standard_tag_name(event.tag);
    fault(Rule::custom_tag, event.line, "a custom tag is not allowed",
          name.empty() ? event.tag : fmt::format("!!{}", name));
  }

  Value scalar(const YamlEvent& event) {
    const std::string_view tag = standard_tag_name(event.tag);
    if (tag == "str" || (event.tag.empty() && event.style != YamlEvent::Style::plain)) return event.text;
    PlainScalar plain = formats::type_plain_scalar(event.text);
    if (tag == "float" && plain.value.is_number()) return ruby::to_float(plain.value);
    if (tag == "int" || tag == "bool" || tag == "null" || tag == "float") {
      const bool fits = (tag == "int" && plain.kind == PlainScalar::Kind::integer) ||
                        (tag == "bool" && plain.kind == PlainScalar::Kind::boolean) ||
                        (tag == "null" && plain.kind == PlainScalar::Kind::null);
      if (!fits) fault(Rule::wrong_type, event.line, fmt::format("this value is tagged !!{}, but is not one", tag));
      return std::move(plain.value);
    }
    refuse_if_tagged(event);
    if (plain.kind == PlainScalar::Kind::date || plain.kind == PlainScalar::Kind::time) {
      fault(Rule::wrong_type, event.line, "this value reads as a date or time; text must be in quotes");
    } else if (plain.kind == PlainScalar::Kind::bad_number) {
      fault(Rule::bad_number, event.line, "this value reads as a malformed number; text must be in quotes");
    }
    return std::move(plain.value);
  }

  Array sequence() {
    Array elements;
    for (const YamlEvent* event = &reader_.next(); event->kind != YamlEvent::Kind::sequence_end;
         event = &reader_.next()) {
      elements.push_back(node(*event));
    }
    return elements;
  }

  Hash mapping(bool is_root) {
    Hash entries;
    std::optional<Hash::Entry> merge;
    for (const YamlEvent* event = &reader_.next(); event->kind != YamlEvent::Kind::mapping_end;
         event = &reader_.next()) {
      if (is_root) owner_.reset();
      const bool is_merge = event->text == "<<" && event->style == YamlEvent::Style::plain && event->tag.empty();
      Value key = node(*event);
      if (const Hash::Entry* first = is_merge ? (merge ? &*merge : nullptr) : entries.find_entry(key)) {
        DataFault duplicate = duplicate_key_fault(key, first->key.line());
        duplicate.owner = owner_;
        add_fault(data_, std::move(duplicate));
      }
      if (is_root) owner_ = key.is_string() ? key.as_string() : "";
      Value value = node(reader_.next());
      if (is_merge) {
        merge = {std::move(key), std::move(value)};
      } else {
        entries.set(std::move(key), std::move(value));
      }
    }
    if (merge) merge_into(entries, merge->value);
    return entries;
  }

  /// YAML's merge key: what is written out wins, and then the earlier mapping.
  void merge_into(Hash& entries, const Value& merged) {
    for (const Value& other : merged.is_array() ? merged.as_array() : Array{merged}) {
      if (!other.is_hash()) return fault(Rule::syntax, merged.line(), "'<<' takes a mapping or a list of mappings");
      for (const auto& [key, value] : other.as_hash()) {
        if (!entries.contains(key)) entries.set(key, value);
      }
    }
  }

  const formats::Source& source_;
  formats::YamlReader reader_;
  StrictData& data_;
  std::optional<std::string> owner_;
  std::unordered_map<std::string, Anchor> anchors_;
  std::uint64_t nodes_ = 0;
  std::uint64_t alias_nodes_ = 0;
};

Value read_strict_json(const formats::Source& source, StrictData& data) {
  const auto on_duplicate = [&](const Value& key, int first) { add_fault(data, duplicate_key_fault(key, first)); };
  return formats::parse_json(source, {.strict = true, .on_duplicate_key = on_duplicate});
}

}  // namespace

StrictData read_strictly(std::string_view bytes, DataFormat format, const Limits& limits) {
  if (bytes.starts_with(byte_order_mark)) bytes.remove_prefix(byte_order_mark.size());
  // Any value may turn out to be sensitive, so the parsers quote nothing.
  const formats::Source source{.bytes = bytes, .limits = limits, .secret = true};
  StrictData data;
  try {
    Value root = format == DataFormat::json ? read_strict_json(source, data) : StrictYaml(source, data).read();
    data.empty = root.is_undef() && format == DataFormat::yaml;
    if (root.is_hash()) {
      data.mapping = std::move(root);
    } else if (!data.empty) {
      data.faults.push_back({Rule::wrong_type, root.line(), "the top level must be a mapping of names to values"});
    }
  } catch (const Error& error) {
    data.faults.push_back(
        {error.kind() == ErrorKind::limit ? Rule::limit : Rule::syntax, error.line(), error.message()});
  }
  return data;
}

}  // namespace hierax::inputs
