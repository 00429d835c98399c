#include "inputs/sources/strict_data.h"

#include <algorithm>
#include <array>

#include "formats/json.h"
#include "formats/yaml/audit.h"
#include "support/text.h"

namespace hierax::inputs {
namespace {

using formats::PlainScalar;
using formats::YamlEvent;

struct ScalarTag {
  std::string_view name;
  PlainScalar::Kind kind;
};

constexpr std::array<ScalarTag, 5> scalar_tags{{{"str", PlainScalar::Kind::string},
                                                {"int", PlainScalar::Kind::integer},
                                                {"float", PlainScalar::Kind::floating},
                                                {"bool", PlainScalar::Kind::boolean},
                                                {"null", PlainScalar::Kind::null}}};

void add_fault(StrictData& data, DataFault fault) {
  if (data.faults.size() <= Refusals::most_kept) data.faults.push_back(std::move(fault));
}

DataFault duplicate_key_fault(const Value& key, int line, int first_line) {
  return {Rule::duplicate_key, line, fmt::format("duplicate key, first set on line {}", first_line),
          key.is_string() ? key.as_string() : ""};
}

/// "str" for `!!str`, and so on. Empty for a tag that is not in YAML's own namespace.
std::string_view standard_tag_name(std::string_view tag) {
  constexpr std::string_view prefix = "tag:yaml.org,2002:";
  return tag.starts_with(prefix) ? tag.substr(prefix.size()) : "";
}

void add_faults_of(const formats::AuditedNode& node, StrictData& data) {
  const YamlEvent& event = node.event;
  const auto add = [&](DataFault fault) {
    const bool is_top_key = node.is_key && node.path.size() == 1;
    if (!node.path.empty() && !is_top_key)
      fault.owner = node.path.front().is_string() ? node.path.front().as_string() : "";
    fault.column = event.column;
    add_fault(data, std::move(fault));
  };
  if (node.earlier_line != 0) add(duplicate_key_fault(node.meaning.value, event.line, node.earlier_line));

  const PlainScalar::Kind kind = node.meaning.kind;
  const std::string_view tag = standard_tag_name(event.tag);
  const bool is_scalar = event.kind == YamlEvent::Kind::scalar;
  const auto* typed = std::ranges::find(scalar_tags, tag, &ScalarTag::name);
  if (is_scalar && typed != scalar_tags.end()) {
    if (kind == typed->kind) return;
    return add({Rule::wrong_type, event.line, fmt::format("this value is tagged !!{}, but is not one", tag)});
  }
  if (!event.tag.empty() && (is_scalar || tag != (event.kind == YamlEvent::Kind::sequence_start ? "seq" : "map"))) {
    add({Rule::custom_tag, event.line, "a custom tag is not allowed",
         tag.empty() ? std::string(event.tag) : fmt::format("!!{}", tag)});
  }
  if (kind == PlainScalar::Kind::date || kind == PlainScalar::Kind::time) {
    add({Rule::wrong_type, event.line, "this value reads as a date or time; text must be in quotes"});
  } else if (kind == PlainScalar::Kind::bad_number) {
    add({Rule::bad_number, event.line, "this value reads as a malformed number; text must be in quotes"});
  }
}

Value read_strict_yaml(const formats::Source& source, StrictData& data) {
  formats::AuditedYaml yaml = formats::audit_yaml(source, [&](const auto& node) { add_faults_of(node, data); });
  if (yaml.bad_merge_line != 0) {
    add_fault(data, {Rule::syntax, yaml.bad_merge_line, "'<<' takes a mapping or a list of mappings"});
  }
  if (yaml.second_document_line != 0) {
    add_fault(data, {Rule::document_count, yaml.second_document_line,
                     "there is more than one document; the file must have exactly one"});
  }
  return std::move(yaml.root);
}

Value read_strict_json(const formats::Source& source, StrictData& data) {
  const auto on_duplicate = [&](const Value& key, int first) {
    add_fault(data, duplicate_key_fault(key, key.line(), first));
  };
  return formats::parse_json(source, {.strict = true, .on_duplicate_key = on_duplicate});
}

}  // namespace

StrictData read_strictly(std::string_view bytes, DataFormat format, const Limits& limits) {
  if (bytes.starts_with(byte_order_mark)) bytes.remove_prefix(byte_order_mark.size());
  // Any value may turn out to be sensitive, so the parsers quote nothing.
  const formats::Source source{.bytes = bytes, .limits = limits, .secret = true};
  StrictData data;
  try {
    Value root = format == DataFormat::json ? read_strict_json(source, data) : read_strict_yaml(source, data);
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
