#include "sites.h"

#include <filesystem>
#include <fstream>
#include <stdexcept>

#include "support/text.h"

namespace hierax::benchmarks {
namespace {

constexpr std::size_t data_centres = 5;

std::string padded(std::size_t number) {
  return fmt::format("{}", 100'000 + number).substr(1);
}

std::string role_of(std::size_t node) {
  return fmt::format("role{}", node % ControlRepository::roles);
}

std::string data_centre_of(std::size_t node) {
  return fmt::format("dc{}", node % data_centres);
}

std::string family_of(std::size_t node) {
  return node % 7 < 4 ? "Debian" : "RedHat";
}

void lay_over(Hash& lower, const Hash& higher) {
  for (const auto& [key, value] : higher) lower.set(key, value);
}

Hash members_of_fragment(std::size_t file) {
  Generator generator(file);
  Hash members;
  for (std::size_t member = 0; member < 20; ++member)
    members.set(fmt::format("item{}_{}", file, member), generator.word());
  return members;
}

}  // namespace

void write_input(const std::string& path, std::string_view text) {
  std::filesystem::create_directories(std::filesystem::path(path).parent_path());
  std::ofstream file(path);
  if (!(file << text << std::flush)) throw std::runtime_error(fmt::format("cannot write '{}'", path));
}

std::string GeneratedSite::path(std::string_view name) const {
  return fmt::format("{}/{}", root(), name);
}

Site GeneratedSite::open(bool revalidate) const {
  return Site(SiteOptions{.hiera_config = path("hiera.yaml"), .revalidate = revalidate});
}

void GeneratedSite::write(std::string_view name, const Hash& data) const {
  write_input(path(name), yaml_document(data));
}

void GeneratedSite::write_hierarchy(const Array& entries) const {
  write("hiera.yaml", {{"version", 5}, {"hierarchy", entries}});
}

ControlRepository::ControlRepository(std::size_t nodes, int version) {
  write_hierarchy({
      Hash{{"name", "node"}, {"path", "nodes/%{trusted.certname}.yaml"}},
      Hash{{"name", "role"},
           {"paths", Array{"%{facts.data_centre}/%{facts.role}/%{facts.os.family}.yaml",
                           "%{facts.data_centre}/%{facts.role}.yaml", "%{facts.role}.yaml"}}},
      Hash{{"name", "data centre"}, {"path", "%{facts.data_centre}.yaml"}},
      Hash{{"name", "system"},
           {"paths", Array{"%{facts.os.family}/%{facts.os.release.major}.yaml", "%{facts.os.family}.yaml"}}},
      Hash{{"name", "common"}, {"path", "common.yaml"}},
  });
  while (key_pool_.size() < 200) key_pool_.push_back(generator_.key());

  const Hash options{{deep_key, Hash{{"merge", "deep"}}}, {"^firewall::.*_rules$", Hash{{"merge", "unique"}}}};
  add_file("common", 100,
           {{"lookup_options", options},
            {"site::name", "Example"},
            {interpolated_key, "%{facts.hostname} runs %{facts.os.family} for %{lookup('site::name')}"}});
  for (const char* family : {"Debian", "RedHat"}) add_file(family, 15);
  for (std::size_t centre = 0; centre < data_centres; ++centre) add_file(data_centre_of(centre), 20);
  for (std::size_t role = 0; role < roles; ++role) {
    add_file(role_of(role), 30, {{version_key, role == 0 ? version : 1}});
    add_file(fmt::format("{}/{}", data_centre_of(role), role_of(role)), 10);
  }
  for (std::size_t node = 0; node < nodes; ++node) {
    write(fmt::format("nodes/{}.yaml", node_name(node)), facts(node));
    if (node % 4 == 0) add_file(fmt::format("nodes/{}", node_name(node)), 6);
  }
}

void ControlRepository::add_file(const std::string& name, std::size_t size, Hash data) {
  const std::string owner = fmt::format("user{}", files_.size());
  data.set(deep_key, Hash{{owner, Hash{{"uid", 1000 + files_.size()}, {"home", fmt::format("/home/{}", owner)}}}});
  data.set(unique_key, Array{fmt::format("accept {}", owner)});
  while (data.size() < size) {
    const std::string& key = key_pool_[generator_.below(key_pool_.size())];
    data.set(key, generator_.value());
  }
  write(fmt::format("data/{}.yaml", name), data);
  data.erase("lookup_options");
  files_[name] = std::move(data);
}

std::string ControlRepository::node_name(std::size_t node) {
  return fmt::format("host{}.example.com", padded(node));
}

Hash ControlRepository::facts(std::size_t node) {
  return {{"hostname", fmt::format("host{}", padded(node))},
          {"domain", "example.com"},
          {"fqdn", node_name(node)},
          {"clientcert", node_name(node)},
          {"role", role_of(node)},
          {"data_centre", data_centre_of(node)},
          {"os", Hash{{"family", family_of(node)}, {"release", Hash{{"major", "12"}}}}}};
}

Scope ControlRepository::scope(std::size_t node) {
  return Scope({.name = node_name(node), .facts = facts(node), .strict = Strict::error});
}

std::string ControlRepository::facts_path(std::size_t node) const {
  return path(fmt::format("nodes/{}.yaml", node_name(node)));
}

Hash ControlRepository::answers(std::size_t node) const {
  Hash values;
  Hash users;
  Array rules;
  for (const std::string& name :
       {std::string("common"), family_of(node), data_centre_of(node), role_of(node),
        fmt::format("{}/{}", data_centre_of(node), role_of(node)), "nodes/" + node_name(node)}) {
    const auto file = files_.find(name);
    if (file == files_.end()) continue;
    lay_over(values, file->second);
    lay_over(users, file->second.find(deep_key)->as_hash());
    rules.insert(rules.begin(), file->second.find(unique_key)->as_array().front());
  }
  values.set(deep_key, users);
  values.set(unique_key, rules);
  values.set(interpolated_key, fmt::format("host{} runs {} for Example", padded(node), family_of(node)));
  return values;
}

TallSite::TallSite(std::size_t levels) {
  Generator generator;
  Array entries;
  for (std::size_t level = 0; level < levels; ++level) {
    lowest_ = generator.data(20);
    write(fmt::format("data/level{}.yaml", level), lowest_);
    entries.emplace_back(Hash{{"name", fmt::format("level{}", level)}, {"path", fmt::format("level{}.yaml", level)}});
  }
  write_hierarchy(entries);
}

FragmentedSite::FragmentedSite(std::size_t files) : files_(files) {
  write_hierarchy({Hash{{"name", "fragments"}, {"glob", "fragments/*.yaml"}}});
  for (std::size_t file = 0; file < files; ++file) {
    Hash members = members_of_fragment(file);
    members.set("owners", Hash{{fmt::format("fragment{}", file), file}});
    write(fmt::format("data/fragments/{}.yaml", padded(file)), {{key, members}});
  }
}

Value FragmentedSite::answer() const {
  Hash merged;
  Hash owners;
  for (std::size_t file = 0; file < files_; ++file) {
    lay_over(merged, members_of_fragment(file));
    owners.set(fmt::format("fragment{}", file), file);
  }
  merged.set("owners", owners);
  return merged;
}

}  // namespace hierax::benchmarks
