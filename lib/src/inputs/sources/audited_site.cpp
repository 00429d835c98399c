#include "inputs/sources/audited_site.h"

#include <algorithm>

#include "backends/sops.h"

namespace hierax::inputs {

AuditedSite::AuditedSite(SiteOptions options) : site_(observed(std::move(options))) {}

SiteOptions AuditedSite::observed(SiteOptions options) {
  options.use_default_config = false;
  options.revalidate = false;
  options.limits.file_size = std::min(options.limits.file_size, input_read_budget);
  Backends sops;
  backends::add_sops_backends(
      sops,
      {.on_decrypted = [this, limits = options.limits](const std::string& path, std::string_view text, bool is_yaml) {
        remember(path, {read_strictly(text, is_yaml ? DataFormat::yaml : DataFormat::json, limits), text.size()});
      }});
  for (const std::string& name : sops.names()) {
    if (options.backends.find(name) == nullptr) options.backends.add(name, *sops.find(name));
  }
  return options;
}

const Audit& AuditedSite::remember(const std::string& path, Audit&& audit) const {
  const std::scoped_lock lock(mutex_);
  return audits_.try_emplace(path, std::move(audit)).first->second;
}

const Audit& AuditedSite::audit(const DataSource& source) const {
  {
    const std::scoped_lock lock(mutex_);
    if (const auto known = audits_.find(source.location); known != audits_.end()) return known->second;
  }
  static const Audit faultless;
  const bool is_json = source.function == "json_data";
  if (!is_json && source.function != "yaml_data" && source.function != "eyaml_lookup_key") return faultless;
  if (!files().exists(source.location)) return faultless;
  const Limits& limits = site_.options().limits;
  const DataFormat format = is_json || source.location.ends_with(".json") ? DataFormat::json : DataFormat::yaml;
  return remember(source.location, {read_strictly(files().read(source.location, limits), format, limits)});
}

}  // namespace hierax::inputs
