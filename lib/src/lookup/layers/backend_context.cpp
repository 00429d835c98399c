#include "lookup/layers/backend_context.h"

#include "lookup/engine.h"
#include "lookup/interpolation.h"
#include "support/text.h"

namespace hierax::lookup {

Value BackendContext::interpolate(const Value& value) {
  if (!value.contains_interpolation()) return value;
  has_interpolated_ = true;
  // What a parser read from the file has a line; what was decrypted has none.
  const bool is_secret = location_.backend_->holds_secrets && value.line() == 0;
  return Interpolator(invocation_, is_secret ? Interpolator::Purpose::secret_data : Interpolator::Purpose::data,
                      location_.place())
      .interpolate(value);
}

Hash& BackendContext::store() const {
  return invocation_.engine.backend_store(fmt::format("{}{}{}{}{}{}{}", entry_.config->path, '\0',
                                                      entry_.declared->line, '\0', entry_.declared->name, '\0',
                                                      location_.place()));
}

void BackendContext::cache(const Value& key, Value value) {
  store().set(key, std::move(value));
}

std::optional<Value> BackendContext::cached_value(const Value& key) const {
  const Value* value = store().find(key);
  return value != nullptr ? std::optional(*value) : std::nullopt;
}

Value BackendContext::cached_file_data(const std::string& path, const FileParser& parse, std::string_view variant) {
  for (const Location::KeptFile& file : location_.files_) {
    if (file.path == path && file.variant == variant) return file.data;
  }
  Engine& engine = invocation_.engine;
  // What a file may include depends on the datadir that it is read for.
  const std::string parser = fmt::format("{}{}{}{}{}", entry_.declared->function, '\0', variant, '\0',
                                         engine.options().confine_locations ? std::string_view(entry_.datadir) : "");
  const auto file =
      engine.disk().parsed(parser, surroundings().absolute(path), [&](std::string_view bytes, ParsedFile& fresh) {
        const Temporarily parsing(being_parsed_, &fresh);
        fresh.data = parse(bytes);
      });
  for (const Warning& warning : file->warnings) warn(warning);
  location_.files_.push_back({path, std::string(variant), file->data});
  return file->data;
}

std::optional<std::string> BackendContext::read_included_file(const std::string& path) {
  Engine& engine = invocation_.engine;
  const std::string absolute = surroundings().absolute(path);
  if (engine.options().confine_locations && !engine.disk().is_in_datadir(absolute, entry_.datadir)) {
    throw BackendError(fmt::format("the included file {} is outside the datadir", absolute), {}, {Explained::never});
  }
  config::check_confinement(absolute, engine.options());
  ParsedFile unused;
  ParsedFile& file = being_parsed_ != nullptr ? *being_parsed_ : unused;
  auto watch = std::make_shared<FileWatch>(absolute);
  if (watch->stamp().exists()) return engine.disk().read_into(file, absolute);
  if (engine.options().revalidate) file.watches.push_back(std::move(watch));
  return std::nullopt;
}

void BackendContext::explain(const std::function<std::string()>& text) {
  if (invocation_.observer != nullptr) invocation_.observer->note(text());
}

void BackendContext::warn(const Warning& warning) {
  if (being_parsed_ != nullptr) {
    being_parsed_->warnings.push_back(warning);
  } else {
    invocation_.engine.warn_about_site(warning);
  }
}

const std::string& BackendContext::environment_name() const {
  return invocation_.engine.scope().environment();
}

bool BackendContext::is_strict() const {
  return invocation_.engine.scope().strict() == Strict::error;
}

const Limits& BackendContext::limits() const {
  return invocation_.engine.options().limits;
}

const Surroundings& BackendContext::surroundings() const {
  return invocation_.engine.options().surroundings;
}

}  // namespace hierax::lookup
