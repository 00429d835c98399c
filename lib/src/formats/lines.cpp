#include "formats/lines.h"

#include <algorithm>
#include <vector>

#include "formats/json_writer.h"
#include "hierax/error.h"
#include "ruby/inspect.h"
#include "support/stack.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::formats {
namespace {

/// A String or a Numeric to Ruby. Of the rich scalars, versions and times are Numerics too.
bool prints_as_itself(const Value& value) {
  if (value.is_rich())
    return value.as_rich().is_scalar() && value.type_name() != "Regexp" && value.type_name() != "SemVerRange";
  return value.is_string() || value.is_number();
}

/// Joins texts as Ruby does, which fails if both a binary string and a UTF-8 one have bytes beyond ASCII.
class Lines {
 public:
  Lines& operator<<(const Value& value) {
    const std::string text = ruby::to_s(value);
    if (!is_ascii(text)) (value.is_binary_string() ? has_binary_ : has_utf8_) = true;
    if (has_binary_ && has_utf8_) throw RenderError("Puppet cannot join a binary string to text that is not ASCII");
    text_ += text;
    return *this;
  }

  std::string take() { return std::move(text_); }

 private:
  std::string text_;
  bool has_binary_ = false;
  bool has_utf8_ = false;
};

std::string console_table(const Hash& hash) {
  std::vector<std::pair<std::string, const Hash::Entry*>> rows;
  const auto length_of = [](const auto& row) {
    return row.second->key.is_binary_string() ? row.first.size() : utf8_length(row.first);
  };
  std::size_t longest = 0;
  for (const Hash::Entry& entry : hash) {
    longest = std::max(longest, length_of(rows.emplace_back(ruby::to_s(entry.key), &entry)));
  }
  std::ranges::stable_sort(rows, {}, [](const auto& row) -> const std::string& { return row.first; });
  Lines lines;
  for (const auto& row : rows) {
    check_ruby_json_depth(row.second->value);
    // Ruby pads by characters. A width in fmt would count a wide character twice.
    lines << row.second->key << std::string(longest + 2 - length_of(row), ' ') << to_json(row.second->value) << "\n";
  }
  return lines.take();
}

/// Adds the leaves of `value` under keys that start with `path`. An array directly inside an array is a leaf.
void add_leaves(Hash& leaves, const Value& path, const Value& value, bool is_in_array) {
  check_stack_room();
  const auto below = [&](const Value& step) -> Value {
    std::string joined = (Lines() << path << "." << step).take();
    return path.is_binary_string() || step.is_binary_string() ? Value::binary_string(std::move(joined)) : joined;
  };
  if (value.is_hash()) {
    for (const auto& [key, member] : value.as_hash()) add_leaves(leaves, below(key), member, false);
  } else if (value.is_array() && !is_in_array) {
    std::size_t index = 0;
    for (const Value& element : value.as_array()) add_leaves(leaves, below(index++), element, true);
  } else {
    leaves.set(path, value);
  }
}

}  // namespace

std::optional<std::string> to_console_lines(const Value& value) {
  if (prints_as_itself(value)) return ruby::to_s(value);
  if (value.is_hash() && std::ranges::all_of(value.as_hash(), prints_as_itself, &Hash::Entry::key)) {
    return console_table(value.as_hash());
  }
  if (!value.is_array()) return std::nullopt;
  Lines lines;
  for (const Value& element : value.as_array()) lines << element << "\n";
  return lines.take();
}

std::optional<std::string> to_flat_lines(const Value& value) {
  if (prints_as_itself(value)) return ruby::to_s(value);
  Hash leaves;
  if (value.is_hash()) {
    for (const auto& [key, member] : value.as_hash()) add_leaves(leaves, key, member, false);
  } else if (value.is_array()) {
    std::size_t index = 0;
    for (const Value& element : value.as_array()) add_leaves(leaves, std::to_string(index++), element, true);
  } else {
    return std::nullopt;
  }
  Lines lines;
  for (const auto& [path, leaf] : leaves) lines << path << "=" << leaf << "\n";
  return lines.take();
}

}  // namespace hierax::formats
