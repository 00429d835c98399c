#include "fleet/compile/compile.h"

#include "config/environment.h"
#include "fleet/model/checkout.h"
#include "lookup/key.h"
#include "manifests/code.h"
#include "site_code/puppet_functions.h"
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

// Hiera 3 makes these up from the class that calls it, which the evaluator does not tell.
bool is_about_caller(std::string_view name) {
  return name == "calling_class" || name == "calling_class_path" || name == "calling_module";
}

std::string describe_unknowns(const manifests::Evaluation& evaluation) {
  constexpr std::size_t most_named = 3;
  std::vector<std::string> reasons;
  for (const manifests::Unknown& unknown : evaluation.unknowns) {
    if (reasons.size() == most_named) break;
    reasons.push_back(Error(ErrorKind::config, unknown.reason, unknown.position).what());
  }
  return reasons.empty() ? "" : fmt::format(" ({})", join(reasons, "; "));
}

class SiteHiera final : public manifests::Hiera {
 public:
  SiteHiera(const Site& site, const Scope& scope, ResolverOptions options)
      : has_unknowns_(options.unknowns),
        has_partial_facts_(options.has_partial_facts),
        merge_for_(options.merge_for),
        resolver_(site, scope, with_variables(std::move(options))) {}

  HieraReply lookup(const manifests::HieraRequest& request) override {
    const manifests::Variables* outer = variables_;
    use_variables(&request.variables);
    has_read_unknown_ = false;
    HieraReply reply;
    try {
      reply = answer(request, {.as_hiera_function = request.is_from_hiera_function()});
    } catch (const Error& error) {
      reply = site_code::reply_for(error);
      if (has_read_unknown_) reply.outcome = HieraReply::Outcome::unknown;
    } catch (const ArgumentError& error) {
      reply = {HieraReply::Outcome::error, {}, error.what()};
    }
    use_variables(outer);
    return reply;
  }

  /// The compile's own resolver, since Puppet too keeps the `lookup_options` that the compile has read.
  const Resolver& after(const manifests::Evaluation& evaluation, const manifests::Variables& variables) {
    finished_ = &evaluation;
    use_variables(&variables);
    return resolver_;
  }

 private:
  void use_variables(const manifests::Variables* variables) {
    variables_ = variables;
    recent_variables_.clear();
  }

  // One request asks several times for the variables of the hierarchy, which cannot change meanwhile.
  std::optional<Value> find_variable(std::string_view name) {
    constexpr std::size_t most_recent = 16;
    for (const auto& [known, value] : recent_variables_) {
      if (known == name) return value;
    }
    std::optional<Value> value = variables_->find(name);
    if (recent_variables_.size() < most_recent) recent_variables_.emplace_back(name, value);
    return value;
  }

  std::optional<Value> variable(std::string_view name) {
    std::optional<Value> value = find_variable(name);
    const bool is_unknown = value ? value->has_mark(Value::unknown) : finished_ == nullptr && is_about_caller(name);
    if (!is_unknown) return value;
    has_read_unknown_ = true;
    if (has_unknowns_) return value;
    throw LookupError(fmt::format("the answer depends on ${}, whose value is unknown{}", name,
                                  finished_ != nullptr ? describe_unknowns(*finished_) : ""),
                      {}, {.explained = Explained::never, .subject = std::string(name)});
  }

  ResolverOptions with_variables(ResolverOptions options) {
    options.variables = [this](std::string_view name) { return variable(name); };
    return options;
  }

  HieraReply answer(const manifests::HieraRequest& request, Query query) const {
    const std::string root = lookup::root_of(request.key).value_or("");
    if (merge_for_) query.merge = merge_for_(root);
    if (!query.merge && !request.merge.is_undef()) query.merge = Merge::parse(request.merge);
    std::optional<Value> value = resolver_.find(request.key, query);
    // A level that dropped out for an unknown variable may hold another value. A stand-in has many such levels, and
    // is taken for a node that has no data there.
    if (value && (!has_read_unknown_ || has_partial_facts_ || !resolver_.may_hide(root)))
      return {HieraReply::Outcome::found, std::move(*value)};
    if (!has_unknowns_ || !resolver_.may_hide(root)) return {};
    return {HieraReply::Outcome::unknown, {}, fmt::format("a level that cannot be seen may hold '{}'", root)};
  }

  bool has_unknowns_;
  bool has_partial_facts_;
  bool has_read_unknown_ = false;
  const manifests::Evaluation* finished_ = nullptr;
  decltype(ResolverOptions::merge_for) merge_for_;
  const manifests::Variables* variables_ = nullptr;
  std::vector<std::pair<std::string, std::optional<Value>>> recent_variables_;
  Resolver resolver_;
};

manifests::NodeInput node_input(const Scope& scope, const ScopeVariables& variables, const ResolverOptions& options,
                                Hash classes) {
  return {.name = scope.node().name,
          .variables = variables,
          .classes = std::move(classes),
          .has_all_facts = !options.has_partial_facts,
          .has_strict_variables = !options.unknowns && variables.find("settings::strict_variables") != Value(false)};
}

void require_complete(const manifests::Evaluation& evaluation) {
  if (evaluation.first_failure) {
    const manifests::Failure& failure = evaluation.failures[*evaluation.first_failure];
    throw ConfigError(fmt::format("the compile fails: {}", failure.message), failure.position, {Explained::never});
  }
  for (const manifests::Unknown& unknown : evaluation.unknowns) {
    if (unknown.kind == manifests::Unknown::Kind::limit) throw LimitError(unknown.reason);
  }
}

}  // namespace

manifests::Evaluation compile(const manifests::Code& code, const Site& site, const Scope& scope,
                              ResolverOptions options, Hash classes, Extent extent) {
  const ScopeVariables variables(site, scope);
  manifests::NodeInput node = node_input(scope, variables, options, std::move(classes));
  node.only_variables = extent.only_variables;
  node.until_read = std::move(extent.until_read);
  SiteHiera hiera(site, scope, std::move(options));
  return manifests::evaluate(code, node, hiera);
}

void after_compile(const Site& site, const Scope& scope, ResolverOptions options, Hash classes,
                   const std::function<void(const Resolver&)>& use) {
  const ScopeVariables variables(site, scope);
  const manifests::NodeInput node = node_input(scope, variables, options, std::move(classes));
  SiteHiera hiera(site, scope, std::move(options));
  manifests::evaluate(*code_for(site, scope), node, hiera,
                      [&](const manifests::Evaluation& evaluation, const manifests::Variables& left) {
                        require_complete(evaluation);
                        use(hiera.after(evaluation, left));
                      });
}

std::unique_ptr<manifests::Code> code_for(const Site& site, const Scope& scope) {
  const Files files = readable_files(site.options());
  const config::Environment found = config::find_environment(scope.environment(), site.options(), *files);
  return std::make_unique<manifests::Code>(files, manifests::CodeOptions{.manifest = found.manifest,
                                                                         .modulepath = found.modulepath,
                                                                         .limits = site.options().limits,
                                                                         .environment = found.path});
}

std::optional<Value> variable_after(const manifests::Evaluation& evaluation, std::string_view name) {
  const bool is_top_scope = name.starts_with("::");
  const Value* value = is_top_scope ? nullptr : evaluation.node_scope.find(name);
  if (value == nullptr) value = evaluation.top_scope.find(name.substr(is_top_scope ? 2 : 0));
  return value != nullptr ? std::optional(*value) : std::nullopt;
}

}  // namespace hierax::fleet
