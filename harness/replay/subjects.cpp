#include "replay/subjects.h"

#include <filesystem>

#include "exchange/program.h"
#include "exchange/protocol.h"
#include "golden/json.h"
#include "golden/typed_json.h"

namespace hierax::harness {
namespace {

class ProgramSubject : public Implementation {
 public:
  ProgramSubject(std::vector<std::string> command, std::chrono::seconds timeout)
      : command_(std::move(command)), timeout_(timeout) {}

  Answer ask(const Question& question) override {
    constexpr std::size_t most_output = 256U << 20U;
    os::Command command{.arguments = command_,
                        .working_directory = question.root,
                        .environment = question.with_root(question.query.environment),
                        .timeout = timeout_,
                        .output_limit = most_output};
    command.environment.emplace("LANG", "C.UTF-8");
    for (std::string& word : question.command_line()) command.arguments.push_back(std::move(word));
    return answer_from_run(os::run_process(command), question);
  }

 private:
  std::vector<std::string> command_;
  std::chrono::seconds timeout_;
};

class OurSubject : public Implementation {
 public:
  OurSubject(const std::string& conform_program, bool share_sites, std::chrono::seconds timeout)
      : worker_("the resolver", {.arguments = {conform_program, "worker", share_sites ? "shared" : "fresh"}}, timeout),
        program_({std::filesystem::path(conform_program).replace_filename("hierax"), "lookup"}, timeout) {}

  Answer ask(const Question& question) override {
    if (question.query.ours && question.query.ours->status) return program_.ask(question);
    return answer_from_json(worker_.exchange(Request::from(question).to_json()));
  }

 private:
  Server worker_;
  ProgramSubject program_;
};

// What `--render-as json` keeps of a typed value.
Value as_printed(const Value& typed) {
  if (typed.is_array()) {
    Array elements;
    for (const Value& element : typed.as_array()) elements.push_back(as_printed(element));
    return elements;
  }
  if (!typed.is_hash()) return typed;
  const Hash& fields = typed.as_hash();
  if (fields.contains("$sensitive")) return "Sensitive [value redacted]";
  if (const Value* digits = fields.find("$integer")) return Value::integer_from_decimal(digits->as_string());
  if (const Value* name = fields.find("$symbol")) return *name;
  if (const Value* type_and_text = fields.find("$rich")) return type_and_text->as_array().at(1);
  Hash entries;
  if (const Value* pairs = fields.find("$hash")) {
    for (const Value& pair : pairs->as_array()) {
      const Value key = as_printed(pair.as_array().at(0));
      entries.set(key.is_string() ? key : Value(to_json(key)), as_printed(pair.as_array().at(1)));
    }
  } else {
    for (const auto& [key, value] : fields) entries.set(key, as_printed(value));
  }
  return entries;
}

}  // namespace

std::unique_ptr<Implementation> program_subject(std::vector<std::string> command, std::chrono::seconds timeout) {
  return std::make_unique<ProgramSubject>(std::move(command), timeout);
}

std::unique_ptr<Implementation> our_subject(const std::string& conform_program, bool share_sites,
                                            std::chrono::seconds timeout) {
  return std::make_unique<OurSubject>(conform_program, share_sites, timeout);
}

void align_json_output(const Answer& puppet, Answer& given) {
  if (!given.output || puppet.outcome != Outcome::found || puppet.output == given.output) return;
  try {
    const Value printed = parse_json(*given.output);
    if (!puppet.output) {
      given.value = to_json(printed) == to_json(as_printed(*puppet.value)) ? *puppet.value : to_typed_json(printed);
    } else if (!puppet.concealed && to_json(printed) == to_json(parse_json(*puppet.output))) {
      given.output = puppet.output;
    }
  } catch (const ArgumentError&) {
    return;  // it is not JSON, and so is judged as the text that it is
  }
}

}  // namespace hierax::harness
