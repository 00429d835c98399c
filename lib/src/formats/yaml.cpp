#include "formats/yaml.h"

#include <algorithm>
#include <deque>
#include <unordered_map>
#include <utility>

#include "formats/yaml/events.h"
#include "formats/yaml/scalar.h"
#include "formats/yaml/tags.h"
#include "ruby/base64.h"
#include "ruby/number.h"
#include "support/limit_error.h"
#include "support/stack.h"
#include "support/text.h"

namespace hierax::formats {
namespace {

using EventKind = YamlEvent::Kind;

/// Against `yaml_alias_nodes`, a long string counts once more for every so many bytes.
constexpr std::size_t bytes_per_node = 256;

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
    return root;
  }

 private:
  struct Anchor {
    std::optional<Value> value;       // once its node has ended
    const Hash* open_hash = nullptr;  // until then, if it is a mapping
    std::uint64_t nodes = 0;
  };

  /// `merged` is the value of a `<<` key, and `merged_element` an element of such a value.
  enum class Role { ordinary, key, merged, merged_element };

  [[noreturn]] void fail(const std::string& message, int line) const {
    throw BackendError(message, {source_.path, line});
  }

  [[noreturn]] void refuse_tag(const YamlEvent& event) const {
    fail(fmt::format("Puppet does not load the Ruby object that the tag {} names", excerpt(source_, event.tag, "here")),
         event.line);
  }

  [[noreturn]] void refuse_scalar(const YamlEvent& event, std::string_view problem) const {
    fail(fmt::format("{} {}; quote it to make it a string", excerpt(source_, event.text, "a value"), problem),
         event.line);
  }

  Value read_node(const YamlEvent& event, Role role = Role::ordinary) {
    const int line = event.line;
    if (event.kind == EventKind::alias) return read_alias(event, role).at_line(line);
    // A name takes effect where its node starts, so an anchor inside the node can take it over.
    Anchor* anchor = event.anchor.empty() ? nullptr : names_[std::string(event.anchor)] = &anchors_.emplace_back();
    const std::uint64_t nodes_before = nodes_;
    nodes_ += 1 + event.text.size() / bytes_per_node;
    Value value = event.kind == EventKind::scalar ? read_scalar(event, role) : read_collection(event, role, anchor);
    if (anchor != nullptr) *anchor = {value, nullptr, nodes_ - nodes_before};
    return std::move(value).at_line(line);
  }

  Value read_alias(const YamlEvent& event, Role role) {
    const auto named = names_.find(std::string(event.anchor));
    if (named == names_.end()) {
      fail(fmt::format("the alias {} has no anchor before it", excerpt(source_, event.anchor, "here")), event.line);
    }
    const Anchor& anchor = *named->second;
    if (!anchor.value && (role == Role::ordinary || role == Role::key || anchor.open_hash == nullptr)) {
      fail(fmt::format("the alias {} is inside its own anchor", excerpt(source_, event.anchor, "here")), event.line);
    }
    // Merging an enclosing mapping takes the keys that it has so far (scenarios/yaml/merge-enclosing-mapping).
    if (!anchor.value) merges_enclosing_mapping_ = true;
    Value value = anchor.value ? *anchor.value : Value(*anchor.open_hash);
    const std::uint64_t nodes = anchor.value ? anchor.nodes : value.expanded_size();
    nodes_ += nodes;
    alias_nodes_ += nodes;

    const Limits& limits = source_.limits;
    if (alias_nodes_ > limits.yaml_alias_nodes) {
      throw limit_error("aliases expand too far", limits, &Limits::yaml_alias_nodes, {source_.path, event.line});
    }
    return value;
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
      default: break;
    }
    refuse_tag(event);
  }

  PlainScalar type_scalar(const YamlEvent& event) const {
    try {
      return type_plain_scalar(event.text);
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
    if (const auto number = plain.is_string() ? ruby::convert_to_float(event.text) : std::nullopt) return *number;
    fail(fmt::format("{} is tagged as a float, but is not a number", excerpt(source_, event.text, "a value")),
         event.line);
  }

  Value read_collection(const YamlEvent& event, Role role, Anchor* anchor) {
    check_stack_room();
    const int line = event.line;
    Value value = event.kind == EventKind::sequence_start ? read_sequence(event, role) : read_mapping(event, anchor);
    // The reader bounds the depth of the text, but aliases add to it.
    if (value.depth() > source_.limits.nesting) {
      throw limit_error("nested too deeply", source_.limits, &Limits::nesting, {source_.path, line});
    }
    return value;
  }

  /// The nodes up to the end of the open sequence or mapping.
  Array read_children(Role role = Role::ordinary) {
    Array children;
    for (;;) {
      const YamlEvent& event = reader_.next();
      if (event.kind == EventKind::sequence_end || event.kind == EventKind::mapping_end) return children;
      children.push_back(read_node(event, role));
    }
  }

  Value read_sequence(const YamlEvent& event, Role role) {
    switch (meaning_of_sequence_tag(event.tag)) {
      case TagMeaning::none: return read_children(role == Role::merged ? Role::merged_element : Role::ordinary);
      case TagMeaning::ordered_map: return read_ordered_map();
      default: refuse_tag(event);
    }
  }

  /// Psych pairs the first and last node of each element, whatever is between them.
  Hash read_ordered_map() {
    Hash hash;
    for (;;) {
      const YamlEvent& event = reader_.next();
      if (event.kind == EventKind::sequence_end) return hash;
      const int line = event.line;
      const bool collection = event.kind == EventKind::mapping_start || event.kind == EventKind::sequence_start;
      const Array children = collection ? read_children() : Array();
      if (children.empty()) fail("each element of an ordered map must be a key with a value", line);
      hash.set(children.front(), children.back());
    }
  }

  Value read_mapping(const YamlEvent& event, Anchor* anchor) {
    const int line = event.line;
    switch (meaning_of_mapping_tag(event.tag)) {
      case TagMeaning::none: return read_entries(anchor);
      case TagMeaning::string: return unwrap_string(read_entries(nullptr), line);
      case TagMeaning::hash_with_variables: return unwrap_hash(read_entries(nullptr), line);
      default: refuse_tag(event);
    }
  }

  /// Psych dumps a string that has instance variables as a mapping.
  Value unwrap_string(const Hash& members, int line) const {
    if (members.empty()) return {};
    const Value* text = members.find("str");
    if (text == nullptr) fail("a mapping is tagged as a string, but has no key 'str'", line);
    return *text;
  }

  Value unwrap_hash(const Hash& members, int line) const {
    const Value* elements = members.find("elements");
    if (elements == nullptr) return Hash();
    if (!elements->is_hash()) fail("the 'elements' of a tagged hash must be a mapping", line);
    return *elements;
  }

  Hash read_entries(Anchor* anchor) {
    Hash hash;
    if (anchor != nullptr) anchor->open_hash = &hash;
    for (;;) {
      const YamlEvent& event = reader_.next();
      if (event.kind == EventKind::mapping_end) return hash;
      const bool tagged_as_string = event.tag == yaml_string_tag;
      Value key = read_node(event, Role::key);
      if (key.is_string() && std::string_view(key.as_string()) == "<<" && !tagged_as_string) {
        read_merge(hash, std::move(key));
      } else {
        hash.set(std::move(key), read_node(reader_.next()));
      }
    }
  }

  /// Unlike YAML's own rule, merged keys replace the keys above them (scenarios/yaml/merge-key-order). A value that
  /// cannot be merged stays, under the key `<<`.
  void read_merge(Hash& hash, Value key) {
    const YamlEvent& event = reader_.next();
    const bool written_as_sequence = event.kind == EventKind::sequence_start;
    const bool outer_merge = std::exchange(merges_enclosing_mapping_, false);
    Value value = read_node(event, Role::merged);
    const bool merges_enclosing_mapping = std::exchange(merges_enclosing_mapping_, outer_merge);
    if (value.is_hash() && (!written_as_sequence || value.as_hash().empty())) {
      merge_into(hash, value);
    } else if (written_as_sequence && value.is_array() && std::ranges::all_of(value.as_array(), &Value::is_hash)) {
      std::for_each(value.as_array().rbegin(), value.as_array().rend(),
                    [&](const Value& element) { merge_into(hash, element); });
    } else if (merges_enclosing_mapping) {
      fail("an alias in a list that cannot be merged is inside its own anchor", value.line());
    } else {
      hash.set(std::move(key), std::move(value));
    }
  }

  const Source& source_;
  const YamlOptions& options_;
  YamlReader reader_;
  std::deque<Anchor> anchors_;
  std::unordered_map<std::string, Anchor*> names_;
  std::uint64_t nodes_ = 0;  // so far, with aliases expanded
  std::uint64_t alias_nodes_ = 0;
  bool merges_enclosing_mapping_ = false;  // of the `<<` value being read
};

}  // namespace

std::optional<Value> parse_yaml(const Source& source, const YamlOptions& options) {
  std::optional<Value> document = DocumentBuilder(source, options).build();
  if (source.warn && source.bytes.starts_with(byte_order_mark)) {
    source.warn({WarningKind::byte_order_mark,
                 "the file starts with a byte-order mark, so Puppet ignores all that follows a key on the first line: "
                 "save it as UTF-8 without one",
                 {source.path, 1}});
  }
  return document;
}

}  // namespace hierax::formats
