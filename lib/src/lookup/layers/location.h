// One file or URI of a hierarchy, and the calls to its backend.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "hierax/backend.h"
#include "lookup/invocation.h"
#include "lookup/key.h"

namespace hierax::lookup {

struct ResolvedEntry;

/// One file or URI of a hierarchy entry, or the entry itself if it names none, with what its backend has given.
class Location {
 public:
  enum class Kind : std::uint8_t { none, path, uri };

  Location(Kind kind, std::string place, Value written, bool exists)
      : kind_(kind), exists_(exists), place_(std::move(place)), written_(std::move(written)) {}

  const std::string& place() const { return place_; }
  bool is_file() const { return kind_ == Kind::path; }
  bool exists() const { return exists_; }

  /// The interpolated value of the key's root, or nothing.
  std::optional<Value> lookup(const Key& key, const ResolvedEntry& entry, Invocation& invocation) {
    // Most places lack most keys, so that answer takes no call.
    if (keys_ != nullptr && invocation.explainer == nullptr && !keys_->contains(key.root()) && !key.root().empty())
      return std::nullopt;
    return search(key, entry, invocation);
  }

  /// A hash with exactly the keys that it has, once that is known. Otherwise null.
  const Hash* keys() const { return keys_; }
  /// The hash as written, or undef if the backend cannot list its keys.
  Value listing(const ResolvedEntry& entry, Invocation& invocation);
  /// Only for a backend that has Backend::list.
  Listing list(const ResolvedEntry& entry, Invocation& invocation);
  const Backend& backend(const ResolvedEntry& entry, Invocation& invocation);

 private:
  friend class BackendContext;

  struct KeptAnswer {
    Value value;
    /// The call that it is good for, or 0 for all.
    std::uint64_t call;
  };
  struct KeptFile {
    std::string path;
    std::string variant;
    Value data;
  };

  std::optional<Value> search(const Key& key, const ResolvedEntry& entry, Invocation& invocation);
  std::optional<Value> search_hash(const Key& key, const ResolvedEntry& entry, Invocation& invocation);
  std::optional<Value> ask_backend(const Key& key, const ResolvedEntry& entry, Invocation& invocation);
  void load_hash(const ResolvedEntry& entry, Invocation& invocation);
  Source source_of(const Key& key, const Value& value, const ResolvedEntry& entry, Invocation& invocation);
  template <class Call>
  auto call_hook(const ResolvedEntry& entry, const Call& call) const;

  Kind kind_;
  bool exists_;
  BackendKind backend_kind_ = BackendKind::data_hash;
  std::string place_;
  Value written_;
  const Backend* backend_ = nullptr;
  Hash options_;
  Value data_;
  const Hash* hash_ = nullptr;  // within data_, once a data_hash backend has given it
  const Hash* keys_ = nullptr;
  TextMap<KeptAnswer> answers_;
  std::vector<KeptFile> files_;
};

}  // namespace hierax::lookup
