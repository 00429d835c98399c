#include "lookup/layers/backend_context.h"

#include "lookup/interpolation.h"
#include "support/text.h"
#include "value/marks.h"

namespace hierax::lookup {

Value BackendContext::interpolate(const Value& value) {
  if (!value.contains_interpolation()) return value;
  has_interpolated_ = true;
  // What a parser read from the file has a line. What was decrypted has none.
  const Backend& backend = *location_.backend_;
  const bool is_secret = backend.holds_secrets && !backend.marks_secrets && value.line() == 0;
  return Interpolator(invocation_, Interpolator::Purpose::data, location_.place())
      .interpolate(is_secret ? with_marked_leaves(value, Value::secret) : value);
}

Hash& BackendContext::store() const {
  return invocation_.node.backend_store(entry_.config->path + '\0' + std::to_string(entry_.declared->line) + '\0' +
                                        entry_.declared->name + '\0' + location_.place());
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
  NodeState& node = invocation_.node;
  std::string parser = entry_.declared->function + '\0';
  parser += variant;
  // What a file may include depends on the datadir that it is read for.
  if (node.options().confine_locations) parser += '\0' + entry_.datadir;
  const auto file =
      node.files().parsed(parser, surroundings().absolute(path), [&](std::string_view bytes, ParsedFile& fresh) {
        const Temporarily parsing(being_parsed_, &fresh);
        fresh.data = parse(bytes);
      });
  for (const Warning& warning : file->warnings) warn(warning);
  location_.files_.push_back({path, std::string(variant), file->data});
  return file->data;
}

std::optional<std::string> BackendContext::read_included_file(const std::string& path) {
  NodeState& node = invocation_.node;
  const std::string absolute = surroundings().absolute(path);
  if (node.options().confine_locations && !is_in_datadir(node.site(), absolute, entry_.datadir)) {
    throw BackendError(fmt::format("the included file {} is outside the datadir", surroundings().shown(absolute)), {},
                       {Explained::never});
  }
  ParsedFile unused;
  ParsedFile& file = being_parsed_ != nullptr ? *being_parsed_ : unused;
  auto watch = std::make_shared<FileWatch>(node.site().files(), absolute);
  if (watch->stamp().exists()) return node.files().read_into(file, absolute);
  if (node.options().revalidate) file.watches.push_back(std::move(watch));
  return std::nullopt;
}

std::string BackendContext::read_key_file(const std::string& path) {
  return invocation_.node.files().key_file(surroundings().absolute(path));
}

void BackendContext::explain(const std::function<std::string()>& text) {
  if (invocation_.explainer != nullptr) invocation_.explainer->note(text());
}

void BackendContext::warn(const Warning& warning) {
  if (being_parsed_ != nullptr) {
    being_parsed_->warnings.push_back(warning);
  } else {
    invocation_.node.warn_about_site(warning);
  }
}

const std::string& BackendContext::environment_name() const {
  return invocation_.node.scope().environment();
}

bool BackendContext::is_strict() const {
  return invocation_.node.scope().strict() == Strict::error;
}

Runtime BackendContext::runtime() const {
  return invocation_.node.options().runtime.value_or(Runtime::mri);
}

const Limits& BackendContext::limits() const {
  return invocation_.node.options().limits;
}

const Surroundings& BackendContext::surroundings() const {
  return invocation_.node.options().surroundings;
}

}  // namespace hierax::lookup
