// Lets a test call a backend's hooks without a site.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "hierax/backend.h"

namespace hierax {

/// A Context for calling a backend's hooks from a unit test, with no site or hierarchy. For one thread at a time.
///
///     TestContext context;
///     context.files["/data/a.conf"] = "port = 80";
///     context.interpolations["facts.domain"] = "example.com";
///     Value data = backend.data_hash({{"path", "/data/a.conf"}}, context);
class TestContext : public Context {
 public:
  /// Files by path. A path that is not here is read from disk.
  std::map<std::string, std::string> files;
  /// What `%{EXPRESSION}` becomes. Any other expression throws InterpolationError.
  std::map<std::string, std::string> interpolations;
  std::string environment = "production";
  std::string module;
  bool strict = false;
  Limits site_limits;
  Surroundings site_surroundings;

  /// What the backend has reported.
  std::vector<std::string> explanations;
  std::vector<Warning> warnings;
  /// How often a FileParser has run.
  int parse_count = 0;

  Value interpolate(const Value& value) override;
  void cache(const Value& key, Value value) override { cache_.set(key, std::move(value)); }
  std::optional<Value> cached_value(const Value& key) const override;
  Value cached_file_data(const std::string& path, const FileParser& parse, std::string_view variant = {}) override;
  std::optional<std::string> read_included_file(const std::string& path) override;
  void explain(const std::function<std::string()>& text) override { explanations.push_back(text()); }
  void warn(const Warning& warning) override { warnings.push_back(warning); }
  const std::string& environment_name() const override { return environment; }
  const std::string& module_name() const override { return module; }
  bool is_strict() const override { return strict; }
  const Limits& limits() const override { return site_limits; }
  const Surroundings& surroundings() const override { return site_surroundings; }

 private:
  /// The bytes of each file that a parser saw, or nothing where it found no file.
  using FilesRead = std::map<std::string, std::optional<std::string>>;

  std::optional<std::string> read(const std::string& path) const;
  std::string interpolate_text(const Value& text) const;

  Hash cache_;
  FilesRead files_read_;
  std::map<std::pair<std::string, std::string>, std::pair<FilesRead, Value>> parsed_;
};

}  // namespace hierax
