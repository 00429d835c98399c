// unexpanded-interpolation: Puppet's `${...}` in place of Hiera's `%{...}`, or a `%{` that is never closed.

#include <algorithm>
#include <array>
#include <cctype>

#include "fleet/check/text_rules/text_rules.h"
#include "support/cursor.h"
#include "support/text.h"
#include "value/template.h"

namespace hierax::fleet::lint {
namespace {

bool has_unclosed_interpolation(std::string_view text) {
  const std::string_view rest = Template(text).rest();
  const std::size_t opening = rest.find("%{");
  if (opening == std::string_view::npos) return false;
  const std::string_view name = trim(rest.substr(opening + 2));
  return name.starts_with("::") || (!name.empty() && std::islower(static_cast<unsigned char>(name.front())) != 0);
}

/// What stands in the first `${...}` that only Puppet could mean. A shell's `${HOME}` is none.
std::string dollar_interpolation(std::string_view text) {
  static constexpr std::array<std::string_view, 7> starts = {"facts.",        "facts['",        "trusted.", "trusted['",
                                                             "server_facts.", "server_facts['", "::"};
  if (text.find("<%") != std::string_view::npos) return "";  // an inline template is Puppet code
  for (std::size_t at = text.find("${"); at != std::string_view::npos;) {
    const std::size_t closing = text.find('}', at);
    if (closing == std::string_view::npos) break;
    at = text.rfind("${", closing);
    const std::string as_hiera = fmt::format("%{}", text.substr(at + 1, closing - at));
    const Template parsed(as_hiera);
    const Template::Part& part = parsed.parts().front();
    const auto is_start = [&](std::string_view start) {
      return part.written.starts_with(start) && part.written.size() > start.size() && part.written[start.size()] != '-';
    };
    if (part.is_lookup() || std::ranges::any_of(starts, is_start)) return std::string(part.written);
    at = text.find("${", closing);
  }
  return "";
}

}  // namespace

void find_unexpanded_interpolations(const Inventory& /*inventory*/, const SiteFile& file, Drafts& drafts) {
  for (const auto& [key, text] : file.marked_up) {
    const auto add = [&, &top_key = key, &string = text](std::string subject, std::string message, std::string fix) {
      drafts.push_back({.rule = rule::unexpanded_interpolation,
                        .position = position_in(file.path, string),
                        .key = top_key,
                        .subject = std::move(subject),
                        .message = std::move(message),
                        .fix = std::move(fix),
                        .quotes_value = true});
    };
    if (has_unclosed_interpolation(text.as_string()))
      add("%{", "a %{ is never closed, so it stays as text", "add the }");
    if (const std::string written = dollar_interpolation(text.as_string()); !written.empty()) {
      const std::string meant = replace_all(replace_all(written, "['", "."), "']", "");
      add(written, fmt::format("Hiera does not expand ${{{}}}", written), fmt::format("write %{{{}}}", meant));
    }
  }
}

}  // namespace hierax::fleet::lint
