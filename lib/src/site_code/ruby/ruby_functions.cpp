#include "site_code/ruby/ruby_functions.h"

#include "manifests/once.h"
#include "site_code/ruby/candidates.h"
#include "site_code/ruby/ruby_call.h"
#include "support/file_system/wrappers.h"
#include "support/paths.h"

namespace hierax::site_code {
namespace {

/// One backend serves all functions, since the hierarchy entry names the one to call.
class RubyFunctionLoader final : public lookup::BackendLoader {
 public:
  const Backend* find(const std::string& /*name*/, const config::Environment& /*environment*/, const Files& files,
                      const Limits& /*limits*/) override {
    std::call_once(has_files_, [&] { files_ = files; });
    return &backend_;
  }

 private:
  struct Environment {
    config::Environment folders;
    /// As RubyCall takes it.
    Value for_ruby;
  };

  static lookup::SiteState& site_of(Context& context) {
    return dynamic_cast<lookup::BackendContext&>(context).invocation().node.site();
  }

  const Environment& environment_of(Context& context) {
    const std::string& name = context.environment_name();
    return environments_.get(name, [&] {
      SiteOptions options = site_of(context).options();
      if (!options.environment_folder && options.environmentpath.empty())
        options.environment_folder = options.run_backends->code_root;
      const config::Environment found = config::find_environment(name, options, *files_);
      // The copy holds real paths, and no link that leads to them from outside.
      Array modulepath;
      for (const std::string& folder : found.modulepath) modulepath.emplace_back(files_->real_path(folder));
      const Value folder = found.path.empty() ? Value() : Value(files_->real_path(found.path));
      return Environment{found, Array{name, folder, std::move(modulepath)}};
    });
  }

  RubyCall call(Hash options, Context& context) {
    const lookup::ResolvedEntry& entry = dynamic_cast<lookup::BackendContext&>(context).entry();
    const std::string& name = entry.declared->function;
    const Value* path = options.find("path");
    if (path != nullptr && entry.declared->location_kind != config::LocationKind::none && path->is_string() &&
        path_below(path->as_string(), entry.datadir)) {
      const std::string rest(*path_below(path->as_string(), entry.datadir));
      options.set("path", files_->real_path(entry.datadir) + rest);
    }
    RubyFunction& function = *functions_.get(name, [&] { return std::make_unique<RubyFunction>(name, shared_); });
    return {function, environment_of(context).for_ruby, options, context};
  }

  std::vector<std::string> candidates(Context& context) {
    const config::Environment& folders = environment_of(context).folders;
    const lookup::SiteState& site = site_of(context);
    const Limits& limits = context.limits();
    std::vector<std::string> keys = keys_by_environment_.get(folders.path, [&] {
      return keys_in_code({files_,
                           {.manifest = folders.manifest,
                            .modulepath = folders.modulepath,
                            .limits = limits,
                            .environment = folders.path}});
    });
    const std::string& datadir = dynamic_cast<lookup::BackendContext&>(context).entry().datadir;
    const std::vector<std::string>& written = keys_by_datadir_.get(datadir, [&] {
      const std::optional<Error> gap = site.files().why_unseen(datadir);
      return gap && is_refused_path(*gap) ? std::vector<std::string>()
                                          : keys_in_datadir(site.overlaid_files(), datadir, limits);
    });
    keys.insert(keys.end(), written.begin(), written.end());
    return keys;
  }

  std::once_flag has_files_;
  Files files_;
  /// Before the functions, whose processes must end before the copy of the site goes.
  RubySite shared_;
  manifests::OnceByName<std::unique_ptr<RubyFunction>> functions_;
  manifests::OnceByName<Environment> environments_;
  manifests::OnceByName<std::vector<std::string>> keys_by_environment_;
  manifests::OnceByName<std::vector<std::string>> keys_by_datadir_;
  Backend backend_{
      .data_hash = [this](const Hash& options,
                          Context& context) { return call(options, context).find({}).value_or(Hash()); },
      .lookup_key = [this](const std::string& key, const Hash& options,
                           Context& context) { return call(options, context).find(key); },
      .data_dig = [this](const Array& segments, const Hash& options,
                         Context& context) { return call(options, context).find(segments); },
      .list = [this](const Hash& options,
                     Context& context) { return call(options, context).list([&] { return candidates(context); }); }};
};

}  // namespace

std::unique_ptr<lookup::BackendLoader> ruby_function_loader() {
  return std::make_unique<RubyFunctionLoader>();
}

}  // namespace hierax::site_code
