#include "large_site.h"

#include <filesystem>
#include <fstream>
#include <stdexcept>

#include "sites.h"
#include "support/os/process.h"
#include "support/text.h"

namespace hierax::benchmarks::large {
namespace {

constexpr std::size_t file_count = 10'850;
constexpr std::size_t module_count = 300;
constexpr std::size_t classes_in_module = 11;
/// Every role includes the first modules, and as many others.
constexpr std::size_t base_modules = 8;
/// A module's main class includes its first classes. Nothing includes the rest.
constexpr std::size_t included_classes = 4;
constexpr std::size_t role_count = 100;
constexpr std::size_t region_count = 4;
constexpr std::size_t changed_role = 1;

constexpr std::string_view site_config = R"(version: 5
hierarchy:
  - {name: Node, path: "hosts/%{trusted.certname}.yaml"}
  - {name: Role in region, path: "%{::region}/role/%{::role}.yaml"}
  - {name: Role, path: "role/%{::role}.yaml"}
  - {name: Region, path: "%{::region}.yaml"}
  - {name: Common, path: common.yaml}
)";

constexpr std::string_view module_config = R"(version: 5
hierarchy:
  - {name: Family, path: "%{facts.os.family}.yaml"}
  - {name: Common, path: common.yaml}
)";

constexpr std::string_view site_manifest = R"pp($region = $facts['location']
$role = regsubst($trusted['certname'], '^[^-]*-([^.]*).*$', '\1')
$users = lookup('users', Hash, 'deep', {})
node default {
  include "role::${role}"
}
)pp";

std::string class_text(std::size_t module, std::size_t number) {
  const std::string name = number == 0 ? fmt::format("m{}", module) : fmt::format("m{}::c{}", module, number);
  std::string text = fmt::format("# Manages one part of a service.\nclass {} (\n  String $ensure = 'present',\n", name);
  for (std::size_t index = 0; index < 4; ++index) text += fmt::format("  String $p{0} = 'default{0}',\n", index);
  text += ") {\n";
  for (std::size_t index = 1; number == 0 && index <= included_classes; ++index) {
    text += fmt::format("  include {}::c{}\n", name, index);
  }
  text +=
      fmt::format("  if $facts['os']['family'] == 'Debian' {{\n    package {{ 'm{}c{}': }}\n  }}\n", module, number);
  for (std::size_t index = 0; index < 8; ++index) {
    text += fmt::format(R"pp(  file {{ '/etc/m{}/c{}/{}.conf':
    ensure  => $ensure,
    owner   => 'root',
    mode    => '0644',
    content => "${{p{}}} on ${{facts['networking']['fqdn']}}",
  }}
)pp",
                        module, number, index, index % 4);
  }
  return text + "}\n";
}

std::vector<std::size_t> every_module(std::size_t step) {
  std::vector<std::size_t> modules;
  for (std::size_t module = 0; module < module_count; module += step) modules.push_back(module);
  return modules;
}

// The strides are such that every module is in some role.
std::vector<std::size_t> modules_of_role(std::size_t role) {
  std::vector<std::size_t> modules;
  for (std::size_t index = 0; index < base_modules; ++index) {
    modules.push_back(index);
    modules.push_back(base_modules + (role * 3 + index * 37) % (module_count - base_modules));
  }
  return modules;
}

/// Sets one parameter of the first `classes` classes of each module.
std::string parameter_lines(const std::vector<std::size_t>& modules, std::size_t classes, std::string_view parameter,
                            std::string_view value) {
  std::string text;
  for (const std::size_t module : modules) {
    for (std::size_t number = 1; number <= classes; ++number) {
      text += fmt::format("m{}::c{}::{}: {}\n", module, number, parameter, value);
    }
  }
  return text;
}

std::string mount_facts(std::size_t count) {
  std::vector<std::string> mounts;
  mounts.reserve(count);
  for (std::size_t index = 0; index < count; ++index) {
    mounts.push_back(fmt::format(R"("/mnt/{0}":{{"available":"12.3 GiB","available_bytes":13207024435,)"
                                 R"("capacity":"34.5%","device":"/dev/mapper/vg-lv{0}","filesystem":"ext4",)"
                                 R"("options":["rw","relatime","seclabel"],"size":"20 GiB","size_bytes":21474836480,)"
                                 R"("used":"7 GiB","used_bytes":7516192768}})",
                                 index));
  }
  return fmt::format(R"("mountpoints":{{{}}})", join(mounts, ","));
}

class SiteWriter {
 public:
  explicit SiteWriter(std::string root) : root_(std::move(root)) {}

  void write_all() {
    write(".hierax.yaml", "format: 1\nnodes: nodes\n");
    write("environment.conf", "modulepath = modules\n");
    write("hiera.yaml", site_config);
    write("manifests/site.pp", site_manifest);
    for (const std::size_t module : every_module(1)) write_module(module);
    for (std::size_t role = 0; role < role_count; ++role) write_role(role);
    for (std::size_t node = 0; node < site_nodes; ++node) write_node(node);
    for (std::size_t region = 0; region < region_count; ++region) {
      write(fmt::format("data/region{}.yaml", region),
            parameter_lines(every_module(4), 1, "p0", fmt::format("region{}", region)));
    }
    write_common("old");
    for (std::size_t index = 0; written_ < file_count; ++index) {
      const bool is_template = index % 2 == 0;
      write(fmt::format("modules/m{}/{}/{}.{}", index / 2 % module_count, is_template ? "templates" : "files", index,
                        is_template ? "erb" : "json"),
            is_template ? fmt::format("setting{} = <%= @p1 %>\n", index) : fmt::format("{{{}}}\n", mount_facts(4)));
    }

    git({"init", "--quiet", "--initial-branch=main"});
    git({"add", "--all"});
    git({"commit", "--quiet", "--message=Add the site"});
    write_role_data(changed_role, "new");
    git({"commit", "--quiet", "--all", "--message=Change one role"});
    write_common("new");
    git({"commit", "--quiet", "--all", "--message=Change every node"});
    // A clone has its objects in a pack.
    git({"repack", "--quiet", "-a", "-d"});
  }

 private:
  void write(std::string_view name, std::string_view text) {
    write_input(fmt::format("{}/{}", root_, name), text);
    ++written_;
  }

  void git(std::vector<std::string> words) const {
    words.insert(words.begin(),
                 {"git", "-c", "user.name=hierax", "-c", "user.email=hierax@example.com", "-c", "gc.auto=0"});
    const os::ProcessResult result =
        os::run_process({.arguments = std::move(words),
                         .working_directory = root_,
                         .environment = {{"GIT_CONFIG_GLOBAL", "/dev/null"}, {"GIT_CONFIG_NOSYSTEM", "1"}},
                         .unset_variables = {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"}});
    if (!result.succeeded()) throw std::runtime_error(fmt::format("git failed: {}", result.error_tail));
  }

  void write_module(std::size_t module) {
    const std::string folder = fmt::format("modules/m{}", module);
    write(folder + "/manifests/init.pp", class_text(module, 0));
    for (std::size_t number = 1; number < classes_in_module; ++number) {
      write(fmt::format("{}/manifests/c{}.pp", folder, number), class_text(module, number));
    }
    if (module % 6 != 0) return;
    write(folder + "/hiera.yaml", module_config);
    write(folder + "/data/common.yaml", parameter_lines({module}, included_classes, "ensure", "file"));
  }

  void write_role(std::size_t role) {
    std::string includes;
    for (const std::size_t module : modules_of_role(role)) includes += fmt::format("  include m{}\n", module);
    write(fmt::format("modules/role/manifests/r{}.pp", role),
          fmt::format("class role::r{} {{\n{}}}\n", role, includes));
    write_role_data(role, "old");
    std::vector<std::size_t> modules = modules_of_role(role);
    modules.resize(6);
    for (std::size_t region = 0; region < region_count; ++region) {
      write(fmt::format("data/region{}/role/r{}.yaml", region, role),
            parameter_lines(modules, 1, "p2", fmt::format("r{} in region{}", role, region)));
    }
  }

  void write_role_data(std::size_t role, std::string_view state) {
    write(fmt::format("data/role/r{}.yaml", role),
          fmt::format("{}{}: {}\n", parameter_lines(modules_of_role(role), 3, "p1", fmt::format("r{}", role)),
                      commit_to_role().key, state));
  }

  void write_common(std::string_view state) {
    write("data/common.yaml", fmt::format("{}users: {{root: {{shell: /bin/sh}}}}\n{}: absent\n{}: {}\n",
                                          parameter_lines(every_module(1), 1, "p3", "common"), misspelt_key,
                                          commit_to_common().key, state));
  }

  void write_node(std::size_t node) {
    const std::string name = node_name(node);
    write(fmt::format("nodes/{}.json", name),
          fmt::format(R"({{"location":"region{}","os":{{"family":"Debian"}},"networking":{{"fqdn":"{}"}},{}}})",
                      node / role_count % region_count, name, mount_facts(16)));
    write(fmt::format("data/hosts/{}.yaml", name),
          parameter_lines({node % base_modules}, included_classes, "p3", name));
  }

  std::string root_;
  std::size_t written_ = 0;
};

std::vector<std::string> node_names(std::size_t first, std::size_t step) {
  std::vector<std::string> names;
  for (std::size_t node = first; node < site_nodes; node += step) names.push_back(node_name(node));
  return names;
}

}  // namespace

Commit commit_to_role() {
  return {"HEAD~2..HEAD~1", "m0::p1", node_names(changed_role, role_count)};
}

Commit commit_to_common() {
  return {"HEAD~1..HEAD", "m0::p0", node_names(0, 1)};
}

std::string node_name(std::size_t node) {
  return fmt::format("n{:04}-r{}.example.com", node, node % role_count);
}

void write_site(const std::string& root) {
  if (std::filesystem::exists(root) && !std::filesystem::is_empty(root)) {
    throw std::runtime_error(fmt::format("'{}' is not empty", root));
  }
  SiteWriter(root).write_all();
}

void write_export(const std::string& path) {
  if (std::filesystem::exists(path)) throw std::runtime_error(fmt::format("'{}' exists already", path));
  const std::string mounts = mount_facts(294);
  std::ofstream file(path);
  for (std::size_t node = 0; node < exported_nodes; ++node) {
    file << fmt::format(R"({}{{"certname":"{}","facts":{{"serial":{},{}}}}})", node == 0 ? "[" : ",\n", node_name(node),
                        node, mounts);
  }
  if (!(file << "]\n" << std::flush)) throw std::runtime_error(fmt::format("cannot write '{}'", path));
}

}  // namespace hierax::benchmarks::large
