#include "backends/sops.h"

#include <array>
#include <chrono>
#include <cmath>
#include <mutex>

#include "backends/data_file.h"
#include "backends/sops_output.h"
#include "hierax/error.h"
#include "ruby/number.h"
#include "support/limit_error.h"
#include "support/os/process.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::backends {
namespace {

constexpr std::chrono::seconds default_sops_timeout{30};
constexpr std::size_t sops_error_tail_size = 2000;

/// The name that sops has for the format of such a file.
std::string sops_format_of(const std::string& path) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 5> formats{
      {{".yaml", "yaml"}, {".yml", "yaml"}, {".json", "json"}, {".ini", "ini"}, {".env", "dotenv"}}};
  for (const auto& [extension, format] : formats) {
    if (path.ends_with(extension)) return std::string(format);
  }
  throw BackendError(
      "sops would read this file as binary; end its name in .yaml, .yml, .json, .ini or .env, or name the format with "
      "sops_yaml, sops_json, sops_ini or sops_dotenv",
      {path});
}

std::chrono::milliseconds sops_timeout(const Hash& options) {
  constexpr double seconds_in_a_day = 86'400;
  const Value* option = options.find("sops_timeout");
  if (option == nullptr) return default_sops_timeout;
  const double seconds = option->is_number() ? ruby::to_float(*option) : 0;
  if (seconds > 0 && seconds <= seconds_in_a_day)
    return std::chrono::milliseconds(std::llround(std::ceil(seconds * 1000)));
  throw ConfigError("the option sops_timeout must be a number of seconds, above 0 and at most 86400");
}

os::Command sops_command(const std::string& path, const std::string& format, const Context& context) {
  const Surroundings& surroundings = context.surroundings();
  const std::optional<std::string> program = os::find_program("sops", surroundings.variable("PATH"));
  if (!program) throw BackendError("cannot decrypt: the program sops is not installed, or not in PATH", {path});

  // sops can write INI and dotenv text in which a value reads back as further keys, so those come as JSON.
  os::Command command{.arguments = {*program, "--decrypt", "--input-type", format, "--output-type",
                                    format == "yaml" ? "yaml" : "json", "--", "/dev/stdin"},
                      .working_directory = surroundings.working_directory,
                      .inherit_environment = !surroundings.environment_variables,
                      .output_limit = context.limits().file_size,
                      .error_tail_size = sops_error_tail_size};
  if (surroundings.environment_variables) command.environment = *surroundings.environment_variables;
  command.environment["SOPS_DISABLE_VERSION_CHECK"] = "1";
  return command;
}

/// Joins the indented lines of sops's error into one. The text is a tail, so it may start inside a character.
std::string as_sentence(std::string_view errors) {
  while (!errors.empty() && !decode_utf8(errors)) errors.remove_prefix(1);
  std::vector<std::string> lines;
  for (const std::string& line : split(errors, '\n')) {
    if (const std::string_view words = trim(line); !words.empty()) lines.emplace_back(words);
  }
  return join(lines, " ");
}

std::string run_sops(const os::Command& command, const std::string& path, const Limits& limits) {
  using Ending = os::ProcessResult::Ending;
  os::ProcessResult result;
  try {
    result = os::run_process(command);
  } catch (const IoError& error) {
    throw BackendError(error.message(), {path});
  }
  if (result.succeeded()) return std::move(result.output);
  if (result.ending == Ending::too_much_output) {
    throw limit_error("the decrypted file is too large", limits, &Limits::file_size, {path});
  }
  const std::string said = as_sentence(result.error_tail);
  const std::string reason = said.empty() ? "" : fmt::format(": {}", said);
  if (result.ending == Ending::timed_out) {
    throw BackendTimeoutError(fmt::format("sops was stopped after {} ms (the option sops_timeout sets this){}",
                                          command.timeout->count(), reason),
                              {path});
  }
  throw BackendError(fmt::format("sops {}{}", result.describe_ending(), reason), {path});
}

/// Lets one thread at a time decrypt a file, and repeats a failure for a while. Otherwise every key of every node
/// would wait for sops to fail again. It is a Rich value only so that the site's file cache can hold it.
class SopsAttempts final : public Rich {
 public:
  std::string_view type_name() const override { return "SopsAttempts"; }
  std::string to_string() const override { return {}; }

  Value make(const std::function<Value()>& attempt) const {
    const std::lock_guard lock(mutex_);
    const Clock::time_point start = Clock::now();
    if (start < next_attempt_) repeat_failure_();
    try {
      return attempt();
    } catch (const BackendTimeoutError& error) {
      remember(error, start);
      throw;
    } catch (const BackendError& error) {
      remember(error, start);
      throw;
    }
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr int pause_per_time_lost = 10;

  template <class Failure>
  void remember(const Failure& error, Clock::time_point start) const {
    const Clock::time_point now = Clock::now();
    next_attempt_ = now + (now - start) * pause_per_time_lost;
    repeat_failure_ = [error] { throw Failure(error); };
  }

  mutable std::mutex mutex_;
  mutable Clock::time_point next_attempt_;
  mutable std::function<void()> repeat_failure_;
};

/// An empty `forced_format` goes by the extension.
Backend sops_backend(const std::string& name, const std::string& forced_format, const SopsSettings& settings) {
  auto read = [=](const Hash& options, Context& context) {
    const std::string& path = required_path(options, name);
    const std::string format = forced_format.empty() ? sops_format_of(path) : forced_format;
    const std::chrono::milliseconds timeout = sops_timeout(options);
    const auto decrypt = [&](std::string_view encrypted) {
      os::Command command = sops_command(path, format, context);
      command.timeout = timeout;
      command.input = encrypted;  // the file may be in a git revision, where sops cannot open it
      const std::string plaintext = run_sops(command, path, context.limits());
      if (settings.on_decrypted) settings.on_decrypted(path, plaintext, format == "yaml");
      return read_sops_output(plaintext, source_of(encrypted, path, context), format);
    };
    const Value attempts =
        context.cached_file_data(path, [](std::string_view) { return make_rich<SopsAttempts>(); }, "attempts");
    const Value data = rich_cast<SopsAttempts>(attempts)->make([&] { return context.cached_file_data(path, decrypt); });
    return require_yaml_hash(data, path, context);
  };
  return {.data_hash = std::move(read), .holds_secrets = true};
}

}  // namespace

void add_sops_backends(Backends& backends, const SopsSettings& settings) {
  for (const char* name : {"sops_data", "sops"}) backends.add(name, sops_backend(name, "", settings));
  for (const char* format : {"yaml", "json", "ini", "dotenv"}) {
    const std::string name = fmt::format("sops_{}", format);
    backends.add(name, sops_backend(name, format, settings));
  }
}

}  // namespace hierax::backends
