// Maps keyed by text, for one thread or for many.
#pragma once

#include <cstddef>
#include <functional>
#include <mutex>
#include <optional>
#include <shared_mutex>
#include <string>
#include <string_view>
#include <unordered_map>

namespace hierax::lookup {

struct TextHash {
  using is_transparent = void;
  std::size_t operator()(std::string_view text) const { return std::hash<std::string_view>()(text); }
};

/// A map that a string_view can search.
template <class Mapped>
using TextMap = std::unordered_map<std::string, Mapped, TextHash, std::equal_to<>>;

/// For a cache whose keys scopes can multiply without end.
inline constexpr std::size_t scope_driven_bound = 100'000;

/// A cache that threads share. Entries are made outside the lock, so two threads may make the same one.
template <class Mapped>
class SharedCache {
 public:
  /// A full cache starts afresh.
  explicit SharedCache(std::size_t bound = static_cast<std::size_t>(-1)) : bound_(bound) {}

  std::optional<Mapped> find(std::string_view key) const {
    const std::shared_lock lock(mutex_);
    const auto found = entries_.find(key);
    if (found == entries_.end()) return std::nullopt;
    return std::optional<Mapped>(std::in_place, found->second);
  }

  Mapped store(std::string key, Mapped value) {
    const std::scoped_lock lock(mutex_);
    if (entries_.size() >= bound_) entries_.clear();
    entries_.insert_or_assign(std::move(key), value);
    return value;
  }

  template <class Make>
  Mapped find_or_make(std::string_view key, const Make& make) {
    std::optional<Mapped> found = find(key);
    return found ? std::move(*found) : store(std::string(key), make());
  }

  void clear() {
    const std::scoped_lock lock(mutex_);
    entries_.clear();
  }

 private:
  std::size_t bound_;
  mutable std::shared_mutex mutex_;
  TextMap<Mapped> entries_;
};

}  // namespace hierax::lookup
