#include "cli/common/command_line.h"

#include <getopt.h>

#include <algorithm>
#include <charconv>
#include <mutex>

#include "hierax/error.h"
#include "support/text.h"

namespace hierax::cli {
namespace {

// getopt_long's codes for our options start above every short name.
constexpr int first_option_code = 256;
constexpr int operand_code = 1;
constexpr std::size_t help_column = 32;
constexpr std::size_t help_width = 100;

std::string wrapped(std::string_view text, std::size_t indent) {
  std::string result;
  std::size_t column = indent;
  for (const std::string& word : split(text, ' ')) {
    if (column > indent && column + 1 + word.size() > help_width) {
      result += '\n';
      result.append(indent, ' ');
      column = indent;
    } else if (column > indent) {
      result += ' ';
      ++column;
    }
    result += word;
    column += word.size();
  }
  return result;
}

}  // namespace

CommandLine::CommandLine(std::string usage, std::string description)
    : usage_(std::move(usage)), description_(std::move(description)) {
  section("Options");
  flag("help,h", "Show this help", nullptr);
}

void CommandLine::section(std::string title) {
  options_.push_back({.help = std::move(title)});
}

void CommandLine::flag(std::string_view names, std::string help, std::function<void()> on_given) {
  option(names, "", std::move(help), [on_given = std::move(on_given)](const std::string&) { on_given(); });
}

void CommandLine::flag(std::string_view names, std::string help, bool& given) {
  flag(names, std::move(help), [&given] { given = true; });
}

void CommandLine::option(std::string_view names, std::string value_name, std::string help,
                         std::function<void(const std::string&)> on_given) {
  const std::size_t comma = names.find(',');
  const char short_name = comma == std::string_view::npos ? '\0' : names[comma + 1];
  options_.push_back(
      {std::string(names.substr(0, comma)), short_name, std::move(value_name), std::move(help), std::move(on_given)});
}

void CommandLine::option(std::string_view names, std::string value_name, std::string help, std::string& value) {
  option(names, std::move(value_name), std::move(help), [&value](const std::string& given) { value = given; });
}

void CommandLine::option(std::string_view names, std::string value_name, std::string help,
                         std::optional<std::string>& value) {
  option(names, std::move(value_name), std::move(help), [&value](const std::string& given) { value = given; });
}

void CommandLine::option(std::string_view names, std::string value_name, std::string help,
                         std::vector<std::string>& values) {
  option(names, std::move(value_name), std::move(help),
         [&values](const std::string& given) { values.push_back(given); });
}

void CommandLine::option(std::string_view names, std::string value_name, std::string help, std::uint64_t& count) {
  option(names, std::move(value_name), std::move(help),
         [&count, name = fmt::format("--{}", names.substr(0, names.find(',')))](const std::string& given) {
           count = parse_count(given, name);
         });
}

void CommandLine::choice(std::string_view names, const std::vector<std::string>& choices, std::string help,
                         std::string& value) {
  option(names, join(choices, "|"), std::move(help),
         [&value, choices, name = std::string(names.substr(0, names.find(',')))](const std::string& given) {
           if (std::ranges::find(choices, given) == choices.end()) {
             throw ArgumentError(fmt::format("--{} takes one of {}, not '{}'", name, join(choices, ", "), given));
           }
           value = given;
         });
}

Arguments CommandLine::parse(const Arguments& arguments) const {
  // '-' reports operands in place, and ':' tells a missing value from an unknown flag.
  std::string short_names = "-:";
  std::vector<::option> table;
  for (std::size_t position = 0; position < options_.size(); ++position) {
    const Option& entry = options_[position];
    if (entry.long_name.empty()) continue;
    const bool takes_value = !entry.value_name.empty();
    table.push_back({entry.long_name.c_str(), takes_value ? required_argument : no_argument, nullptr,
                     first_option_code + static_cast<int>(position)});
    if (entry.short_name != 0) short_names += fmt::format("{}{}", entry.short_name, takes_value ? ":" : "");
  }
  table.push_back({});

  Arguments words = arguments;
  words.insert(words.begin(), "hierax");
  std::vector<char*> pointers;
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);

  Arguments operands;
  std::vector<std::pair<const Option*, std::string>> given;
  {
    static std::mutex getopt_state;
    const std::scoped_lock lock(getopt_state);
    optind = 0;
    while (true) {
      const auto current = static_cast<std::size_t>(std::max(optind, 1));
      const int code =
          getopt_long(static_cast<int>(words.size()), pointers.data(), short_names.c_str(), table.data(), nullptr);
      if (code == -1) break;
      if (code == ':') throw ArgumentError(fmt::format("{} needs a value", words[current]));
      if (code == '?') {
        const std::string name = words[current].substr(0, words[current].find('='));
        if (optopt >= first_option_code) throw ArgumentError(fmt::format("{} takes no value", name));
        throw ArgumentError(fmt::format("unknown or ambiguous option {}; see --help", name));
      }
      if (code == operand_code) {
        operands.emplace_back(optarg);
        continue;
      }
      const Option& entry = code >= first_option_code
                                ? options_[static_cast<std::size_t>(code - first_option_code)]
                                : *std::ranges::find(options_, static_cast<char>(code), &Option::short_name);
      if (entry.long_name == "help") throw HelpRequest{help()};
      given.emplace_back(&entry, optarg != nullptr ? optarg : "");
    }
    operands.insert(operands.end(), words.begin() + optind, words.end());
  }
  for (const auto& [entry, value] : given) entry->on_given(value);
  return operands;
}

std::string CommandLine::help() const {
  std::string text = fmt::format("Usage: {}\n\n{}\n", usage_, wrapped(description_, 0));
  for (const Option& entry : options_) {
    if (entry.long_name.empty()) {
      text += fmt::format("\n{}:\n", entry.help);
      continue;
    }
    std::string label = fmt::format("  {}--{}{}{}", entry.short_name != 0 ? fmt::format("-{}, ", entry.short_name) : "",
                                    entry.long_name, entry.value_name.empty() ? "" : " ", entry.value_name);
    label += label.size() + 2 > help_column ? fmt::format("\n{}", std::string(help_column, ' '))
                                            : std::string(help_column - label.size(), ' ');
    text += fmt::format("{}{}\n", label, wrapped(entry.help, help_column));
  }
  return text;
}

std::uint64_t parse_count(std::string_view text, std::string_view what) {
  std::uint64_t count = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
  if (error != std::errc() || end != text.data() + text.size()) {
    throw ArgumentError(fmt::format("{} takes a whole number, not '{}'", what, text));
  }
  return count;
}

Shard Shard::parse(std::string_view text) {
  const std::vector<std::string> parts = split(text, '/');
  if (parts.size() == 2) {
    const Shard shard{parse_count(parts[0], "--shard"), parse_count(parts[1], "--shard")};
    if (shard.index >= 1 && shard.index <= shard.count) return shard;
  }
  throw ArgumentError(fmt::format("--shard takes I/N with I from 1 to N, not '{}'", text));
}

}  // namespace hierax::cli
