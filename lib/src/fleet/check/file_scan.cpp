#include "fleet/check/file_scan.h"

#include <algorithm>
#include <map>
#include <unordered_map>

#include "fleet/answers/values.h"
#include "formats/json.h"
#include "formats/yaml/events.h"
#include "ruby/inspect.h"
#include "support/text.h"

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
    formats::YamlReader reader(source);
    while (true) {
      const YamlEvent& event = reader.next();
      switch (event.kind) {
        case YamlEvent::Kind::document_start: break;
        case YamlEvent::Kind::document_end:
        case YamlEvent::Kind::end: return;
        case YamlEvent::Kind::sequence_end:
        case YamlEvent::Kind::mapping_end: open_.pop_back(); break;
        default: read_node(event);
      }
    }
  }

 private:
  struct Collection {
    bool is_mapping = false;
    std::size_t nodes = 0;
    Value key;
    std::unordered_map<Value, int> key_lines;
  };

  void read_node(const YamlEvent& event) {
    const bool is_scalar = event.kind == YamlEvent::Kind::scalar;
    const bool is_typed = is_scalar && event.style == YamlEvent::Style::plain && event.tag.empty();
    const PlainScalar meaning = is_typed ? formats::type_plain_scalar(event.text)
                                         : PlainScalar{PlainScalar::Kind::string, is_scalar ? event.text : Value()};
    const bool is_key = !open_.empty() && open_.back().is_mapping && open_.back().nodes++ % 2 == 0;
    if (is_key) open_.back().key = meaning.value;
    if (is_key && is_scalar) note_key(event.line);
    if (is_typed && is_surprising(event.text, meaning)) {
      scan_.surprises.push_back({top_key(), path_below_top(), std::string(event.text), meaning, event.line});
    }
    if (!is_key && event.text == "Sensitive" && open_.size() >= 3 && top_key() == "lookup_options") {
      scan_.sensitive_names.push_back(ruby::to_s(open_[1].key));
    }
    note_anchor(event);
    if (!is_scalar && event.kind != YamlEvent::Kind::alias) {
      open_.push_back({.is_mapping = event.kind == YamlEvent::Kind::mapping_start});
    }
  }

  void note_key(int line) {
    Collection& mapping = open_.back();
    const bool is_top = open_.size() == 1;
    if (mapping.key == Value("<<")) {
      scan_.are_all_keys_entangled = scan_.are_all_keys_entangled || is_top;
      return;
    }
    // Puppet reads a symbol as a key as its name.
    const auto [earlier, is_new] =
        mapping.key_lines.emplace(mapping.key.is_symbol() ? mapping.key.as_symbol() : mapping.key, line);
    if (is_new) return;
    scan_.duplicates.push_back({top_key(), ruby::to_s(mapping.key), line, std::exchange(earlier->second, line)});
    if (is_top) scan_.entangled_keys.insert(top_key());
  }

  void note_anchor(const YamlEvent& event) {
    if (event.anchor.empty()) return;
    std::string& owner = anchor_owners_[std::string(event.anchor)];
    if (event.kind != YamlEvent::Kind::alias) owner = top_key();
    if (owner != top_key()) scan_.entangled_keys.insert(owner);
  }

  std::string top_key() const { return open_.empty() ? "" : ruby::to_s(open_.front().key); }

  std::string path_below_top() const {
    Array keys;
    for (std::size_t depth = 1; depth < open_.size(); ++depth) {
      if (open_[depth].is_mapping) keys.push_back(open_[depth].key);
    }
    return dotted(keys);
  }

  FileScan& scan_;
  std::vector<Collection> open_;
  std::map<std::string, std::string> anchor_owners_;
};

void scan_json(const formats::Source& source, FileScan& scan) {
  const Value data = formats::parse_json(source, {.on_duplicate_key = [&](const Value& key, int earlier_line) {
                                           scan.duplicates.push_back({"", key.as_string(), key.line(), earlier_line});
                                         }});
  if (!data.is_hash()) return;
  std::map<int, std::string> keys_by_line;
  for (const auto& [key, value] : data.as_hash()) keys_by_line[key.line()] = key.as_string();
  for (DuplicateKey& duplicate : scan.duplicates) {
    const Hash::Entry* same = data.as_hash().find_entry(duplicate.name);
    const auto after = keys_by_line.upper_bound(duplicate.line);
    const bool is_top = after == keys_by_line.begin() || (same != nullptr && same->key.line() == duplicate.line);
    duplicate.top_key = is_top ? duplicate.name : std::prev(after)->second;
    scan.entangled_keys.insert(duplicate.name);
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
