#pragma once

#include <array>
#include <atomic>

namespace hierax::os {

/// A set of plain values that threads change while a signal handler may read it. `Member{}` marks a free place.
/// It has a fixed size, and leaves out what does not fit.
template <class Member>
class SignalSafeSet {
 public:
  static constexpr std::size_t capacity = 1024;
  static_assert(std::atomic<Member>::is_always_lock_free);

  void insert(Member member) noexcept { replace(Member{}, member); }
  void erase(Member member) noexcept { replace(member, Member{}); }

  template <class Visit>
  void for_each(const Visit& visit) const noexcept {
    for (const std::atomic<Member>& place : places_) {
      if (const Member member = place.load(); member != Member{}) visit(member);
    }
  }

 private:
  void replace(Member from, Member to) noexcept {
    for (std::atomic<Member>& place : places_) {
      if (Member expected = from; place.compare_exchange_strong(expected, to)) return;
    }
  }

  std::array<std::atomic<Member>, capacity> places_{};
};

}  // namespace hierax::os
