#include "fleet/check/inventory/site_file.h"

#include <algorithm>
#include <unordered_set>

#include "fleet/model/document.h"
#include "fleet/model/state.h"
#include "ruby/inspect.h"
#include "support/cursor.h"
#include "support/paths.h"
#include "support/stack.h"
#include "support/text.h"

namespace hierax::fleet::lint {
namespace {

bool is_yaml_or_json(const SiteFile& file) {
  if (file.is_config || file.function == "yaml_data" || file.function == "eyaml_lookup_key") return true;
  const std::string extension = extension_of(file.path);
  return extension == ".json" ||
         (file.function.empty() && (extension == ".yaml" || extension == ".yml" || extension == ".eyaml"));
}

class MarkupFinder {
 public:
  explicit MarkupFinder(SiteFile& file) : file_(file) {}

  void visit(const Value& top_key, const Value& value) {
    check_stack_room();
    if (value.is_string()) {
      const std::string& text = value.as_string();
      const auto holds = [&](const char* part) { return text.find(part) != std::string::npos; };
      if ((holds("%{") || holds("${") || holds("ENC[") || holds("DEC")) && is_new(&text)) {
        file_.marked_up.push_back({ruby::to_s(top_key), value});
      }
    } else if (value.is_array() && is_new(&value.as_array())) {
      for (const Value& element : value.as_array()) visit(top_key, element);
    } else if (value.is_hash() && is_new(&value.as_hash())) {
      for (const auto& [key, member] : value.as_hash()) {
        if (file_.is_config && key == Value("name")) continue;  // Puppet does not interpolate a level's name
        visit(top_key, key);
        visit(top_key, member);
      }
    }
  }

 private:
  /// A YAML alias shares the storage of its anchor, where the value has been seen already.
  bool is_new(const void* storage) { return seen_.insert(storage).second; }

  SiteFile& file_;
  std::unordered_set<const void*> seen_;
};

}  // namespace

const Hash& SiteFile::lookup_options() const {
  static const Hash none;
  const Value* options = is_config ? nullptr : written.as_hash().find("lookup_options");
  return options != nullptr && options->is_hash() ? options->as_hash() : none;
}

void read_text(const Fleet& fleet, SiteFile& file) {
  const FileSystem& files = *fleet.state().files;
  const Limits& limits = fleet.site().options().limits;
  if (file.data.is_hash()) file.written = file.data;
  file.is_secret = file.data.has_mark(Value::secret);
  try {
    if (!files.is_file(file.path)) return;
    file.is_secret = file.is_secret || files.is_secret(file.path);
    const std::string bytes = files.read(file.path, limits);
    file.is_secret = file.is_secret || has_decrypted_marker(bytes);
    if (!is_yaml_or_json(file)) {
      file.scan = {.has_byte_order_mark = bytes.starts_with(byte_order_mark),
                   .may_any_key_bear_load = bytes.find("${") != std::string::npos};
      if (!fleet.site().options().runtime && file.function == "hocon_data") {
        file.runtime_difference = formats::find_hocon_difference({bytes, file.path, limits});
      }
    } else {
      file.scan = scan_file(bytes, file.path, limits);
      if (!fleet.site().options().runtime && (file.function != "json_data" || file.path.ends_with(".json"))) {
        file.runtime_difference = formats::find_runtime_difference({bytes, file.path, limits});
      }
      // A module's data has lost the keys that are outside its namespace.
      if (!file.data.is_hash() || !file.module.empty()) {
        if (Value document = parse_document(bytes, file.path, limits); document.is_hash()) file.written = document;
      }
    }
  } catch (const Error& error) {
    if (file.nodes.empty()) file.fault = error;
  }
  MarkupFinder finder(file);
  for (const auto& [key, value] : file.written.as_hash()) {
    if (!file.is_config || key != Value("plan_hierarchy")) finder.visit(key, value);
  }
}

std::string read_puppetfile(const Fleet& fleet) {
  try {
    return fleet.state().files->read(path_from(fleet.root(), "Puppetfile"), fleet.site().options().limits);
  } catch (const Error&) {
    return "";
  }
}

bool puppetfile_names(const std::string& puppetfile, const std::string& module) {
  // It is named "ntp", "owner-ntp" or "owner/ntp".
  for (std::size_t at = puppetfile.find(module, 1); at != std::string::npos; at = puppetfile.find(module, at + 1)) {
    if (is_one_of(puppetfile[at - 1], "'\"-/") && is_one_of(puppetfile[at + module.size()], "'\"")) return true;
  }
  return false;
}

bool is_in_installed_module(const Fleet& fleet, const std::string& puppetfile, const std::string& path) {
  const std::optional<std::string_view> name = path_below(path, fleet.root());
  if (!name || fleet.state().files->why_unseen(path)) return true;
  if (!name->starts_with("/modules/")) return false;
  // r10k owns that folder, unless the Puppetfile sends it elsewhere.
  return !puppetfile.empty() && fmt::format("\n{}", puppetfile).find("\nmoduledir") == std::string::npos;
}

bool has_decrypted_marker(std::string_view text) {
  for (std::size_t at = text.find("DEC"); at != std::string_view::npos; at = text.find("DEC", at + 1)) {
    Cursor cursor(text.substr(at + 3));
    if (cursor.take('(') && (cursor.take_run(decimal_digits).empty() || !cursor.take(')'))) continue;
    const auto is_scheme = [](char byte) { return is_digit(byte) || (byte >= 'A' && byte <= 'Z'); };
    if (cursor.take("::") && !cursor.take_while(is_scheme).empty() && cursor.take('[')) return true;
  }
  return false;
}

}  // namespace hierax::fleet::lint
