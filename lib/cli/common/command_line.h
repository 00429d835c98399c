// Parsing flags, and printing their help.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hierax::cli {

using Arguments = std::vector<std::string>;

/// Thrown by CommandLine::parse for `--help`. run_program prints the text and exits 0.
struct HelpRequest {
  std::string text;
};

/// One subcommand's flags, which also make its help. It parses as getopt_long does, and so as Puppet does: flags and
/// operands in any order, `--name=value` or `--name value`, unique abbreviations, and `--` to end the flags.
class CommandLine {
 public:
  /// `usage` is like "hierax lookup [options] KEY...".
  CommandLine(std::string usage, std::string description);

  /// Starts a heading in the help.
  void section(std::string title);
  /// `names` is "long" or "long,s".
  void flag(std::string_view names, std::string help, std::function<void()> on_given);
  void flag(std::string_view names, std::string help, bool& given);
  /// `on_given` runs for each occurrence, in order.
  void option(std::string_view names, std::string value_name, std::string help,
              std::function<void(const std::string&)> on_given);
  void option(std::string_view names, std::string value_name, std::string help, std::string& value);
  void option(std::string_view names, std::string value_name, std::string help, std::optional<std::string>& value);
  void option(std::string_view names, std::string value_name, std::string help, std::vector<std::string>& values);
  void option(std::string_view names, std::string value_name, std::string help, std::uint64_t& count);
  /// An option whose value must be one of `choices`.
  void choice(std::string_view names, const std::vector<std::string>& choices, std::string help, std::string& value);

  /// Returns the operands. Throws ArgumentError or HelpRequest.
  Arguments parse(const Arguments& arguments) const;
  std::string help() const;

 private:
  struct Option {
    std::string long_name;  // empty for a heading
    char short_name = 0;
    std::string value_name;  // empty for a flag
    std::string help;
    std::function<void(const std::string&)> on_given;
  };

  std::string usage_;
  std::string description_;
  std::vector<Option> options_;
};

/// A whole number that is not negative. Throws ArgumentError, naming `what`.
std::uint64_t parse_count(std::string_view text, std::string_view what);

/// The part I, from 1, of N that `--shard I/N` asks for.
struct Shard {
  std::uint64_t index = 1;
  std::uint64_t count = 1;

  static Shard parse(std::string_view text);
  /// Deals positions out in turn.
  bool holds(std::uint64_t position) const { return position % count == index - 1; }
};

}  // namespace hierax::cli
