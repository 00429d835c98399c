// What a backend sees of the lookup that calls it.
#pragma once

#include "hierax/backend.h"
#include "lookup/layers/hierarchy.h"
#include "site/site_state.h"

namespace hierax::lookup {

/// The Context of one call to a backend.
class BackendContext final : public Context {
 public:
  BackendContext(Location& location, const ResolvedEntry& entry, Invocation& invocation)
      : location_(location), entry_(entry), invocation_(invocation) {}

  /// Whether the backend's answer may depend on other keys or on the query.
  bool has_interpolated() const { return has_interpolated_; }

  /// These are for the backends of a BackendLoader, whose functions can do all that Puppet's can.
  Invocation& invocation() const { return invocation_; }
  const ResolvedEntry& entry() const { return entry_; }
  const Hash& cached_entries() const { return store(); }
  /// With ResolverOptions::unknowns: notes that the server may have data at this level that the backend cannot give.
  void leave_unseen(Error reason) const { entry_.unseen = std::move(reason); }

  Value interpolate(const Value& value) override;
  void cache(const Value& key, Value value) override;
  std::optional<Value> cached_value(const Value& key) const override;
  Value cached_file_data(const std::string& path, const FileParser& parse, std::string_view variant) override;
  std::optional<std::string> read_included_file(const std::string& path) override;
  std::string read_key_file(const std::string& path) override;
  void explain(const std::function<std::string()>& text) override;
  void warn(const Warning& warning) override;
  const std::string& environment_name() const override;
  const std::string& module_name() const override { return entry_.module; }
  bool is_strict() const override;
  Runtime runtime() const override;
  const Limits& limits() const override;
  const Surroundings& surroundings() const override;

 private:
  Hash& store() const;

  Location& location_;
  const ResolvedEntry& entry_;
  Invocation& invocation_;
  ParsedFile* being_parsed_ = nullptr;
  bool has_interpolated_ = false;
};

}  // namespace hierax::lookup
