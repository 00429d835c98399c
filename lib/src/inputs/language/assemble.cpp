#include "inputs/language/assemble.h"

#include <algorithm>

#include "inputs/language/graph.h"
#include "inputs/language/values.h"
#include "support/text.h"

namespace hierax::inputs {
namespace {

class Assembler {
 public:
  Assembler(const Program& program, const std::map<std::string, Value>& inputs, const Value& facts, Refusals& refusals)
      : program_(program),
        inputs_(inputs),
        refusals_(refusals),
        values_(program.vertices.size()),
        evaluator_([this](const std::string& address) { return find(address); }, facts, program.limits, refusals) {}

  Bundle run() && {
    for (const std::size_t index : program_.order) values_[index] = compute(program_.vertices[index]);
    return std::move(bundle_);
  }

 private:
  const Evaluated* find(const std::string& address) const {
    const auto found = program_.by_address.find(address);
    return found != program_.by_address.end() && values_[found->second] ? &*values_[found->second] : nullptr;
  }

  std::optional<Evaluated> compute(const Vertex& vertex) {
    const Declaration& declaration = *vertex.declaration;
    switch (vertex.role) {
      case Vertex::Role::input: {
        const auto supplied = inputs_.find(declaration.name);
        return supplied != inputs_.end() ? typed(supplied->second, declaration) : std::nullopt;
      }
      case Vertex::Role::argument:
        return typed(vertex.expression != nullptr ? conformed(vertex) : declaration.default_value, declaration);
      case Vertex::Role::local: return evaluator_.evaluate(*vertex.expression, vertex.setting);
      case Vertex::Role::output: return output(vertex);
      case Vertex::Role::resource: return resource(vertex);
      case Vertex::Role::ordering: check_depends_on(*vertex.expression, vertex.setting); return std::nullopt;
      case Vertex::Role::module: break;
    }
    const auto has_value = [this](std::size_t used) { return values_[used].has_value(); };
    return std::ranges::all_of(vertex.uses, has_value) ? std::optional(Evaluated{}) : std::nullopt;
  }

  static std::optional<Evaluated> typed(const std::optional<Value>& value, const Declaration& declaration) {
    return value ? std::optional(Evaluated{*value, &*declaration.type}) : std::nullopt;
  }

  std::optional<Value> conformed(const Vertex& vertex) {
    const Declaration& declaration = *vertex.declaration;
    if (vertex.expression == nullptr || !declaration.type) return std::nullopt;
    return evaluator_.evaluate_as(*vertex.expression, vertex.setting, *declaration.type,
                                  {vertex.address, declaration.nullable, declaration.sensitive});
  }

  std::optional<Evaluated> output(const Vertex& vertex) {
    const Declaration& declaration = *vertex.declaration;
    const std::optional<Value> value = conformed(vertex);
    if (value && vertex.setting.module.empty()) {
      bundle_.outputs[declaration.name] = {declaration.type->to_string(), unmarked(*value), value->is_sensitive(),
                                           declaration.description};
    }
    return typed(value, declaration);
  }

  std::optional<Evaluated> resource(const Vertex& vertex) {
    const Declaration& declaration = *vertex.declaration;
    if (declaration.depends_on) check_depends_on(*declaration.depends_on, vertex.setting);
    Bundle::Resource resource{vertex.address, declaration.root, declaration.name};
    Hash marked;
    for (const hcl::Attribute& argument : declaration.arguments) {
      const std::optional<Value> value = evaluator_.evaluate_as(argument.expression, vertex.setting, InputType{},
                                                                {fmt::format("{}.{}", vertex.address, argument.name)});
      if (!value) continue;
      marked.set(argument.name, *value);
      resource.arguments.set(argument.name, unmarked(*value));
      resource.sensitive = resource.sensitive || value->is_sensitive();
    }
    if (marked.size() < declaration.arguments.size() || !declaration.complete) return std::nullopt;
    resource.dependencies = nearest_resources(program_.vertices, vertex);
    bundle_.resources.push_back(std::move(resource));
    return Evaluated{std::move(marked)};
  }

  /// Only checks `depends_on`. Its references already put the dependencies into the graph.
  void check_depends_on(const hcl::Expression& expression, const Setting& setting) {
    const std::optional<Evaluated> evaluated = evaluator_.evaluate(expression, setting);
    if (!evaluated) return;
    const auto can_be_awaited = [](const Value& element) {
      return ResourceHandle::from(unmarked(element)) != nullptr || rich_cast<WholeModule>(unmarked(element)) != nullptr;
    };
    const Value& list = unmarked(evaluated->value);
    if (list.is_array() && std::ranges::all_of(list.as_array(), can_be_awaited)) return;
    refusals_.add(Rule::wrong_type, {setting.path, expression.line},
                  "'depends_on' takes a list of resources and modules, as in [file.config]");
  }

  const Program& program_;
  const std::map<std::string, Value>& inputs_;
  Refusals& refusals_;
  std::vector<std::optional<Evaluated>> values_;
  Evaluator evaluator_;
  Bundle bundle_;
};

}  // namespace

Bundle assemble(const Program& program, const std::map<std::string, Value>& inputs, const Value& facts,
                Refusals& refusals) {
  return Assembler(program, inputs, facts, refusals).run();
}

}  // namespace hierax::inputs
