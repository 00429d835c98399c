#include "fleet/check/file_scan.h"

#include <algorithm>
#include <map>

#include "fleet/answers/values.h"
#include "formats/json.h"
#include "formats/yaml/audit.h"
#include "ruby/inspect.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::fleet {
namespace {

using formats::PlainScalar;
using formats::YamlEvent;

bool is_surprising(std::string_view text, const PlainScalar& meaning) {
  switch (meaning.kind) {
    case PlainScalar::Kind::string:
    case PlainScalar::Kind::null: return false;
    case PlainScalar::Kind::boolean: return std::string_view("tTfF").find(text.front()) == std::string_view::npos;
    case PlainScalar::Kind::integer:
    case PlainScalar::Kind::floating:
      // Nobody writes a base's prefix or an exponent by accident, and 0.00001 is only printed as 1.0e-05.
      return text.find_first_of("xbeEnN") == std::string_view::npos && ruby::to_s(meaning.value) != text &&
             (text.find_first_of(":,_") != std::string_view::npos ||
              ruby::to_s(meaning.value).find('e') == std::string::npos);
    default: return true;
  }
}

class YamlScanner {
 public:
  explicit YamlScanner(FileScan& scan) : scan_(scan) {}

  void read(const formats::Source& source) {
    formats::audit_yaml(source, [this](const formats::AuditedNode& node) {
      note_scalar(node);
      if (node.is_key) note_key(node);
      note_anchor(node);
    });
  }

 private:
  static std::string top_key(const formats::AuditedNode& node) {
    return node.path.empty() ? "" : ruby::to_s(node.path.front());
  }

  static UnquotedScalar described(const formats::AuditedNode& node) {
    Array keys;
    for (std::size_t depth = 1; depth < node.path.size(); ++depth) {
      if (!node.path[depth].is_undef()) keys.push_back(node.path[depth]);
    }
    return {top_key(node), dotted(keys),    std::string(node.event.text),
            node.meaning,  node.event.line, node.event.column};
  }

  void note_scalar(const formats::AuditedNode& node) {
    const YamlEvent& event = node.event;
    if (event.kind != YamlEvent::Kind::scalar) return;
    if (!node.is_key && event.text.starts_with("Sensitive") && node.path.size() >= 3 &&
        top_key(node) == "lookup_options") {
      scan_.sensitive_names.push_back(ruby::to_s(node.path[1]));
    }
    if (event.style != YamlEvent::Style::plain || !event.tag.empty()) return;
    if (is_surprising(event.text, node.meaning)) scan_.surprises.push_back(described(node));
    if (!is_ascii(event.text.substr(0, 1))) scan_.non_ascii.push_back(described(node));
  }

  void note_key(const formats::AuditedNode& node) {
    const bool is_top = node.path.size() == 1;
    if (node.is_merge_key) scan_.may_any_key_bear_load = scan_.may_any_key_bear_load || is_top;
    if (node.is_merge_key || node.earlier_line == 0) return;
    scan_.duplicates.push_back(
        {top_key(node), ruby::to_s(node.meaning.value), node.event.line, node.earlier_line, node.event.column});
    if (is_top) scan_.load_bearing_keys.insert(top_key(node));
  }

  void note_anchor(const formats::AuditedNode& node) {
    if (node.event.anchor.empty()) return;
    std::string& owner = anchor_owners_[std::string(node.event.anchor)];
    if (node.event.kind != YamlEvent::Kind::alias) owner = top_key(node);
    if (owner != top_key(node)) scan_.load_bearing_keys.insert(owner);
  }

  FileScan& scan_;
  std::map<std::string, std::string> anchor_owners_;
};

void scan_json(const formats::Source& source, FileScan& scan) {
  const Value data =
      formats::parse_json(source, {.on_duplicate_key = [&](const Value& key, int earlier_line) {
                            scan.duplicates.push_back({"", key.as_string(), key.line(), earlier_line, key.column()});
                          }});
  if (!data.is_hash()) return;
  std::map<int, std::string> keys_by_line;
  for (const auto& [key, value] : data.as_hash()) keys_by_line[key.line()] = key.as_string();
  for (DuplicateKey& duplicate : scan.duplicates) {
    const Hash::Entry* same = data.as_hash().find_entry(duplicate.name);
    const auto after = keys_by_line.upper_bound(duplicate.line);
    const bool is_top = after == keys_by_line.begin() || (same != nullptr && same->key.line() == duplicate.line);
    duplicate.top_key = is_top ? duplicate.name : std::prev(after)->second;
    scan.load_bearing_keys.insert(duplicate.name);
  }
}

}  // namespace

FileScan scan_file(std::string_view bytes, const std::string& path, const Limits& limits) {
  FileScan scan{.has_byte_order_mark = bytes.starts_with(byte_order_mark)};
  if (scan.has_byte_order_mark) bytes.remove_prefix(byte_order_mark.size());
  const formats::Source source{.bytes = bytes, .path = path, .limits = limits};
  try {
    if (path.ends_with(".json")) {
      scan_json(source, scan);
    } else {
      YamlScanner(scan).read(source);
    }
  } catch (const Error&) {
    return scan;
  }
  return scan;
}

}  // namespace hierax::fleet
