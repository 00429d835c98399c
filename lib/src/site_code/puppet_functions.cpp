#include "site_code/puppet_functions.h"

#include <set>

#include "lookup/layers/backend_context.h"
#include "manifests/code.h"
#include "site_code/nested_lookup.h"
#include "site_code/ruby/candidates.h"
#include "support/stack.h"
#include "support/text.h"

namespace hierax::site_code {
namespace {

using manifests::HieraReply;

void add_strings_of(const syntax::Node& node, std::vector<std::string>& strings) {
  if (node.is(syntax::Form::string) || node.is(syntax::Form::name)) strings.emplace_back(node.text);
  check_stack_room();
  for (const syntax::Node* child : node.children) add_strings_of(*child, strings);
}

/// All that one call of a function can reach: its context, the node's variables, and Hiera itself.
class FunctionCall final : public manifests::LookupContext, public manifests::Variables, public manifests::Hiera {
 public:
  FunctionCall(const manifests::Code& code, Context& context)
      : code_(code),
        context_(dynamic_cast<lookup::BackendContext&>(context)),
        invocation_(context_.invocation()),
        declared_(*context_.entry().declared) {}

  Value data_hash(const Hash& options) {
    const HieraReply reply = call(declared_.is_legacy_function ? Array() : Array{options});
    if (reply.outcome == HieraReply::Outcome::unknown) context_.leave_unseen(unknown_result(reply));
    return reply.outcome == HieraReply::Outcome::found ? reply.value : Value(Hash());
  }

  /// `key` is the name for a lookup_key function, and the segments for a data_dig function.
  std::optional<Value> one_key(const Value& key, const Hash& options) {
    HieraReply reply = call({key, options});
    if (reply.outcome == HieraReply::Outcome::found) return std::move(reply.value);
    if (reply.outcome == HieraReply::Outcome::not_found) return std::nullopt;
    // Unknown lookup_options could change any answer, so they leave the whole level unseen.
    const Value& root = key.is_array() ? key.as_array().front() : key;
    if (root == Value(lookup::lookup_options_key)) context_.leave_unseen(unknown_result(reply));
    if (context_.entry().unseen) return std::nullopt;
    return Value(fmt::format("<unknown {}('{}')>", declared_.function, root.as_string())).marked(Value::unknown);
  }

  /// Such a function cannot list its keys, so it is asked for those that the modules or the function itself name.
  Listing list(const Hash& options) {
    const auto ask = [&](std::string_view key) {
      return one_key(declared_.kind == BackendKind::data_dig ? Value(Array{key}) : Value(key), options);
    };
    ask(lookup::lookup_options_key);
    if (context_.entry().unseen) return {.has_failed = true};
    const manifests::Definition function = code_.find(syntax::Form::function, declared_.function);
    if (function.node == nullptr) return {};
    std::vector<std::string> named = keys_in_code(code_);
    add_strings_of(*function.node, named);
    const std::string prefix = context_.module_name().empty() ? "" : context_.module_name() + "::";
    Listing listing;
    for (const std::string& key : std::set(named.begin(), named.end())) {
      if (key.empty() || key == lookup::lookup_options_key || !key.starts_with(prefix)) continue;
      try {
        if (ask(key)) listing.keys.push_back(key);
      } catch (const Error&) {
        listing.keys.push_back(key);  // its lookup reports the error
      }
    }
    files_read_.insert(function.file->tree->path());
    listing.files = {files_read_.begin(), files_read_.end()};
    return listing;
  }

  Value interpolate(const Value& value) override { return context_.interpolate(value); }
  void explain(const std::string& text) override {
    context_.explain([&] { return text; });
  }
  void cache(const Value& key, const Value& value) override { context_.cache(key, value); }
  Hash cached_entries() override { return context_.cached_entries(); }
  std::string environment_name() override { return context_.environment_name(); }
  Value module_name() override { return context_.module_name().empty() ? Value() : Value(context_.module_name()); }

  std::string read_file(const std::string& path) override {
    files_read_.insert(context_.surroundings().absolute(path));
    // This refuses a file outside the datadir.
    if (invocation_.node.options().confine_locations) context_.read_included_file(path);
    return context_.cached_file_data(path, [](std::string_view bytes) { return Value(bytes); }, "text").as_string();
  }

  // A function sees the top scope, and not the variables of the class whose lookup calls it.
  std::optional<Value> find(std::string_view name) const override {
    if (lookup::Observer* observer = invocation_.dependency_observer()) observer->on_variable(name);
    return invocation_.node.variable(fmt::format("::{}", name));
  }

  HieraReply lookup(const manifests::HieraRequest& request) override {
    try {
      Query query{.as_hiera_function = request.is_from_hiera_function()};
      if (!request.merge.is_undef()) query.merge = Merge::parse(request.merge);
      if (std::optional<Value> value = nested_lookup(request.key, query, invocation_)) {
        return {HieraReply::Outcome::found, std::move(*value)};
      }
      const bool may_be_hidden =
          invocation_.node.mode().unknowns && invocation_.finder.may_hide(lookup::Key(request.key).root(), invocation_);
      return {may_be_hidden ? HieraReply::Outcome::unknown : HieraReply::Outcome::not_found};
    } catch (const LimitError&) {
      throw;
    } catch (const Error& error) {
      return reply_for(error);
    }
  }

 private:
  // Throws for a failure, and for an unknown unless the resolver reasons about those.
  HieraReply call(Array arguments) {
    const ResolverOptions& mode = invocation_.node.mode();
    const manifests::NodeInput node{.variables = *this, .has_all_facts = !mode.has_partial_facts};
    HieraReply reply = manifests::call_backend(code_, declared_.function, std::move(arguments), *this, node, *this);
    if (reply.outcome == HieraReply::Outcome::error) {
      throw BackendError(fmt::format("the function {} fails: {}", declared_.function, reply.reason), entry_position(),
                         {Explained::never});
    }
    if (reply.outcome == HieraReply::Outcome::unknown && !mode.unknowns) throw unknown_result(reply);
    return reply;
  }

  BackendError unknown_result(const HieraReply& reply) const {
    return BackendError(fmt::format("the result of the function {} is unknown: {}", declared_.function, reply.reason),
                        entry_position(),
                        {.explained = Explained::never, .subject = declared_.function, .remedy = Remedy::skip_backend});
  }

  Position entry_position() const { return {context_.entry().config->path, declared_.line}; }

  const manifests::Code& code_;
  lookup::BackendContext& context_;
  lookup::Invocation& invocation_;
  const config::Entry& declared_;
  std::set<std::string> files_read_;
};

// One backend can serve all of an environment's functions, since the hierarchy entry names the one to call.
Backend backend_for(const manifests::Code& code) {
  return {.data_hash = [&code](const Hash& options,
                               Context& context) { return FunctionCall(code, context).data_hash(options); },
          .lookup_key = [&code](const std::string& key, const Hash& options,
                                Context& context) { return FunctionCall(code, context).one_key(key, options); },
          .data_dig = [&code](const Array& segments, const Hash& options,
                              Context& context) { return FunctionCall(code, context).one_key(segments, options); }};
}

class PuppetFunctionLoader final : public lookup::BackendLoader {
 public:
  const Backend* find(const std::string& name, const config::Environment& environment, const Files& files,
                      const Limits& limits) override {
    const std::string folders = fmt::format("{}\n{}", environment.path, join(environment.modulepath, "\n"));
    const Functions& functions = *by_folders_.get(folders, [&] {
      return std::make_unique<Functions>(
          files, manifests::CodeOptions{
                     .modulepath = environment.modulepath, .limits = limits, .environment = environment.path});
    });
    // Puppet prefers a function in Ruby to one of the same name in its own language.
    if (!functions.code.has_function(name) || functions.code.ruby_function(name)) return nullptr;
    // Only a function that is asked for one key takes a third argument.
    const syntax::Node* function = functions.code.find(syntax::Form::function, name).node;
    return function != nullptr && function->parameters().size() > 2 ? &functions.of_keys : &functions.of_hashes;
  }

 private:
  struct Functions {
    Functions(Files files, manifests::CodeOptions options)
        : code(std::move(files), std::move(options)), of_hashes(backend_for(code)), of_keys(of_hashes) {
      of_keys.list = [this](const Hash& entry_options, Context& context) {
        return FunctionCall(code, context).list(entry_options);
      };
    }

    manifests::Code code;
    Backend of_hashes;
    Backend of_keys;
  };

  manifests::OnceByName<std::unique_ptr<Functions>> by_folders_;
};

}  // namespace

std::unique_ptr<lookup::BackendLoader> puppet_function_loader() {
  return std::make_unique<PuppetFunctionLoader>();
}

HieraReply reply_for(const Error& error) {
  // Puppet has neither our limits nor our bounds on what may be read and run.
  const bool is_ours = error.kind() == ErrorKind::limit || error.details().remedy != Remedy::none;
  return {is_ours ? HieraReply::Outcome::unknown : HieraReply::Outcome::error, {}, error.message()};
}

}  // namespace hierax::site_code
