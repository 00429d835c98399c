#include "fleet/check/fleet_rules/facter.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <vector>

#include "support/cursor.h"
#include "support/text.h"

namespace hierax::fleet::lint {
namespace {

using FactPairs = std::map<std::string_view, std::string_view>;

const FactPairs& legacy_facts() {
  static const FactPairs facts = {
      {"architecture", "os.architecture"},
      {"augeasversion", "augeas.version"},
      {"bios_release_date", "dmi.bios.release_date"},
      {"bios_vendor", "dmi.bios.vendor"},
      {"bios_version", "dmi.bios.version"},
      {"blockdevices", "disks"},
      {"boardassettag", "dmi.board.asset_tag"},
      {"boardmanufacturer", "dmi.board.manufacturer"},
      {"boardproductname", "dmi.board.product"},
      {"boardserialnumber", "dmi.board.serial_number"},
      {"chassisassettag", "dmi.chassis.asset_tag"},
      {"chassistype", "dmi.chassis.type"},
      {"dhcp_servers", "networking.dhcp"},
      {"domain", "networking.domain"},
      {"fqdn", "networking.fqdn"},
      {"gid", "identity.group"},
      {"hardwareisa", "processors.isa"},
      {"hardwaremodel", "os.hardware"},
      {"hostname", "networking.hostname"},
      {"id", "identity.user"},
      {"interfaces", "networking.interfaces"},
      {"ipaddress", "networking.ip"},
      {"ipaddress6", "networking.ip6"},
      {"lsbdistcodename", "os.distro.codename"},
      {"lsbdistdescription", "os.distro.description"},
      {"lsbdistid", "os.distro.id"},
      {"lsbdistrelease", "os.distro.release.full"},
      {"lsbmajdistrelease", "os.distro.release.major"},
      {"lsbminordistrelease", "os.distro.release.minor"},
      {"lsbrelease", "os.distro.specification"},
      {"macaddress", "networking.mac"},
      {"macosx_buildversion", "os.macosx.build"},
      {"macosx_productname", "os.macosx.product"},
      {"macosx_productversion", "os.macosx.version.full"},
      {"macosx_productversion_major", "os.macosx.version.major"},
      {"macosx_productversion_minor", "os.macosx.version.minor"},
      {"manufacturer", "dmi.manufacturer"},
      {"memoryfree", "memory.system.available"},
      {"memoryfree_mb", "memory.system.available_bytes"},
      {"memorysize", "memory.system.total"},
      {"memorysize_mb", "memory.system.total_bytes"},
      {"netmask", "networking.netmask"},
      {"netmask6", "networking.netmask6"},
      {"network", "networking.network"},
      {"network6", "networking.network6"},
      {"operatingsystem", "os.name"},
      {"operatingsystemmajrelease", "os.release.major"},
      {"operatingsystemrelease", "os.release.full"},
      {"osfamily", "os.family"},
      {"physicalprocessorcount", "processors.physicalcount"},
      {"processorcount", "processors.count"},
      {"productname", "dmi.product.name"},
      {"rubyplatform", "ruby.platform"},
      {"rubysitedir", "ruby.sitedir"},
      {"rubyversion", "ruby.version"},
      {"selinux", "os.selinux.enabled"},
      {"selinux_config_mode", "os.selinux.config_mode"},
      {"selinux_config_policy", "os.selinux.config_policy"},
      {"selinux_current_mode", "os.selinux.current_mode"},
      {"selinux_enforced", "os.selinux.enforced"},
      {"selinux_policyversion", "os.selinux.policy_version"},
      {"serialnumber", "dmi.product.serial_number"},
      {"sshdsakey", "ssh.dsa.key"},
      {"sshecdsakey", "ssh.ecdsa.key"},
      {"sshed25519key", "ssh.ed25519.key"},
      {"sshrsakey", "ssh.rsa.key"},
      {"swapfree", "memory.swap.available"},
      {"swapfree_mb", "memory.swap.available_bytes"},
      {"swapsize", "memory.swap.total"},
      {"swapsize_mb", "memory.swap.total_bytes"},
      {"system32", "os.windows.system32"},
      {"uptime", "system_uptime.uptime"},
      {"uptime_days", "system_uptime.days"},
      {"uptime_hours", "system_uptime.hours"},
      {"uptime_seconds", "system_uptime.seconds"},
      {"uuid", "dmi.product.uuid"},
      {"windows_display_version", "os.windows.display_version"},
      {"windows_edition_id", "os.windows.edition_id"},
      {"windows_installation_type", "os.windows.installation_type"},
      {"windows_product_name", "os.windows.product_name"},
      {"windows_release_id", "os.windows.release_id"},
      {"xendomains", "xen.domains"},
      {"zonename", "solaris_zones.current"},
  };
  return facts;
}

/// A custom fact may be named "network_zone", so only the usual names of interfaces count.
bool is_interface_name(std::string_view name) {
  static constexpr std::array<std::string_view, 9> starts = {"eth",  "en", "em", "bond",  "br",
                                                             "vlan", "wl", "ib", "docker"};
  return name == "lo" || (name.find_first_of(decimal_digits) != std::string_view::npos &&
                          std::ranges::any_of(starts, [&](std::string_view start) { return name.starts_with(start); }));
}

}  // namespace

std::optional<std::string> structured_fact_for(std::string_view name) {
  static const FactPairs by_interface = {{"ipaddress", "ip"},    {"ipaddress6", "ip6"},   {"macaddress", "mac"},
                                         {"mtu", "mtu"},         {"netmask", "netmask"},  {"netmask6", "netmask6"},
                                         {"network", "network"}, {"network6", "network6"}};
  if (const auto fact = legacy_facts().find(name); fact != legacy_facts().end()) return std::string(fact->second);
  const std::size_t end = name.find('_');
  const auto member = end == std::string_view::npos ? by_interface.end() : by_interface.find(name.substr(0, end));
  if (member == by_interface.end() || !is_interface_name(name.substr(end + 1))) return std::nullopt;
  return fmt::format("networking.interfaces.{}.{}", name.substr(end + 1), member->second);
}

std::span<const std::string> core_facts() {
  static const std::vector<std::string> facts = [] {
    std::set<std::string> names = {"aio_agent_version",
                                   "clientcert",
                                   "clientnoop",
                                   "clientversion",
                                   "cloud",
                                   "cloud.provider",
                                   "ec2_metadata",
                                   "facterversion",
                                   "filesystems",
                                   "fips_enabled",
                                   "hypervisors",
                                   "is_virtual",
                                   "kernel",
                                   "kernelmajversion",
                                   "kernelrelease",
                                   "kernelversion",
                                   "mountpoints",
                                   "networking.mtu",
                                   "networking.primary",
                                   "os.release.minor",
                                   "partitions",
                                   "processors.cores",
                                   "processors.models",
                                   "processors.threads",
                                   "puppetversion",
                                   "timezone",
                                   "virtual"};
    for (const auto& [legacy, name] : legacy_facts()) {
      for (std::size_t dot = 0; dot != std::string_view::npos;)
        names.emplace(name.substr(0, dot = name.find('.', dot + 1)));
    }
    return std::vector(names.begin(), names.end());
  }();
  return facts;
}

std::span<const std::string_view> puppet_variables() {
  static constexpr auto names =
      std::to_array<std::string_view>({"calling_class", "calling_class_path", "calling_module", "caller_module_name",
                                       "environment", "facts", "module_name", "name", "server_facts", "serverip",
                                       "serverip6", "servername", "serverversion", "title", "trusted"});
  return names;
}

std::span<const std::string_view> trusted_members() {
  static constexpr auto names =
      std::to_array<std::string_view>({"authenticated", "certname", "domain", "extensions", "external", "hostname"});
  return names;
}

}  // namespace hierax::fleet::lint
