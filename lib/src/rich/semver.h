// Puppet's SemVer and SemVerRange: semantic versions and ranges of them.
#pragma once

#include <array>
#include <compare>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hierax/value.h"

namespace hierax::types {

struct Version {
  /// Major, minor and patch, as integers of any size.
  std::array<Value, 3> numbers{0, 0, 0};
  /// Integers and strings. Empty only in lowest(), which sorts before every pre-release of 0.0.0.
  std::optional<Array> prerelease;
  std::string build;

  static Version parse(std::string_view text);
  /// Takes "-PRERELEASE+BUILD" or either half from the front of the text. False if one is malformed.
  bool take_qualifiers(std::string_view& text);
  static Version lowest();
  static Version highest();

  bool is_stable() const { return !prerelease || prerelease->empty(); }
  /// The release after this one in the given place: 0 for major, 1 for minor, 2 for patch.
  Version next(std::size_t place) const;
  std::string to_string() const;

  /// By precedence, in which the build does not count.
  friend std::weak_ordering operator<=>(const Version& left, const Version& right);
  friend bool operator==(const Version&, const Version&) = default;
};

/// Takes a decimal number without leading zeros from the front of the text.
std::optional<Value> take_version_number(std::string_view& text);

class SemVer final : public Rich {
 public:
  explicit SemVer(Version version) : version_(std::move(version)) {}

  const Version& version() const { return version_; }
  std::string_view type_name() const override { return "SemVer"; }
  bool is_scalar() const override { return true; }
  std::string to_string() const override { return version_.to_string(); }

 private:
  Version version_;
};

/// An unbroken run of versions.
struct VersionSpan {
  struct Bound {
    Version version;
    bool excluded = false;
    /// Written as a version alone, which then must match in its build too.
    bool exact = false;
    friend bool operator==(const Bound&, const Bound&) = default;
  };

  std::optional<Bound> lower;
  std::optional<Bound> upper;
  /// Both bounds are one exact version, and are written once.
  bool single = false;

  friend bool operator==(const VersionSpan&, const VersionSpan&) = default;
};

/// A range in npm's syntax, such as ">=1.2 <2 || ~3.1".
class SemVerRange final : public Rich {
 public:
  explicit SemVerRange(std::string text);
  SemVerRange(const Version& min, const Version& max, bool exclude_max);

  /// One range for both, if they touch.
  std::optional<SemVerRange> joined_with(const SemVerRange& other) const;
  bool includes(const Version& version) const;
  bool covers(const SemVerRange& other) const;
  std::string_view type_name() const override { return "SemVerRange"; }
  bool is_scalar() const override { return true; }
  /// As it was written.
  std::string to_string() const override { return text_; }
  /// As comparisons, with overlapping alternatives joined.
  std::string inspect() const override;

 private:
  std::string text_;
  std::vector<VersionSpan> spans_;
};

}  // namespace hierax::types
