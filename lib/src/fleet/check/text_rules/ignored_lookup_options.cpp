// ignored-lookup-options: Puppet reads only `merge` and `convert_to` of an entry, and says nothing of the rest.

#include <algorithm>
#include <array>

#include "fleet/check/spelling.h"
#include "fleet/check/text_rules/text_rules.h"
#include "ruby/inspect.h"
#include "support/text.h"

namespace hierax::fleet::lint {
namespace {

bool is_strategy_name(const Value& name) {
  return std::ranges::count(Array{"first", "unique", "hash", "deep"}, name) > 0;
}

bool is_misspelt_lookup_options(const std::string& key, const std::string& module) {
  static const Speller speller(std::array{"lookup_options"});
  return key == fmt::format("{}::lookup_options", module) || (key.size() < 16 && speller.slip_for(key));
}

std::string fix_for_option(const std::string& option, const Value& value) {
  static constexpr std::array<std::string_view, 4> merge_options = {"strategy", "knockout_prefix", "sort_merged_arrays",
                                                                    "merge_hash_arrays"};
  if (std::ranges::count(merge_options, option) > 0) {
    return fmt::format("put it under merge, as in merge: {{strategy: {}}}",
                       option == "strategy" ? ruby::to_s(value) : fmt::format("deep, {}: ...", option));
  }
  if (option.starts_with("conv")) return did_you_mean("convert_to");
  return option.starts_with("mer") || is_strategy_name(value) ? did_you_mean("merge") : "use merge or convert_to";
}

}  // namespace

bool lacks_pattern_mark(const std::string& name) {
  return !name.starts_with('^') && name.find_first_of("*([|\\") != std::string::npos;
}

void find_ignored_lookup_options(const Inventory& /*inventory*/, const SiteFile& file, Drafts& drafts) {
  const auto add = [&](const Value& place, std::string subject, std::string message, std::string fix) {
    drafts.push_back({.rule = rule::ignored_lookup_options,
                      .position = position_in(file.path, place),
                      .key = "lookup_options",
                      .subject = std::move(subject),
                      .message = std::move(message),
                      .fix = std::move(fix),
                      .quotes_value = true});
  };
  for (const auto& [key, value] : file.written.as_hash()) {
    if (!value.is_hash() || !is_misspelt_lookup_options(ruby::to_s(key), file.module)) continue;
    add(key, ruby::to_s(key), fmt::format("'{}' is an ordinary key to Puppet", ruby::to_s(key)),
        did_you_mean("lookup_options"));
  }
  for (const auto& [key, options] : file.lookup_options()) {
    const std::string name = ruby::to_s(key);
    if (lacks_pattern_mark(name))
      add(key, name, fmt::format("'{}' is taken for a key, not a pattern", name), "start it with ^");
    if (options.is_string() && !options.contains_interpolation()) {
      add(key, name, fmt::format("the options of '{}' are text, not a hash", name),
          fmt::format("write {{{}: {}}}", is_strategy_name(options) ? "merge" : "convert_to", options.as_string()));
    }
    if (!options.is_hash()) continue;
    for (const auto& [member, value] : options.as_hash()) {
      const std::string option = ruby::to_s(member);
      if (option == "merge" || option == "convert_to") continue;
      add(member, fmt::format("{}.{}", name, option),
          fmt::format("Puppet ignores '{}' in the options of '{}'", option, name), fix_for_option(option, value));
    }
  }
}

}  // namespace hierax::fleet::lint
