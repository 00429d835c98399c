#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <vector>

#include "hierax/error.h"
#include "ruby/number.h"
#include "support/text.h"

namespace hierax::ruby {
namespace {

/// As many digits of a base as fit in 32 bits, treated as one.
struct Limb {
  explicit constexpr Limb(int base) {
    for (const auto factor = static_cast<std::uint64_t>(base); range * factor <= 1ULL << 32U; range *= factor) ++digits;
  }
  std::uint64_t range = 1;
  std::size_t digits = 0;
};

int digit_value(char digit) {
  if (digit >= '0' && digit <= '9') return digit - '0';
  if (digit >= 'a' && digit <= 'z') return digit - 'a' + 10;
  return digit >= 'A' && digit <= 'Z' ? digit - 'A' + 10 : 36;
}

template <class Integer>
std::string digits_of(Integer integer, int base) {
  std::array<char, 65> buffer{};
  return {buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), integer, base).ptr};
}

/// Schoolbook conversion, so quadratic in the number of digits.
std::string change_base(std::string_view digits, int from_base, int to_base) {
  digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size()));
  if (digits.size() > most_converted_digits) {
    throw LimitError(
        fmt::format("an integer has too many digits to change its base (the limit is {})", most_converted_digits));
  }
  const Limb from(from_base);
  const Limb to(to_base);
  std::vector<std::uint32_t> limbs{0};  // least significant first
  while (!digits.empty()) {
    const std::string_view part = digits.substr(0, (digits.size() - 1) % from.digits + 1);
    std::uint64_t carry = 0;
    std::from_chars(part.data(), part.data() + part.size(), carry, from_base);
    digits.remove_prefix(part.size());
    for (std::uint32_t& limb : limbs) {
      carry += limb * from.range;
      limb = static_cast<std::uint32_t>(carry % to.range);
      carry /= to.range;
    }
    for (; carry != 0; carry /= to.range) limbs.push_back(static_cast<std::uint32_t>(carry % to.range));
  }
  std::string text = digits_of(limbs.back(), to_base);
  for (auto limb = limbs.rbegin() + 1; limb != limbs.rend(); ++limb) {
    text += fmt::format("{:0>{}}", digits_of(*limb, to_base), to.digits);
  }
  return text;
}

}  // namespace

std::string integer_to_s(const Value& integer, int base) {
  if (!integer.is_big_integer()) return digits_of(integer.as_integer(), base);
  const std::string_view decimal = integer.as_big_integer();
  if (base == 10) return std::string(decimal);
  const std::size_t sign_size = decimal.starts_with('-') ? 1 : 0;
  return fmt::format("{}{}", decimal.substr(0, sign_size), change_base(decimal.substr(sign_size), 10, base));
}

std::optional<Value> parse_integer(std::string_view text, int base) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  if (text.empty() || std::ranges::any_of(text, [&](char digit) { return digit_value(digit) >= base; })) {
    return std::nullopt;
  }
  std::int64_t small = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), small, base).ec == std::errc()) {
    return negative ? -small : small;
  }
  return Value::integer_from_decimal((negative ? "-" : "") +
                                     (base == 10 ? std::string(text) : change_base(text, base, 10)));
}

}  // namespace hierax::ruby
