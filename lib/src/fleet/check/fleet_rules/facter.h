// The names that Facter 4 and Puppet 8 give a node.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace hierax::fleet::lint {

/// For a legacy fact such as "osfamily": what takes its place, such as "os.family".
std::optional<std::string> structured_fact_for(std::string_view name);

/// The structured facts that data often uses, and the hashes that hold them, such as "os" and "os.family".
std::span<const std::string> core_facts();

/// The variables that Puppet itself sets, other than facts.
std::span<const std::string_view> puppet_variables();

/// All the members of `$trusted`.
std::span<const std::string_view> trusted_members();

}  // namespace hierax::fleet::lint
