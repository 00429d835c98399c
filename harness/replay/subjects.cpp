#include "replay/subjects.h"

#include <filesystem>

#include "exchange/program.h"
#include "exchange/protocol.h"
#include "golden/json.h"
#include "golden/typed_json.h"
#include "hierax/render.h"
#include "replay/plain_data.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

// A query has a fixed PATH, which must also lead to the programs that it needs.
void add_needed_programs(const ScenarioQuery& query, Variables& environment) {
  for (const std::string& name : query.needs) {
    if (const std::optional<std::string> program = os::find_program(name)) {
      const std::string folder = std::filesystem::absolute(*program).parent_path();
      std::string& path = environment.emplace("PATH", query.all_variables().at("PATH")).first->second;
      path = fmt::format("{}:{}", folder, path);
    }
  }
}

class ProgramSubject : public Implementation {
 public:
  ProgramSubject(std::vector<std::string> command, std::chrono::seconds timeout)
      : command_(std::move(command)), timeout_(timeout) {}

  Answer ask(const Question& question) override { return ask(question, {}); }

  Answer ask(const Question& question, const std::vector<std::string>& flags) {
    constexpr std::size_t most_output = 256U << 20U;
    os::Command command{.arguments = command_,
                        .working_directory = question.root,
                        .environment = question.with_root(question.query.environment),
                        .timeout = timeout_,
                        .output_limit = most_output};
    command.environment.emplace("LANG", "C.UTF-8");
    add_needed_programs(question.query, command.environment);
    command.arguments.insert(command.arguments.end(), flags.begin(), flags.end());
    for (std::string& word : question.command_line()) command.arguments.push_back(std::move(word));
    return answer_from_run(os::run_process(command), question);
  }

 private:
  std::vector<std::string> command_;
  std::chrono::seconds timeout_;
};

class OurSubject : public Implementation {
 public:
  OurSubject(const std::string& conform_program, bool share_sites, std::chrono::seconds timeout, Runtime runtime)
      : flags_(runtime == Runtime::mri ? std::vector<std::string>() : std::vector<std::string>{"--runtime", "jruby"}),
        worker_("the resolver", {.arguments = {conform_program, "worker", share_sites ? "shared" : "fresh"}}, timeout),
        program_(with_flags({std::filesystem::path(conform_program).replace_filename("hierax"), "lookup"}, 2),
                 timeout) {}

  Answer ask(const Question& question) override {
    if (question.query.runs_backends) return program_.ask(question, {"--run-backends", "--backend-timeout", "60"});
    if (question.query.ours && question.query.ours->status) return program_.ask(question);
    Request request = Request::from(question);
    request.arguments = with_flags(std::move(request.arguments), 0);
    add_needed_programs(question.query, request.environment);
    return answer_from_json(worker_.exchange(request.to_json()));
  }

 private:
  std::vector<std::string> with_flags(std::vector<std::string> words, std::ptrdiff_t place) const {
    words.insert(words.begin() + place, flags_.begin(), flags_.end());
    return words;
  }

  std::vector<std::string> flags_;
  Server worker_;
  ProgramSubject program_;
};

bool prints_as(const Value& typed, const Value& printed) {
  try {
    return to_json(parse_json(render(plain_data(typed), RenderFormat::json))) == to_json(printed);
  } catch (const RenderError&) {
    return false;  // JSON has no form for the value
  }
}

}  // namespace

std::unique_ptr<Implementation> program_subject(std::vector<std::string> command, std::chrono::seconds timeout) {
  return std::make_unique<ProgramSubject>(std::move(command), timeout);
}

std::unique_ptr<Implementation> our_subject(const std::string& conform_program, bool share_sites,
                                            std::chrono::seconds timeout, Runtime runtime) {
  return std::make_unique<OurSubject>(conform_program, share_sites, timeout, runtime);
}

void align_json_output(const Answer& puppet, Answer& given) {
  if (!given.output || puppet.outcome != Outcome::found || puppet.output == given.output) return;
  try {
    const Value printed = parse_json(*given.output);
    if (!puppet.output) {
      given.value = prints_as(*puppet.value, printed) ? *puppet.value : to_typed_json(printed);
    } else if (!puppet.concealed && to_json(printed) == to_json(parse_json(*puppet.output))) {
      given.output = puppet.output;
    }
  } catch (const ArgumentError&) {
    return;  // it is not JSON, and so is judged as the text that it is
  }
}

}  // namespace hierax::harness
