#include "inputs/language/declarations.h"

#include <algorithm>
#include <initializer_list>

#include "inputs/hcl/lexer.h"
#include "inputs/language/evaluator.h"
#include "inputs/language/references.h"
#include "support/text.h"

namespace hierax::inputs {
namespace {

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

/// Removes the attribute from the block, so that what is left at the end is what nobody asked for.
std::optional<hcl::Attribute> take_attribute(hcl::Block& block, std::string_view name) {
  auto& attributes = block.body.attributes;
  const auto found = std::ranges::find(attributes, name, &hcl::Attribute::name);
  if (found == attributes.end()) return std::nullopt;
  hcl::Attribute attribute = std::move(*found);
  attributes.erase(found);
  return attribute;
}

class Declarer {
 public:
  Declarer(const std::string& path, const Limits& limits, Module& module, Refusals& refusals)
      : path_(path),
        module_(module),
        refusals_(refusals),
        literals_([](const std::string&) { return nullptr; }, Hash{}, limits, refusals) {}

  void file(hcl::Body& body) {
    for (const hcl::Attribute& attribute : body.attributes) {
      refuse(Rule::unsupported, attribute.line,
             fmt::format("an argument ({}) outside a block is not supported", quote(attribute.name)));
    }
    for (hcl::Block& block : body.blocks) {
      try {
        top_block(block);
      } catch (const Refused& refused) {
        refusals_.add(path_, refused);
        module_.complete = false;
      }
    }
  }

 private:
  void refuse(Rule rule, int line, std::string message) { refusals_.add(rule, {path_, line}, std::move(message)); }

  void top_block(hcl::Block& block) {
    if (block.type == "resource") {
      throw Refused{Rule::unsupported, block.line,
                    R"(a 'resource' block is not supported; start with the kind, as in file "name" {})"};
    }
    if (is_one_of(block.type, {"terraform", "provider", "data", "moved", "import", "removed", "check", "ephemeral",
                               "var", "local", "facts", "each", "count", "self", "true", "false", "null", "for"})) {
      refuse(Rule::unsupported, block.line, fmt::format("a {} block is not supported", quote(block.type)));
      return;
    }
    for (const hcl::Block& inner : block.body.blocks) {
      refuse(Rule::unsupported, inner.line,
             fmt::format("a nested {} block is not supported in a {} block", quote(inner.type), quote(block.type)));
    }
    if (block.type == "locals") return locals(block);
    Declaration declaration = named(block);
    if (block.type == "variable") {
      variable(block, declaration);
    } else if (block.type == "output") {
      output(block, declaration);
    } else {
      resource_or_module(block, declaration);
    }
    add(std::move(declaration));
  }

  Declaration named(const hcl::Block& block) const {
    if (block.labels.size() != 1) {
      throw Refused{Rule::declaration, block.line,
                    fmt::format("a {} block takes one label, as in {} \"name\" {{}}", quote(block.type), block.type)};
    }
    if (!hcl::is_identifier(block.labels.front())) {
      throw Refused{
          Rule::declaration, block.line,
          fmt::format("{} is not a valid name: it takes letters, digits, '_' and '-', and starts with a letter or '_'",
                      quote(block.labels.front()))};
    }
    return {
        .root = block.type, .name = block.labels.front(), .position = {path_, block.line}, .complete = block.complete};
  }

  void add(Declaration declaration) {
    const std::string address = fmt::format("{}.{}", declaration.root, declaration.name);
    const auto first = module_.declarations.find(address);
    if (first == module_.declarations.end()) {
      module_.declarations.emplace(address, std::move(declaration));
      return;
    }
    refuse(Rule::duplicate_name, declaration.position.line,
           fmt::format("duplicate name: {} is already declared at {}", address, first->second.position.to_string()));
  }

  void locals(hcl::Block& block) {
    if (!block.labels.empty()) refuse(Rule::declaration, block.line, "a 'locals' block takes no label");
    module_.complete = module_.complete && block.complete;
    for (hcl::Attribute& local : block.body.attributes) {
      add({.root = "local", .name = local.name, .position = {path_, local.line}, .value = std::move(local.expression)});
    }
  }

  void variable(hcl::Block& block, Declaration& variable) {
    variable.kind = Declaration::Kind::variable;
    variable.root = "var";
    typed(block, variable);
    if (const auto nullable = literal(block, "nullable", InputType::Kind::boolean)) {
      variable.nullable = nullable->as_boolean();
    }
    if (const auto fallback = take_attribute(block, "default")) {
      variable.default_line = fallback->line;
      const Expectation expectation{fmt::format("the default of var.{}", variable.name), variable.nullable,
                                    variable.sensitive};
      if (variable.type) variable.default_value = literal_value(*fallback, *variable.type, expectation);
    }
    refuse_the_rest(block, "type, default, nullable, sensitive and description");
  }

  void output(hcl::Block& block, Declaration& output) {
    output.kind = Declaration::Kind::output;
    typed(block, output);
    if (auto value = required(block, "value")) output.value = std::move(value->expression);
    refuse_the_rest(block, "type, value, sensitive and description");
  }

  void typed(hcl::Block& block, Declaration& declaration) {
    const auto type = required(block, "type");
    try {
      if (type && type->expression.kind != hcl::Expression::Kind::invalid)
        declaration.type = parse_type(type->expression);
    } catch (const Refused& refused) {
      refusals_.add(path_, refused);
    }
    // A malformed `sensitive` may have been meant as true, so other messages must not show the value.
    const bool has_policy = std::ranges::count(block.body.attributes, "sensitive", &hcl::Attribute::name) > 0;
    const auto sensitive = literal(block, "sensitive", InputType::Kind::boolean);
    declaration.sensitive = sensitive ? sensitive->as_boolean() : has_policy || !block.complete;
    if (const auto text = literal(block, "description", InputType::Kind::string))
      declaration.description = text->as_string();
  }

  void resource_or_module(hcl::Block& block, Declaration& declaration) {
    const bool is_module = block.type == "module";
    declaration.kind = is_module ? Declaration::Kind::module : Declaration::Kind::resource;
    for (const std::string_view expansion : {"count", "for_each"}) {
      if (const auto attribute = take_attribute(block, expansion)) {
        refuse(Rule::unsupported, attribute->line, fmt::format("expansion with {} is not supported", quote(expansion)));
      }
    }
    if (auto order = take_attribute(block, "depends_on")) declaration.depends_on = std::move(order->expression);
    if (const auto source = is_module ? required(block, "source") : std::nullopt) {
      declaration.source_line = source->line;
      const auto folder = literal_value(*source, {InputType::Kind::string}, {"'source'", false});
      if (folder) declaration.source = folder->as_string();
    }
    declaration.arguments = std::move(block.body.attributes);
  }

  std::optional<hcl::Attribute> required(hcl::Block& block, std::string_view name) {
    auto attribute = take_attribute(block, name);
    if (!attribute && block.complete) {
      refuse(Rule::declaration, block.line,
             fmt::format("{} {} needs a {}", block.type, quote(block.labels.front()), quote(name)));
    }
    return attribute;
  }

  std::optional<Value> literal(hcl::Block& block, std::string_view name, InputType::Kind kind) {
    const auto attribute = take_attribute(block, name);
    return attribute ? literal_value(*attribute, {kind}, {quote(name), false}) : std::nullopt;
  }

  std::optional<Value> literal_value(const hcl::Attribute& attribute, const InputType& type,
                                     const Expectation& expectation) {
    const std::vector<Reference> references = references_in(attribute.expression, path_, refusals_);
    for (const Reference& reference : references) {
      refuse(Rule::declaration, reference.line,
             fmt::format("{} must be a literal, without references", expectation.subject));
    }
    if (!references.empty()) return std::nullopt;
    return literals_.evaluate_as(attribute.expression, {.path = path_, .sensitive = expectation.sensitive}, type,
                                 expectation);
  }

  void refuse_the_rest(const hcl::Block& block, std::string_view known) {
    for (const hcl::Attribute& attribute : block.body.attributes) {
      refuse(Rule::unsupported, attribute.line,
             fmt::format("the argument {} is not supported in a {} block, which takes {}", quote(attribute.name),
                         quote(block.type), known));
    }
  }

  const std::string& path_;
  Module& module_;
  Refusals& refusals_;
  Evaluator literals_;
};

}  // namespace

const Declaration* Module::find(std::string_view root, std::string_view name) const {
  const auto found = declarations.find(fmt::format("{}.{}", root, name));
  return found != declarations.end() ? &found->second : nullptr;
}

std::string Module::suggest(std::string_view root, std::string_view name) const {
  constexpr std::size_t most_names = 200;
  std::vector<std::string> names;
  for (auto next = declarations.lower_bound(fmt::format("{}.", root));
       next != declarations.end() && next->second.root == root && names.size() < most_names; ++next) {
    names.push_back(next->second.name);
  }
  return suggestion(name, names);
}

void declare(hcl::ParsedFile file, const std::string& path, const Limits& limits, Module& module, Refusals& refusals) {
  module.complete = module.complete && file.complete;
  Declarer(path, limits, module, refusals).file(file.body);
}

}  // namespace hierax::inputs
