// Manifests in memory, with a flat hash in place of Hiera.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "manifests/code.h"
#include "manifests/evaluation.h"
#include "ruby/inspect.h"
#include "support/file_system/memory.h"
#include "support/text.h"

namespace hierax::manifests {

using Texts = std::vector<std::string>;

/// The function `u()` is written in Ruby, so its value is unknown. The key "var_NAME" gives that variable's value.
struct SampleSite : Variables, Hiera {
  std::shared_ptr<MemoryFiles> files = MemoryFiles::with({{"/env/modules/util/lib/puppet/functions/u.rb", "rand"}});
  CodeOptions options{.manifest = "/env/manifests", .modulepath = {"/env/modules"}, .environment = "/env"};
  Hash data;
  Hash facts{{"os", Hash{{"family", "Debian"}, {"name", "Debian"}, {"release", Hash{{"major", "12"}}}}}};
  Hash settings;
  Hash classes;
  bool has_all_facts = true;
  std::unique_ptr<Code> code;

  void add(std::string_view path, std::string text) const {
    files->write(fmt::format("/env/modules/{}", path), std::move(text));
  }

  const Code& load(std::string site_pp) {
    files->write("/env/manifests/site.pp", std::move(site_pp));
    code = std::make_unique<Code>(files, options);
    return *code;
  }

  Evaluation run(std::string site_pp) {
    return evaluate(load(std::move(site_pp)), {"web01.example.com", *this, classes, has_all_facts}, *this);
  }

  std::optional<Value> find(std::string_view name) const override {
    if (name == "facts") return facts;
    const Value* value = settings.contains(name) ? settings.find(name) : facts.find(name);
    return value != nullptr ? std::optional(*value) : std::nullopt;
  }

  HieraReply lookup(const HieraRequest& request) override {
    using Outcome = HieraReply::Outcome;
    if (request.key.starts_with("var_"))
      return {Outcome::found, request.variables.find(request.key.substr(4)).value_or("unset")};
    if (request.key == "broken") return {Outcome::error, {}, "bad data"};
    if (request.key.ends_with("unseen")) return {Outcome::unknown, {}, "an unseen level"};
    const Value* value = data.find(request.key);
    return value != nullptr ? HieraReply{Outcome::found, *value} : HieraReply();
  }
};

/// The text, with "?" after it unless it must happen.
inline std::string with_certainty(const std::string& text, Certainty certainty) {
  return certainty == Certainty::must ? text : text + "?";
}

inline Texts keys_of(const Evaluation& evaluation) {
  Texts keys;
  for (const LookupMade& lookup : evaluation.lookups)
    keys.push_back(with_certainty(lookup.key.to_string(), lookup.certainty));
  return keys;
}

inline Texts answers_of(const Evaluation& evaluation) {
  Texts answers;
  for (const LookupMade& lookup : evaluation.lookups) answers.push_back(ruby::to_s(lookup.reply.value));
  return answers;
}

inline Texts classes_of(const Evaluation& evaluation) {
  Texts names;
  for (const ClassDeclared& declared : evaluation.classes)
    names.push_back(with_certainty(declared.name, declared.certainty));
  return names;
}

inline Texts failures_of(const Evaluation& evaluation) {
  Texts messages;
  for (const Failure& failure : evaluation.failures)
    messages.push_back(with_certainty(failure.message, failure.certainty));
  return messages;
}

}  // namespace hierax::manifests
