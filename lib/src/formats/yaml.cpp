#include "formats/yaml.h"

#include <algorithm>
#include <deque>
#include <unordered_map>
#include <utility>
#include <vector>

#include "formats/yaml/scalar.h"
#include "formats/yaml/tags.h"
#include "formats/yaml/tape.h"
#include "ruby/base64.h"
#include "ruby/inspect.h"
#include "ruby/number.h"
#include "ruby/unicode.h"
#include "support/cursor.h"
#include "support/limit_error.h"
#include "support/stack.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::formats {
namespace {

using EventKind = YamlEvent::Kind;

void merge_into(Hash& hash, const Value& other) {
  for (const auto& [key, value] : other.as_hash()) hash.set(key, value);
}

/// Builds one document's value from its events.
class DocumentBuilder {
 public:
  DocumentBuilder(const Source& source, const YamlOptions& options)
      : source_(source), options_(options), reader_(source) {}

  std::optional<Value> build() {
    if (reader_.next().kind != EventKind::document_start) return std::nullopt;
    Value root = read_node(reader_.next());
    reader_.next();  // Psych reads to the end of the first document, and no further
    return has_open_aliases_ ? with_open_aliases_filled(root) : root;
  }

 private:
  struct Anchor {
    std::optional<Value> value;       // once its node has ended
    const Hash* open_hash = nullptr;  // until then, if it is a mapping
    std::uint64_t nodes = 0;
    bool is_being_filled = false;
  };

  /// Stands for an alias inside its own anchor until the document ends. That is a fault only if the loop is still
  /// there: a later duplicate key may replace it.
  struct OpenAlias final : Rich {
    explicit OpenAlias(Anchor& named) : anchor(&named) {}
    std::string_view type_name() const override { return "Alias"; }
    std::string to_string() const override { return {}; }
    bool is_keyed_by_identity() const override { return true; }

    Anchor* anchor;
  };

  /// `merged` is the value of a `<<` key, and `merged_element` an element of such a value.
  enum class Role { ordinary, key, merged, merged_element };

  [[noreturn]] void fail(const std::string& message, int line, int column = 0) const {
    throw BackendError(message, {source_.path, line, column});
  }

  [[noreturn]] void refuse_tag(const YamlEvent& event) const {
    fail(fmt::format("Puppet does not load the Ruby object that the tag {} names", excerpt(source_, event.tag, "here")),
         event.line, event.column);
  }

  [[noreturn]] void refuse_scalar(const YamlEvent& event, std::string_view problem) const {
    fail(fmt::format("{} {}; quote it to make it a string", excerpt(source_, event.text, "a value"), problem),
         event.line, event.column);
  }

  Value read_node(const YamlEvent& event, Role role = Role::ordinary) {
    const int line = event.line;
    const int column = event.column;
    if (event.kind == EventKind::alias) return read_alias(event, role).at_line(line, column);
    // A name takes effect where its node starts, so an anchor inside the node can take it over.
    Anchor* anchor = event.anchor.empty() ? nullptr : names_[std::string(event.anchor)] = &anchors_.emplace_back();
    const std::uint64_t nodes_before = nodes_;
    nodes_ += event.node_count();
    Value value = event.kind == EventKind::scalar ? read_scalar(event, role) : read_collection(event, role, anchor);
    if (anchor != nullptr) *anchor = {value, nullptr, nodes_ - nodes_before};
    return std::move(value).at_line(line, column);
  }

  Value read_alias(const YamlEvent& event, Role role) {
    const auto named = names_.find(std::string(event.anchor));
    if (named == names_.end()) {
      fail(fmt::format("the alias {} has no anchor before it", excerpt(source_, event.anchor, "here")), event.line);
    }
    Anchor& anchor = *named->second;
    if (!anchor.value && (role == Role::ordinary || role == Role::key || anchor.open_hash == nullptr)) {
      has_open_aliases_ = true;
      ++nodes_;
      return make_rich<OpenAlias>(anchor);
    }
    // Merging an enclosing mapping takes the keys that it has so far (scenarios/yaml/merge-enclosing-mapping).
    if (!anchor.value) enclosing_merged_.emplace_back(&anchor, *anchor.open_hash);
    Value value = anchor.value ? *anchor.value : enclosing_merged_.back().second;
    count_alias_nodes(anchor.value ? anchor.nodes : value.expanded_size(), event.line);
    return value;
  }

  void count_alias_nodes(std::uint64_t nodes, int line) {
    nodes_ += nodes;
    alias_nodes_ += nodes;
    if (alias_nodes_ > source_.limits.yaml_alias_nodes) {
      throw limit_error("aliases expand too far", source_.limits, &Limits::yaml_alias_nodes, {source_.path, line});
    }
  }

  Value with_open_aliases_filled(const Value& value) {
    if (value.is_data()) return value;
    check_stack_room();
    Value filled = value;
    if (const auto* alias = rich_cast<OpenAlias>(value)) {
      Anchor& anchor = *alias->anchor;
      if (std::exchange(anchor.is_being_filled, true)) fail("an alias is inside its own anchor", value.line());
      count_alias_nodes(anchor.nodes, value.line());
      filled = with_open_aliases_filled(anchor.value.value());
      anchor.is_being_filled = false;
    } else if (value.is_array()) {
      Array elements;
      for (const Value& element : value.as_array()) elements.push_back(with_open_aliases_filled(element));
      filled = std::move(elements);
    } else if (value.is_hash()) {
      Hash entries;
      for (const auto& [key, member] : value.as_hash()) {
        entries.set(with_open_aliases_filled(key), with_open_aliases_filled(member));
      }
      filled = std::move(entries);
    }
    check_depth(filled, value.line());
    return std::move(filled).derived_from(value);
  }

  Value read_scalar(const YamlEvent& event, Role role) const {
    if (event.tag.empty() && event.style != YamlEvent::Style::plain) return event.text;
    if (options_.type_plain_value != nullptr && event.tag.empty() && role != Role::key) {
      if (std::optional<Value> value = options_.type_plain_value(event.text)) return std::move(*value);
    }
    switch (meaning_of_scalar_tag(event.tag)) {
      case TagMeaning::none: return read_plain_scalar(event);
      case TagMeaning::string: return event.text;
      case TagMeaning::binary: return Value::binary_string(ruby::decode_base64(event.text));
      case TagMeaning::floating: return read_float(event);
      case TagMeaning::symbol:
        if (options_.permit_symbols) return Value::symbol(std::string(event.text));
        break;
      case TagMeaning::class_name:
        if (event.text.empty()) return {};
        break;
      case TagMeaning::encoding:
        // Like a symbol, an Encoding loads and is not Hiera data, so only its own key fails (scenario
        // fuzz/encoding-tag).
        if (role != Role::key && is_encoding_name(event.text)) return Value::symbol(std::string(event.text));
        break;
      default: break;
    }
    refuse_tag(event);
  }

  PlainScalar type_scalar(const YamlEvent& event) const {
    try {
      return type_plain_scalar(event.text, source_.runtime);
    } catch (LimitError& error) {
      error.locate({source_.path, event.line});
      throw;
    }
  }

  Value read_plain_scalar(const YamlEvent& event) const {
    PlainScalar scalar = type_scalar(event);
    switch (scalar.kind) {
      case PlainScalar::Kind::date: refuse_scalar(event, "reads as a Date, which Puppet does not load");
      case PlainScalar::Kind::time: refuse_scalar(event, "reads as a Time, which Puppet does not load");
      case PlainScalar::Kind::bad_number: refuse_scalar(event, "reads as a number, but has no digits");
      case PlainScalar::Kind::symbol:
        if (!options_.permit_symbols) refuse_scalar(event, "reads as a Symbol, which Puppet does not load here");
        [[fallthrough]];
      default: return std::move(scalar.value);
    }
  }

  Value read_float(const YamlEvent& event) const {
    const Value plain = read_plain_scalar(event);
    if (plain.is_number()) return ruby::to_float(plain);
    // JRuby takes an underscore between any two digits of a hexadecimal number (yaml/float-tag-hexadecimal).
    const bool drops_underscores = source_.runtime == Runtime::jruby && event.text.starts_with("0x") &&
                                   event.text.find("__") == std::string_view::npos;
    const std::string digits = replace_all(event.text, "_", drops_underscores ? "" : "_");
    if (const auto number = plain.is_string() ? ruby::convert_to_float(digits) : std::nullopt) return *number;
    fail(fmt::format("{} is tagged as a float, but is not a number", excerpt(source_, event.text, "a value")),
         event.line);
  }

  Value read_collection(const YamlEvent& event, Role role, Anchor* anchor) {
    check_stack_room();
    const int line = event.line;
    Value value =
        event.kind == EventKind::sequence_start ? read_sequence(event, role, anchor) : read_mapping(event, anchor);
    check_depth(value, line);
    return value;
  }

  /// The reader bounds the depth of the text, but aliases add to it.
  void check_depth(const Value& value, int line) const {
    if (value.depth() > source_.limits.nesting) {
      throw limit_error("nested too deeply", source_.limits, &Limits::nesting, {source_.path, line});
    }
  }

  /// The nodes up to the end of the open sequence.
  Array read_children(Role role) {
    Array children;
    for (;;) {
      const YamlEvent& event = reader_.next();
      if (event.ends_collection()) return children;
      children.push_back(read_node(event, role));
    }
  }

  Value read_sequence(const YamlEvent& event, Role role, Anchor* anchor) {
    switch (meaning_of_sequence_tag(event.tag)) {
      case TagMeaning::none: return read_children(role == Role::merged ? Role::merged_element : Role::ordinary);
      case TagMeaning::ordered_map: return read_ordered_map(anchor);
      default: refuse_tag(event);
    }
  }

  /// Psych pairs the first and last node of each element, and never looks at those between them.
  Hash read_ordered_map(Anchor* anchor) {
    Hash hash;
    if (anchor != nullptr) anchor->open_hash = &hash;
    for (const YamlEvent* element = &reader_.next(); !element->ends_collection(); element = &reader_.next()) {
      const int line = element->line;
      const YamlEvent* child = element->starts_collection() ? &reader_.next() : nullptr;
      if (child == nullptr || child->ends_collection()) {
        fail("each element of an ordered map must be a key with a value", line);
      }
      const Value key = read_node(*child);
      std::optional<std::size_t> last;
      while (!(child = &reader_.next())->ends_collection()) last = reader_.pass_over(*child);
      hash.set(key, last ? reader_.revisit(*last, [&](const YamlEvent& first) { return read_node(first); }) : key);
    }
    return hash;
  }

  Value read_mapping(const YamlEvent& event, Anchor* anchor) {
    const int line = event.line;
    switch (meaning_of_mapping_tag(event.tag)) {
      case TagMeaning::none: return read_entries(anchor);
      case TagMeaning::string: return read_decorated_string(line);
      case TagMeaning::hash_with_variables: return read_decorated_hash(anchor);
      default: refuse_tag(event);
    }
  }

  /// The node after a key. Only a list that is read as a mapping can lack one.
  const YamlEvent& next_value() {
    const YamlEvent& event = reader_.next();
    if (event.ends_collection()) fail("a list that stands for a mapping has a key without a value", event.line);
    return event;
  }

  /// Psych dumps a string that has instance variables as a mapping, with the text under the key `str`.
  Value read_decorated_string(int line) {
    Value text;
    bool has_variables = false;
    for (const YamlEvent* event = &reader_.next(); !event->ends_collection(); event = &reader_.next()) {
      const Value key = read_node(*event, Role::key);
      Value value = read_node(reader_.next());
      if (key == Value("str")) {
        text = std::move(value);
        continue;
      }
      const std::string name = ruby::to_s(key);
      check_variable_name(name.starts_with('@') ? name : "@" + name, key.line());
      has_variables = true;
    }
    if (has_variables && !text.is_string() && !text.is_array() && !text.is_hash()) {
      fail("a mapping is tagged as a string, but has no text under the key 'str'", line);
    }
    return text;
  }

  /// Psych dumps a hash that has instance variables as a mapping of `elements` and `ivars`. It ignores other keys.
  Hash read_decorated_hash(Anchor* anchor) {
    Hash hash;
    if (anchor != nullptr) anchor->open_hash = &hash;
    for (const YamlEvent* key = &reader_.next(); !key->ends_collection(); key = &reader_.next()) {
      if (key->kind != EventKind::scalar) fail("each key of a tagged hash must be a scalar", key->line);
      const std::string name(key->text);
      const YamlEvent& part = reader_.next();
      if (name != "elements" && name != "ivars") {
        reader_.pass_over(part);
      } else if (!part.starts_collection()) {
        fail(fmt::format("the '{}' of a tagged hash must be a mapping", name), part.line);
      } else if (name == "elements") {
        read_entries_into(hash);
      } else {
        read_variables();
      }
    }
    return hash;
  }

  void read_variables() {
    for (const YamlEvent* event = &reader_.next(); !event->ends_collection(); event = &reader_.next()) {
      const Value name = read_node(*event, Role::key);
      read_node(next_value());
      check_variable_name(name.is_string() || name.is_symbol() ? ruby::to_s(name) : "", name.line());
    }
  }

  void check_variable_name(std::string_view name, int line) const {
    const auto is_letter = [](char byte) {
      return !is_ascii(byte) || ruby::is_word_character(static_cast<char32_t>(byte));
    };
    if (!skip(name, "@") || name.empty() || is_digit(name.front()) || !std::ranges::all_of(name, is_letter)) {
      fail("a key under a Ruby tag is not the name of an instance variable", line);
    }
  }

  Hash read_entries(Anchor* anchor) {
    Hash hash;
    if (anchor != nullptr) anchor->open_hash = &hash;
    read_entries_into(hash);
    return hash;
  }

  void read_entries_into(Hash& hash) {
    for (;;) {
      const YamlEvent& event = reader_.next();
      if (event.ends_collection()) return;
      const bool tagged_as_string = event.tag == yaml_string_tag;
      Value key = read_node(event, Role::key);
      if (key.is_string() && std::string_view(key.as_string()) == "<<" && !tagged_as_string) {
        read_merge(hash, std::move(key));
      } else {
        hash.set(std::move(key), read_node(next_value()));
      }
    }
  }

  /// Unlike YAML's own rule, merged keys replace the keys above them (scenarios/yaml/merge-key-order). A value that
  /// cannot be merged stays, under the key `<<`.
  void read_merge(Hash& hash, Value key) {
    const YamlEvent& event = next_value();
    const bool written_as_sequence = event.kind == EventKind::sequence_start;
    auto outer = std::exchange(enclosing_merged_, {});
    Value value = read_node(event, Role::merged);
    const auto enclosing = std::exchange(enclosing_merged_, std::move(outer));
    if (value.is_hash() && (!written_as_sequence || value.as_hash().empty())) {
      merge_into(hash, value);
    } else if (written_as_sequence && value.is_array() && std::ranges::all_of(value.as_array(), &Value::is_hash)) {
      std::for_each(value.as_array().rbegin(), value.as_array().rend(),
                    [&](const Value& element) { merge_into(hash, element); });
    } else if (!enclosing.empty() && value.is_array()) {
      // The list stays, so it holds the enclosing mappings themselves and not their keys so far.
      Array elements = value.as_array();
      auto merged = enclosing.begin();
      for (Value& element : elements) {
        if (merged == enclosing.end() || !element.shares_storage_with(merged->second)) continue;
        element = make_rich<OpenAlias>(*merged++->first).derived_from(element);
        has_open_aliases_ = true;
      }
      hash.set(std::move(key), Value(std::move(elements)).derived_from(value));
    } else {
      hash.set(std::move(key), std::move(value));
    }
  }

  const Source& source_;
  const YamlOptions& options_;
  YamlTape reader_;
  std::deque<Anchor> anchors_;
  std::unordered_map<std::string, Anchor*> names_;
  std::uint64_t nodes_ = 0;  // so far, with aliases expanded
  std::uint64_t alias_nodes_ = 0;
  bool has_open_aliases_ = false;
  // The enclosing mappings that the `<<` value being read names, each with the keys that it has so far.
  std::vector<std::pair<Anchor*, Value>> enclosing_merged_;
};

// Psych parses a whole document before it builds any value, so a syntax error wins over a fault in an earlier value.
std::optional<Value> build_document(const Source& source, const YamlOptions& options) {
  try {
    return DocumentBuilder(source, options).build();
  } catch (const BackendError&) {
    YamlReader reader(source);
    while (reader.next().kind != EventKind::document_end) continue;
    throw;
  }
}

}  // namespace

std::optional<Value> parse_yaml(const Source& source, const YamlOptions& options) {
  std::optional<Value> document = build_document(source, options);
  if (source.warn && source.runtime == Runtime::mri && source.bytes.starts_with(byte_order_mark)) {
    source.warn(
        {WarningKind::byte_order_mark,
         "the file starts with a byte-order mark, so Puppet on MRI ignores all that follows a key on the first line: "
         "save it as UTF-8 without one",
         {source.path, 1}});
  }
  return document;
}

}  // namespace hierax::formats
