// The validator's part for definitions and parameters.
#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <vector>

#include "support/cursor.h"
#include "support/stack.h"
#include "support/text.h"
#include "syntax/lexer.h"
#include "syntax/validate.h"

namespace hierax::syntax {
namespace {

constexpr auto reserved_type_names = std::to_array<std::string_view>(
    {"any",      "array",     "boolean", "collection",  "enum",      "float",   "hash",
     "init",     "integer",   "numeric", "object",      "optional",  "pattern", "regexp",
     "runtime",  "scalar",    "semver",  "semverrange", "sensitive", "string",  "struct",
     "timespan", "timestamp", "tuple",   "type",        "typeset",   "unit",    "variant"});

constexpr auto metaparameters = std::to_array<std::string_view>(
    {"alias", "audit", "before", "loglevel", "noop", "notify", "require", "schedule", "stage", "subscribe", "tag"});

bool is_among(std::string_view name, std::span<const std::string_view> names) {
  return std::ranges::find(names, name) != names.end();
}

bool contains_assignment(const Node& node) {
  if (node.children.empty() || node.is(Form::lambda)) return false;
  check_stack_room();
  return node.is(Form::assignment) ||
         std::ranges::any_of(node.children, [](const Node* child) { return contains_assignment(*child); });
}

bool is_pattern_with_replacement(const Node& node) {
  return node.is(Form::list) && node.children.size() == 2 && node[0].is(Form::regex) && node[1].is(Form::string);
}

class DefinitionChecker {
 public:
  DefinitionChecker(Tree& tree, std::string_view prefix) : tree_(tree), prefix_(prefix) {}

  void run() {
    const Node& root = tree_.root();
    if (root.is(Form::epp)) {
      check_signature(root);
    } else {
      check_block(root, true);
    }
    std::ranges::sort(placed_);
    for (const Node* definition : tree_.definitions()) {
      if (!std::ranges::binary_search(placed_, definition))
        refuse(*definition, "this definition cannot be nested here");
    }
  }

 private:
  void refuse(const Node& node, std::string message) { tree_.add_error(node.begin, std::move(message)); }

  // Classes, defined types and node blocks may stand in a class too.
  void check_block(const Node& block, bool is_top) {
    for (const Node* statement : block.children) {
      if (is_top && !prefix_.empty() && (!statement->is_definition() || statement->is(Form::node_definition))) {
        refuse(*statement, "a module's file may hold only classes, defined types, functions and type aliases");
      }
      const bool may_nest = statement->is(Form::class_definition) || statement->is(Form::defined_type) ||
                            statement->is(Form::node_definition);
      if (!may_nest && !(is_top && statement->is_definition())) continue;
      placed_.push_back(statement);
      check_definition(*statement);
      if (may_nest && !statement->body().children.empty() && has_no_effect(statement->body().body())) {
        refuse(statement->body().body(), "this expression has no effect");
      }
      if (statement->is(Form::class_definition)) check_block(statement->body(), false);
    }
  }

  void check_definition(const Node& node) {
    if (node.is(Form::node_definition)) return check_host_names(node[0]);
    if (node.is(Form::type_mapping)) return check_mapping(node);
    if (node.is(Form::type_alias)) {
      if (node.text.starts_with(':')) refuse(node, fmt::format("'{}' is not a valid name for a type", node.text));
      if (node[0].is(Form::list)) refuse(node[0], "expected a type, found a list");
      return;
    }
    if (!is_name(node.text) || node.text.starts_with(':') || is_among(node.text, reserved_type_names)) {
      refuse(node, fmt::format("'{}' is not a valid name for a definition", node.text));
    }
    const std::string name = ascii_lower(node.text);
    if (!name.starts_with(prefix_)) {
      refuse(node, fmt::format("the path of this file requires a name that starts with '{}'", prefix_));
    }
    if (!node.is(Form::function)) claim(node, name);
    check_signature(node);
  }

  void claim(const Node& node, const std::string& name) {
    if (!names_.insert(name).second) refuse(node, fmt::format("'{}' is defined twice", one_line(name)));
  }

  void check_signature(const Node& node) {
    const bool is_resource = node.is(Form::class_definition) || node.is(Form::defined_type);
    std::vector<std::string_view> names;
    names.reserve(node.parameters().size());
    for (const Node* parameter : node.parameters()) {
      const std::string_view name = names.emplace_back(parameter->text);
      if (parameter->symbol == Symbol::times && !node.is(Form::function)) {
        refuse(*parameter, "only a function or a lambda can take the remaining arguments");
      }
      if (is_resource && (name == "name" || name == "title")) {
        refuse(*parameter, fmt::format("'${}' is built in, and cannot be a parameter", name));
      }
      if (is_resource && (*parameter)[1].is(Form::absent) && is_among(name, metaparameters)) {
        refuse(*parameter, fmt::format("'${}' is a metaparameter, so it needs a default or another name", name));
      }
    }
    std::ranges::sort(names);
    const auto twice = std::ranges::adjacent_find(names);
    if (twice != names.end()) refuse(node, fmt::format("there are two parameters named '${}'", *twice));
  }

  void check_host_names(const Node& names) {
    const auto is_allowed = [](char byte) { return is_word_byte(byte) || byte == '-' || byte == '.'; };
    for (const Node* name : names.children) {
      if (name->is(Form::string) && !std::ranges::all_of(name->text, is_allowed)) {
        refuse(*name, "a node's name may hold only letters, digits, '_', '-' and '.'");
      }
      claim(*name, name->is(Form::regex) ? fmt::format("/{}/", name->text) : ascii_lower(name->text));
    }
  }

  void check_mapping(const Node& mapping) {
    const Node& runtime = mapping[0];
    const bool maps_names = runtime.children.size() == 3 && is_pattern_with_replacement(runtime[2]);
    const bool fits = maps_names ? is_pattern_with_replacement(mapping[1])
                                 : mapping[1].is(Form::type_name) || mapping[1].is(Form::access);
    if (runtime[0].text != "Runtime" || !fits) refuse(mapping, "a type alias cannot have parameters");
  }

  Tree& tree_;
  std::string_view prefix_;
  std::vector<const Node*> placed_;
  std::set<std::string> names_;
};

}  // namespace

void validate_definitions(Tree& tree, std::string_view module_name_prefix) {
  DefinitionChecker(tree, module_name_prefix).run();
}

void validate_parameters(Tree& tree, const Node& parameters) {
  for (const Node* parameter : parameters.children) {
    const std::string_view name = parameter->text;
    if (name.empty() || name.find(':') != std::string_view::npos || (name[0] != '_' && !is_name(name.substr(0, 1)))) {
      tree.add_error(parameter->begin, fmt::format("'${}' is not a valid name for a parameter", name));
    }
    if (contains_assignment((*parameter)[1])) tree.add_error(parameter->begin, "a default cannot assign a variable");
  }
}

}  // namespace hierax::syntax
