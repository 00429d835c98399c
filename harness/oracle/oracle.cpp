#include "oracle/oracle.h"

#include <algorithm>
#include <filesystem>

#include "exchange/program.h"
#include "golden/error_kind.h"
#include "golden/json.h"
#include "golden/variant.h"
#include "golden/warning_kind.h"
#include "oracle/driver_files.h"
#include "oracle/messages.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

std::vector<std::string> followed_by(std::vector<std::string> words, const std::vector<std::string>& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

// Laid out as a Puppet module, so that any `puppet` finds the launcher as a subcommand.
FileTree driver_module() {
  FileTree files;
  for (const auto& [name, entry] : driver_files()) {
    files[name == "launcher.rb" ? "hierax/lib/puppet/application/hierax.rb" : "hierax/" + name] = entry;
  }
  return files;
}

std::vector<std::string> state_flags(const std::string& folder, const std::vector<std::string>& given) {
  std::vector<std::string> flags;
  for (const std::string_view name : {"confdir", "vardir", "logdir", "rundir", "publicdir", "ssldir", "cadir"}) {
    const std::string flag = fmt::format("--{}", name);
    if (!has_flag(given, flag)) flags.insert(flags.end(), {flag, fmt::format("{}/{}", folder, name)});
  }
  return flags;
}

void set_error(Answer& answer, std::string_view message) {
  answer.outcome = Outcome::error;
  answer.message = short_message(message);
  answer.error_kind = classify_puppet_error(answer.message);
}

void set_warnings(Answer& answer, const std::vector<std::string>& messages) {
  answer.warnings.emplace();
  for (const std::string& whole : messages) {
    std::string message = short_message(whole);
    std::string kind = classify_puppet_warning(message);
    if (kind != installation_warning) answer.warnings->push_back({std::move(kind), std::move(message)});
  }
}

bool driver_saw(const Value& response, const char* event) {
  const Value* seen = response.as_hash().find(event);
  return seen != nullptr && seen->is_truthy();
}

std::vector<std::string> strings_in(const Value& list) {
  std::vector<std::string> strings;
  for (const Value& each : list.as_array()) strings.push_back(each.as_string());
  return strings;
}

std::optional<Dependencies> dependencies_from_driver(const Value& response) {
  if (!driver_saw(response, "looked_at")) return std::nullopt;
  const Value& looked_at = member(response, "looked_at");
  Dependencies dependencies;
  for (const std::string& path : strings_in(member(looked_at, "paths"))) dependencies.paths[path];
  for (const std::string& pattern : strings_in(member(looked_at, "globs"))) dependencies.globs[pattern];
  return dependencies;
}

}  // namespace

Answer answer_from_driver(const Value& response, const ScenarioQuery& query) {
  Answer answer = answer_from_json(response);
  const bool made_sensitive = driver_saw(response, "sensitive");
  answer.secret = driver_saw(response, "decrypted") || (made_sensitive && shows_sensitive(query, answer.outcome));
  if (driver_saw(response, "logged")) set_warnings(answer, strings_in(member(response, "logged")));
  if (query.explains()) answer.value.reset();
  if (answer.outcome == Outcome::error) set_error(answer, std::string(answer.message));
  for (Answer::ForKey& each : answer.keys) {
    each.answer = answer_from_driver(member(member(response, "keys"), each.key), query);
  }
  return answer;
}

class Oracle::PuppetImplementation : public Implementation {
 public:
  explicit PuppetImplementation(Oracle& oracle)
      : oracle_(oracle), driver_(oracle.driver()), state_folder_(oracle.workspace_.new_folder()) {
    std::filesystem::create_directory(state_folder_);
  }

  Answer ask(const Question& question) override {
    const Request request = oracle_.request(question, state_folder_);
    if (oracle_.options_.cold && question.query.is_command()) return without_state_folder(ask_cold(question, request));
    Hash fields = request.to_json();
    fields.set("watch", question.scenario.tracks_dependencies(question.query));
    fields.set("no_fork", oracle_.options_.no_fork);
    const bool forks = !oracle_.options_.no_fork && runtime_of(driver_->versions()) == Runtime::mri;
    // Without a fork the mends stay in Puppet, so they get a process of their own.
    const bool is_apart = !forks && request.environment.contains("HIERAX_MENDED");
    if (is_apart && !mended_driver_) mended_driver_ = oracle_.driver();
    std::unique_ptr<Server>& driver = is_apart ? mended_driver_ : driver_;
    const Value response = driver->exchange(std::move(fields));
    if (driver_saw(response, "spent")) driver = oracle_.driver();
    // The driver itself takes a little of Ruby's stack, so plain Puppet may just get through where it does not.
    if (forks && driver_saw(response, "overflowed") && question.query.is_command()) {
      const Answer plain = ask_cold(question, request);
      if (plain.outcome < Outcome::error) return without_state_folder(plain);
    }
    Answer answer = without_state_folder(answer_from_driver(response, question.query));
    answer.dependencies = dependencies_from_driver(response);
    return answer;
  }

 private:
  // Data can name Puppet's own folders, as in %{settings::confdir}.
  Answer without_state_folder(const Answer& answer) const {
    const std::string json = to_json(answer_to_json(answer));
    if (json.find(state_folder_) == std::string::npos) return answer;
    return answer_from_json(parse_json(replace_all(json, state_folder_, "<state>")));
  }

  os::ProcessResult run_lookup(const Request& request) const {
    const auto words = followed_by(followed_by(oracle_.puppet_, {"lookup"}), request.arguments);
    return os::run_process(oracle_.command(words, request.root, request.environment));
  }

  Answer ask_cold(const Question& question, Request request) const {
    const os::ProcessResult result = run_lookup(request);
    Answer answer = answer_from_run(result, question);
    if (answer.outcome == Outcome::error) return {.outcome = Outcome::crash, .message = "Puppet exited with status 2"};
    set_warnings(answer, logged_warnings(result.error_tail));
    if (answer.outcome != Outcome::miss) return answer;
    if (const std::optional<std::string> message = logged_error(result.error_tail)) {
      set_error(answer, *message);
      return answer;
    }
    // Puppet exits 1 in silence for a miss and for many errors. Only an explanation tells which it was.
    const auto end_of_flags = std::ranges::find(request.arguments, "--");
    const bool ends_flags = end_of_flags != request.arguments.end() && *std::prev(end_of_flags) != "--knock-out-prefix";
    request.arguments.insert(ends_flags ? end_of_flags : request.arguments.end(), {"--explain", "--render-as", "s"});
    const os::ProcessResult explained = run_lookup(request);
    if (!explained.succeeded() || explained.output.empty()) {
      return {.outcome = Outcome::crash, .message = "Puppet exited with status 1, and did not explain why"};
    }
    if (const std::optional<std::string> message = explained_error(explained.output)) set_error(answer, *message);
    return answer;
  }

  Oracle& oracle_;
  std::unique_ptr<Server> driver_;
  std::unique_ptr<Server> mended_driver_;
  std::string state_folder_;
};

Oracle::Oracle(OracleOptions options, Workspace& workspace)
    : options_(std::move(options)), workspace_(workspace), modules_(workspace.new_folder()) {
  if (options_.command) {
    puppet_ = split_command(*options_.command);
  } else {
    installation_ = Installation::locate(options_.name);
    if (!installation_->exists()) {
      throw IoError(fmt::format("Puppet is not installed; run '{}', or name yours with --puppet",
                                installation_->install_command()));
    }
    ruby_ = installation_->ruby(workspace.new_folder());
    puppet_ = followed_by(ruby_, {"/usr/bin/puppet"});
  }
  write_tree(driver_module(), modules_);
}

std::string Oracle::puppet_version() {
  if (installation_ && !options_.cold) return member(versions(), "puppet").as_string();
  const os::ProcessResult result =
      os::run_process(command(followed_by(puppet_, {"--version"}), workspace_.path(), ScenarioQuery().all_variables()));
  Workspace::check_interrupt();
  if (!result.succeeded()) {
    throw IoError(
        fmt::format("'{} --version' {}. {}", join(puppet_, " "), result.describe_ending(), trim(result.error_tail)));
  }
  return split(trim(result.output), '\n').back();
}

Hash Oracle::versions() {
  if (options_.cold) return {{"puppet", puppet_version()}};
  if (!started_) started_ = driver();
  return started_->versions();
}

std::unique_ptr<Implementation> Oracle::implementation() {
  return std::make_unique<PuppetImplementation>(*this);
}

std::unique_ptr<Server> Oracle::driver() {
  const std::lock_guard lock(mutex_);
  if (started_) return std::move(started_);
  const std::vector<std::string> words =
      installation_
          ? followed_by(ruby_, {modules_ + "/hierax/driver.rb"})
          : followed_by(followed_by(puppet_, {"hierax", "--modulepath", modules_}), state_flags(modules_, {}));
  return std::make_unique<Server>("Puppet", command(words, workspace_.path(), ScenarioQuery().all_variables()),
                                  options_.timeout);
}

Request Oracle::request(const Question& question, const std::string& state_folder) const {
  Request request = Request::from(question);
  const auto own = followed_by(question.with_root(question.query.puppet_arguments), request.arguments);
  request.arguments = followed_by(state_flags(state_folder, own), own);
  return request;
}

os::Command Oracle::command(const std::vector<std::string>& words, const std::string& working_directory,
                            const Variables& variables) const {
  constexpr std::size_t room_for_messages = 1U << 16U;
  os::Command command{.timeout = options_.timeout, .error_tail_size = room_for_messages};
  if (installation_) {
    command.arguments = followed_by(installation_->sandbox(workspace_.path(), working_directory, variables), words);
    return command;
  }
  command.arguments = words;
  command.working_directory = working_directory;
  command.environment = variables;
  // The user's Puppet may need the user's variables to start. The driver drops them before each lookup.
  command.environment.erase("PATH");
  command.environment.erase("HOME");
  return command;
}

}  // namespace hierax::harness
