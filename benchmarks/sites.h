// The small generated sites on which the gate's benchmarks run.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "generator.h"
#include "hierax/resolver.h"
#include "support/os/file.h"

namespace hierax::benchmarks {

/// Writes a file and makes its folders. It is not atomic, which makes thousands of files much quicker to write.
void write_input(const std::string& path, std::string_view text);

/// A generated site in a temporary folder. Each kind knows its right answers without asking the resolver.
class GeneratedSite {
 public:
  const std::string& root() const { return folder_.path(); }
  std::string path(std::string_view name) const;
  Site open(bool revalidate = false) const;

 protected:
  void write(std::string_view name, const Hash& data) const;
  void write_hierarchy(const Array& entries) const;

 private:
  os::TemporaryFolder folder_;
};

/// Eight levels by node, data centre, role and operating system, with about 135 keys a node and facts in `nodes/`.
class ControlRepository : public GeneratedSite {
 public:
  /// These are merged by `lookup_options`, and interpolated.
  static constexpr std::string_view deep_key = "accounts::users";
  static constexpr std::string_view unique_key = "firewall::input_rules";
  static constexpr std::string_view interpolated_key = "motd::banner";
  /// `version` is this key's value in the first role. Nothing else depends on it.
  static constexpr std::string_view version_key = "application::version";
  static constexpr std::size_t roles = 12;

  explicit ControlRepository(std::size_t nodes, int version = 1);

  /// In order of name.
  static std::string node_name(std::size_t node);
  static Hash facts(std::size_t node);
  static Scope scope(std::size_t node);
  std::string facts_path(std::size_t node) const;
  /// Every key of the node.
  Hash answers(std::size_t node) const;

 private:
  void add_file(const std::string& name, std::size_t size, Hash data = {});

  Generator generator_;
  std::vector<std::string> key_pool_;
  std::map<std::string, Hash> files_;
};

/// One file at each of many levels.
class TallSite : public GeneratedSite {
 public:
  explicit TallSite(std::size_t levels);

  /// The keys that only the last level has.
  const Hash& answers() const { return lowest_; }

 private:
  Hash lowest_;
};

/// Files behind one glob. Each adds 20 members of its own to one key, and one to a member that they all share.
class FragmentedSite : public GeneratedSite {
 public:
  static constexpr std::string_view key = "inventory::items";

  explicit FragmentedSite(std::size_t files);

  /// The key's deep merge.
  Value answer() const;

 private:
  std::size_t files_;
};

}  // namespace hierax::benchmarks
