#include "fleet/compile/compile.h"

#include "lookup/key.h"
#include "support/text.h"

namespace hierax::fleet {
namespace {

using manifests::HieraReply;

class ScopeVariables final : public manifests::Variables {
 public:
  ScopeVariables(const Site& site, const Scope& scope) : resolver_(site, scope) {}

  std::optional<Value> find(std::string_view name) const override { return resolver_.variable(name); }

 private:
  Resolver resolver_;
};

class SiteHiera final : public manifests::Hiera {
 public:
  SiteHiera(const Site& site, const Scope& scope, ResolverOptions options)
      : has_unknowns_(options.unknowns),
        merge_for_(options.merge_for),
        resolver_(site, scope, with_variables(std::move(options))) {}

  HieraReply lookup(const manifests::HieraRequest& request) override {
    const manifests::Variables* outer = std::exchange(variables_, &request.variables);
    HieraReply reply;
    try {
      reply = answer(request, {.as_hiera_function = request.form != manifests::LookupForm::automatic &&
                                                    request.form != manifests::LookupForm::lookup});
    } catch (const Error& error) {
      // Puppet has neither our limits nor our bounds on what may be read.
      const bool is_ours = error.kind() == ErrorKind::limit || error.details().remedy != Remedy::none;
      reply = {is_ours ? HieraReply::Outcome::unknown : HieraReply::Outcome::error, {}, error.message()};
    } catch (const ArgumentError& error) {
      reply = {HieraReply::Outcome::error, {}, error.what()};
    }
    variables_ = outer;
    return reply;
  }

 private:
  ResolverOptions with_variables(ResolverOptions options) {
    options.merge_for = nullptr;
    options.variables = [this](std::string_view name) { return variables_->find(name); };
    return options;
  }

  HieraReply answer(const manifests::HieraRequest& request, Query query) const {
    const std::string root = lookup::root_of(request.key).value_or("");
    if (merge_for_) query.merge = merge_for_(root);
    if (!query.merge && !request.merge.is_undef()) query.merge = Merge::parse(request.merge);
    if (std::optional<Value> value = resolver_.find(request.key, query))
      return {HieraReply::Outcome::found, std::move(*value)};
    if (!has_unknowns_ || !resolver_.may_hide(root)) return {};
    return {HieraReply::Outcome::unknown, {}, fmt::format("a level that cannot be seen may hold '{}'", root)};
  }

  bool has_unknowns_;
  decltype(ResolverOptions::merge_for) merge_for_;
  const manifests::Variables* variables_ = nullptr;
  Resolver resolver_;
};

}  // namespace

manifests::Evaluation compile(const manifests::Code& code, const Site& site, const Scope& scope,
                              ResolverOptions options, Hash classes) {
  const ScopeVariables variables(site, scope);
  const manifests::NodeInput node{scope.node().name, variables, std::move(classes), !options.has_partial_facts};
  SiteHiera hiera(site, scope, std::move(options));
  return manifests::evaluate(code, node, hiera);
}

std::optional<Value> variable_after(const manifests::Evaluation& evaluation, std::string_view name) {
  const bool is_top_scope = name.starts_with("::");
  const Value* value = is_top_scope ? nullptr : evaluation.node_scope.find(name);
  if (value == nullptr) value = evaluation.top_scope.find(name.substr(is_top_scope ? 2 : 0));
  return value != nullptr ? std::optional(*value) : std::nullopt;
}

}  // namespace hierax::fleet
