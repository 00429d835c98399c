#include "fleet/diff/shared_yaml.h"

#include <memory>

#include "backends/data_file.h"
#include "site/shared_cache.h"

namespace hierax::fleet {

Backend shared_yaml_backend() {
  return {
      .data_hash = [parsed = std::make_shared<lookup::SharedCache<Value>>()](const Hash& options, Context& context) {
        const std::string& path = backends::only_path(options, "yaml_data");
        const Value document = context.cached_file_data(path, [&](std::string_view bytes) {
          formats::Source source = backends::source_of(bytes, path, context);
          std::string content = static_cast<char>(source.runtime) + std::string(bytes);
          if (std::optional<Value> known = parsed->find(content)) return std::move(*known);
          // Each side must get a warning with its own path.
          bool has_warned = false;
          source.warn = [&](const Warning& warning) {
            has_warned = true;
            context.warn(warning);
          };
          Value data = backends::parse_yaml_data(source);
          return has_warned ? data : parsed->store(std::move(content), data);
        });
        return backends::require_yaml_hash(document, path, context);
      }};
}

}  // namespace hierax::fleet
