// key-outside-module: a module's data can only hold keys that start with the module's name.

#include "fleet/check/text_rules/text_rules.h"
#include "ruby/inspect.h"
#include "support/text.h"

namespace hierax::fleet::lint {

void find_keys_outside_module(const Inventory& /*inventory*/, const SiteFile& file, Drafts& drafts) {
  if (file.module.empty()) return;
  const std::string prefix = fmt::format("{}::", file.module);
  for (const auto& [name, value] : file.written.as_hash()) {
    const std::string key = ruby::to_s(name);
    // A key that only carries an anchor has done its job by the time that Puppet drops it.
    if (key.starts_with(prefix) || key == "lookup_options" || file.scan.load_bearing_keys.contains(key)) continue;
    const bool is_others = key.find("::") != std::string::npos;
    drafts.push_back({.rule = rule::key_outside_module,
                      .position = position_in(file.path, name),
                      .key = key,
                      .message = fmt::format("Puppet drops '{}', because it does not start with {}", key, prefix),
                      .fix = is_others ? "move it to the environment's data" : did_you_mean(prefix + key)});
  }
}

}  // namespace hierax::fleet::lint
