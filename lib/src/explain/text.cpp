#include "support/text.h"

#include <initializer_list>

#include "explain/report.h"
#include "ruby/inspect.h"
#include "support/limit_error.h"
#include "support/stack.h"

namespace hierax::explain {
namespace {

using lookup::Event;
using Kind = lookup::Step::Kind;

class TextWriter {
 public:
  explicit TextWriter(const Limits& limits) : limits_(limits) {}

  std::string write_root(const Branch& root) {
    text_.reserve(usual_size);
    write_branches(root, 0);
    write_notes(root, 0);
    return std::move(text_);
  }

 private:
  static constexpr std::size_t usual_size = 16384;

  using Pieces = std::initializer_list<std::string_view>;

  // A report has thousands of lines, and a format string for each would take a tenth of its time.
  void start_line(std::size_t depth, Pieces pieces) {
    if (text_.size() > limits_.file_size)
      throw limit_error("the explanation is too large", limits_, &Limits::file_size);
    if (depth != 0) text_.append(depth * 2, ' ');
    for (const std::string_view piece : pieces) text_ += piece;
  }

  void line(std::size_t depth, Pieces pieces) {
    start_line(depth, pieces);
    text_ += '\n';
  }

  void write(const Branch& branch, std::size_t depth) {
    check_stack_room();
    const lookup::Step& step = branch.step;
    switch (step.kind) {
      case Kind::invalid_key: return line(depth, {"Invalid key \"", step.name, "\""});
      case Kind::merge_source: return line(depth, {"Using merge options from \"", step.name, "\" hash"});
      case Kind::module:
        return line(depth,
                    {branch.event == Event::module_not_found ? "Module \"" : "Module data provider for module \"",
                     step.name, "\" not found"});
      case Kind::merge: return write_merge(branch, depth);
      case Kind::segment: return write_outcome(branch, depth);
      case Kind::search:
      case Kind::interpolation:
        line(depth, {step.kind == Kind::search ? "Searching for \"" : "Interpolation on \"", step.name, "\""});
        return write_branches(branch, depth + 1);
      case Kind::path:
      case Kind::uri:
        line(depth, {step.kind == Kind::path ? "Path \"" : "URI \"", step.name, "\""});
        line(depth + 1, {step.kind == Kind::path ? "Original path: \"" : "Original uri: \"", step.detail, "\""});
        break;
      case Kind::sub_key: line(depth, {"Sub key: \"", step.name, "\""}); break;
      default:
        line(depth, {step.name});
        if (!step.detail.empty()) line(depth + 1, {"Using configuration \"", step.detail, "\""});
    }
    write_branches(branch, depth + 1);
    write_outcome(branch, depth + 1);
  }

  void write_branches(const Branch& parent, std::size_t depth) {
    for (const Branch& branch : parent.branches) write(branch, depth);
  }

  void write_merge(const Branch& merge, std::size_t depth) {
    if (merge.branches.size() < 2) return write_branches(merge, depth);
    line(depth, {"Merge strategy ", merge.step.name});
    if (!merge.step.extra.is_undef()) write_labelled(depth + 1, "Options: ", merge.step.extra);
    write_branches(merge, depth + 1);
    if (merge.event) write_labelled(depth + 1, "Merged result: ", merge.value);
  }

  void write_outcome(const Branch& branch, std::size_t depth) {
    if (branch.event == Event::location_not_found) {
      line(depth, {"Path not found"});
    } else if (branch.event == Event::not_found) {
      line(depth, {"No such key: \"", *branch.key, "\""});
    } else if (branch.event) {
      write_labelled(depth, "Found key: \"" + *branch.key + "\" value: ", branch.value,
                     branch.event == Event::found_in_overrides  ? " in overrides"
                     : branch.event == Event::found_in_defaults ? " in defaults"
                                                                : "");
    }
    write_notes(branch, depth);
  }

  void write_notes(const Branch& branch, std::size_t depth) {
    for (const std::string& note : branch.notes) line(depth, {note});
  }

  void write_labelled(std::size_t depth, std::string_view label, const Value& value, std::string_view suffix = {}) {
    start_line(depth, {label});
    write_value(value, depth);
    text_.append(suffix) += '\n';
  }

  void write_value(const Value& value, std::size_t depth) {
    if (!value.is_array() && !value.is_hash()) return start_line(0, {ruby::inspect(value)});
    check_stack_room();
    bool has_items = false;
    const auto start_item = [&] {
      text_ += std::exchange(has_items, true) ? ",\n" : "\n";
      start_line(depth + 1, {});
    };
    text_ += value.is_array() ? '[' : '{';
    if (value.is_array()) {
      for (const Value& element : value.as_array()) {
        start_item();
        write_value(element, depth + 1);
      }
    } else {
      for (const auto& [key, member] : value.as_hash()) {
        start_item();
        write_value(key, depth + 1);
        text_ += " => ";
        write_value(member, depth + 1);
      }
    }
    if (has_items) text_ += '\n';
    start_line(has_items ? depth : 0, {value.is_array() ? "]" : "}"});
  }

  const Limits& limits_;
  std::string text_;
};

}  // namespace

std::string to_text(const Branch& root, const Limits& limits) {
  return TextWriter(limits).write_root(root);
}

}  // namespace hierax::explain
