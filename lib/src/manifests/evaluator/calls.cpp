// The evaluator's part for calling functions, lambdas and templates.
#include <algorithm>
#include <unordered_map>

#include "manifests/evaluator/evaluator.h"
#include "manifests/values/functions.h"
#include "manifests/values/objects.h"
#include "manifests/values/operators.h"
#include "support/text.h"
#include "syntax/parse.h"

namespace hierax::manifests {
namespace {

bool only_logs(std::string_view name) {
  return name == "notice" || name == "warning" || name == "info" || name == "debug" || name == "err";
}

// These act on resources that run no code, or that we take to be realised in any case.
bool has_no_bearing(std::string_view name) {
  return name == "tag" || name == "realize" || name == "ensure_packages" || name == "stdlib::ensure_packages";
}

}  // namespace

Value Evaluator::evaluate_call(const Node& node) {
  bool is_complete = true;
  Call call{node, node.text.substr(node.text.starts_with("::") ? 2 : 0), evaluate_all(node.arguments(), is_complete),
            node.lambda()};
  if (is_jumping()) return unknown();
  if (is_complete) return dispatch(call);

  // With `*$unknown`, not even the places of the arguments are known.
  if (find_pure_function(call.name) != nullptr) return call_unknown(call);
  const Definition function = code_.find(Form::function, call.name);
  if (function.node != nullptr) return call_function(function, {}, true);
  call.arguments.assign(call.name == "lookup" || call.name == "create_resources" ? 2 : 1, unknown());
  if (call.name == "with" || call.name == "call") return call_unknown(call);
  maybe([&] { return dispatch(call); });
  return unknown();
}

Value Evaluator::dispatch(const Call& call) {
  static const std::unordered_map<std::string_view, Handler> handlers{
      {"include", &Evaluator::call_include},
      {"contain", &Evaluator::call_include},
      {"require", &Evaluator::call_include},
      {"create_resources", &Evaluator::call_create_resources},
      {"ensure_resource", &Evaluator::call_ensure_resource},
      {"ensure_resources", &Evaluator::call_ensure_resource},
      {"lookup", &Evaluator::call_lookup},
      {"hiera", &Evaluator::call_hiera},
      {"hiera_array", &Evaluator::call_hiera},
      {"hiera_hash", &Evaluator::call_hiera},
      {"hiera_include", &Evaluator::call_hiera},
      {"each", &Evaluator::call_iterator},
      {"reverse_each", &Evaluator::call_iterator},
      {"map", &Evaluator::call_iterator},
      {"filter", &Evaluator::call_iterator},
      {"any", &Evaluator::call_iterator},
      {"all", &Evaluator::call_iterator},
      {"reduce", &Evaluator::call_reduce},
      {"with", &Evaluator::call_with},
      {"then", &Evaluator::call_with},
      {"lest", &Evaluator::call_with},
      {"unwrap", &Evaluator::call_with},
      {"next", &Evaluator::call_jump},
      {"break", &Evaluator::call_jump},
      {"return", &Evaluator::call_jump},
      {"fail", &Evaluator::call_fail},
      {"call", &Evaluator::call_by_name},
      {"defined", &Evaluator::call_defined},
      {"getvar", &Evaluator::call_getvar},
      {"fact", &Evaluator::call_fact},
      {"assert_type", &Evaluator::call_assert_type},
      {"epp", &Evaluator::call_epp},
      {"inline_epp", &Evaluator::call_epp},
      {"template", &Evaluator::call_erb},
      {"inline_template", &Evaluator::call_erb},
  };
  if (context_ != nullptr && call.node.symbol == syntax::Symbol::dot && !call.arguments.empty() &&
      call.arguments[0].type_name() == "Puppet::LookupContext") {
    return call_context(call);
  }
  if (!is_core_function(call.name)) {
    const Definition function = code_.find(Form::function, canonical_name(call.name));
    if (function.file != nullptr && !code_.ruby_function(call.name)) {
      if (function.node != nullptr) return call_function(function, call.arguments);
      note_broken_file(*function.file, here(call.node));
      return unknown();
    }
    // Another module's function can have the name of one of stdlib's.
    if (code_.ruby_function(call.name) && code_.ruby_function(call.name)->module != "stdlib") return call_unknown(call);
  }
  if (const auto handler = handlers.find(call.name); handler != handlers.end()) return (this->*handler->second)(call);
  if (only_logs(call.name)) return {};
  if (has_no_bearing(call.name)) return unknown();
  const PureFunction* function = find_pure_function(call.name);
  if (function == nullptr || call.lambda != nullptr) return call_unknown(call);
  for (const Value& argument : call.arguments) spend(function->takes_unknowns ? 0 : argument.expanded_size() / 64);
  return checked_size(function->call(call.arguments, code_));
}

Value Evaluator::call_unknown(const Call& call) {
  const Place place = here(call.node);
  const std::string name(call.name);
  const std::optional<RubyFunction>& ruby = code_.ruby_function(name);
  if (call.name == "call" || (ruby && ruby->declares)) {
    note_unknown_code(place, Unknown::Kind::function, name, fmt::format("{}() can declare classes", name));
    has_unseen_variables_ = has_unseen_variables_ || (ruby && ruby->sets_variables);
  } else if (ruby || is_core_function(name) || find_pure_function(name) != nullptr) {
    findings_.add(Unknown{Unknown::Kind::function, name, fmt::format("{}() is not evaluated", name), place.position()});
  } else {
    has_unseen_classes_ = true;
    findings_.add(Unknown{Unknown::Kind::function, name, fmt::format("{}() is not installed", name), place.position()});
  }
  runs_ruby_ = runs_ruby_ || ruby;
  if (call.name == "call" || (ruby && ruby->looks_up)) {
    Array arguments;
    flatten_into(arguments, call.arguments);
    for (const Value& argument : arguments) {
      if (!argument.is_string() && !is_unknown(argument)) continue;
      findings_.add_unseen_read(argument.has_mark(Value::secret) ? KeyPattern::any() : interpolated(argument));
    }
  }
  if (call.lambda != nullptr) run_any_number_of_times(*call.lambda);
  return unknown();
}

Value Evaluator::call_function(const Definition& function, Array arguments, bool is_general) {
  // A recursion that an unknown condition ends would never end for us.
  for (const ActiveFunction& active : active_functions_) {
    if (active.node != function.node) continue;
    if (active.is_general) return unknown();
    is_general = is_general || active.open_forks != open_forks_ + possible_jumps_.size();
  }
  spend(active_functions_.size() / 8);
  if (is_general) arguments.assign(function.node->parameters().size(), unknown());
  active_functions_.push_back({function.node, open_forks_ + possible_jumps_.size(), is_general});
  const Action run = [&] {
    return in_global_scope(*top_, *function.file, [&] {
      bind_positional(*function.node, arguments);
      // It stands for any number of calls, which need not pass each argument.
      for (const Node* parameter : is_general ? function.node->parameters() : syntax::Nodes()) {
        maybe([&] { return evaluate((*parameter)[1]); });
        if (parameter->symbol == syntax::Symbol::times) scope_->bindings.push_back({parameter->text, unknown()});
      }
      return catch_jumps(Jump::next, Jump::leave_function, [&] { return evaluate(function.node->body()); });
    });
  };
  untimed_ += is_general ? 1 : 0;
  Value value = is_general ? either(run, unknown) : run();
  untimed_ -= is_general ? 1 : 0;
  active_functions_.pop_back();
  return value;
}

Value Evaluator::call_lambda(const Node& lambda, std::span<const Value> arguments) {
  spend(1);
  return with_locals([&] {
    bind_positional(lambda, arguments);
    return catch_jumps(Jump::next, Jump::next, [&] { return evaluate(lambda.body()); });
  });
}

void Evaluator::bind_positional(const Node& callable, std::span<const Value> arguments) {
  for (const Node* parameter : callable.parameters()) {
    const bool has_default = !(*parameter)[1].is(Form::absent);
    Value value;
    if (parameter->symbol == syntax::Symbol::times) {
      const bool uses_default = arguments.empty() || (arguments.size() == 1 && is_undefined(arguments[0]) != false);
      if (has_default && uses_default) maybe([&] { return evaluate((*parameter)[1]); });
      value = has_default && uses_default ? unknown() : Array(arguments.begin(), arguments.end());
    } else if (!arguments.empty()) {
      value = arguments.front();
      arguments = arguments.subspan(1);
    } else {
      value = has_default ? evaluate((*parameter)[1]) : unknown();
    }
    scope_->bindings.push_back({parameter->text, std::move(value)});
  }
}

Value Evaluator::call_by_name(const Call& call) {
  if (call.arguments.empty() || !call.arguments[0].is_string() || call.arguments[0].marks() != 0)
    return call_unknown(call);
  return dispatch(
      {call.node, call.arguments[0].as_string(), {call.arguments.begin() + 1, call.arguments.end()}, call.lambda});
}

Value Evaluator::call_jump(const Call& call) {
  jump_ = call.name == "next" ? Jump::next : call.name == "break" ? Jump::leave_loop : Jump::leave_function;
  jump_value_ = call.arguments.empty() ? Value() : call.arguments.front();
  return unknown();
}

// The message is left out, as it could quote a password.
Value Evaluator::call_fail(const Call& call) {
  fail(here(call.node), "the code calls fail()");
  return unknown();
}

// The text is never known: a template is run only for what it looks up and declares.
Value Evaluator::call_epp(const Call& call) {
  if (call.arguments.empty()) return unknown();
  const Place place = here(call.node);
  const Value& source = call.arguments[0];
  const Value arguments = call.arguments.size() > 1 ? call.arguments[1] : Hash();
  if (!source.is_string() || is_unknown(source)) {
    note_unknown_code(place, Unknown::Kind::code, "", "the template is not known");
    if (call.name == "inline_epp") findings_.add_unseen_read(KeyPattern::any());
    return unknown();
  }
  if (call.name == "inline_epp") {
    spend(source.expanded_size());
    // Its lines are put at the line of the call, so that positions point there.
    const Position position = place.position();
    const std::string padding = fmt::format("<%#{} %>", std::string(static_cast<std::size_t>(position.line - 1), '\n'));
    File& file = inline_files_.emplace_back(File{.is_secret = source.has_mark(Value::secret)});
    file.tree = syntax::parse_template({padding + source.as_string(), position.path}, code_.options().limits);
    if (!file.tree->errors().empty()) {
      fail(place, "the inline template does not parse");
      return unknown();
    }
    return in_scope(*scope_, file,
                    [&] { return with_locals([&] { return run_template(file.tree->root(), arguments); }); });
  }
  const File* file = code_.find_template(source.as_string());
  if (file != nullptr && !file->error) {
    return in_global_scope(*global_scope(), *file, [&] { return run_template(file->tree->root(), arguments); });
  }
  if (file != nullptr) {
    note_broken_file(*file, place);
  } else {
    has_unseen_classes_ = true;
    findings_.add(Unknown{Unknown::Kind::code, "", "the template is not installed", place.position()});
  }
  return unknown();
}

Value Evaluator::run_template(const Node& root, const Value& arguments) {
  if (!arguments.is_hash()) {
    // Any variable could be among the arguments.
    if (root[0].is(Form::absent)) scope_->bindings.push_back({unknown_variables, true});
    bind_named(root, {.is_open = true});
  } else {
    for (const auto& [name, value] : arguments.as_hash()) {
      if (name.is_string()) scope_->bindings.push_back({keep(name.as_string()), value});
    }
    bind_named(root, {arguments.as_hash()});
  }
  catch_jumps(Jump::next, Jump::next, [&] { return evaluate(root.body()); });
  return unknown();
}

Value Evaluator::call_erb(const Call& call) {
  runs_ruby_ = true;
  for (const Value& argument : call.arguments) {
    if (call.name != "template" || !argument.is_string() || is_unknown(argument)) continue;
    const std::string_view name = argument.as_string();
    has_unseen_classes_ = has_unseen_classes_ || !code_.has_module(name.substr(0, name.find('/')));
  }
  return text_like(KeyPattern::any());
}

}  // namespace hierax::manifests
