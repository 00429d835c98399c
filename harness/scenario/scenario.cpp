#include "scenario/scenario.h"

#include <algorithm>
#include <array>
#include <bit>

#include "scenario/digest.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 8> default_flags{{
    {"--hiera_config", "<root>/hiera.yaml"},
    {"--facts", "<root>/facts.yaml"},
    {"--node", "web01.example.com"},
    {"--environmentpath", "<root>/environments"},
    {"--basemodulepath", "<root>/modules"},
    {"--codedir", "<root>"},
    {"--strict", "error"},
    {"--render-as", "json"},
}};

void add_words(Digest& digest, const std::vector<std::string>& words) {
  digest.add(std::to_string(words.size()));
  for (const std::string& word : words) digest.add(word);
}

void add_pairs(Digest& digest, const std::map<std::string, std::string>& pairs) {
  digest.add(std::to_string(pairs.size()));
  for (const auto& [name, text] : pairs) digest.add(name).add(text);
}

void add_value(Digest& digest, const Value& value) {
  digest.add(value.type_name());
  if (value.is_array()) {
    for (const Value& element : value.as_array()) add_value(digest, element);
  } else if (value.is_hash()) {
    for (const auto& [key, element] : value.as_hash()) add_value(digest.add("key").add(key.as_string()), element);
  } else if (value.is_string()) {
    digest.add(value.as_string());
  } else if (value.is_number()) {
    digest.add(value.is_float() ? fmt::format("{}", std::bit_cast<std::uint64_t>(value.as_float()))
                                : fmt::format("{}", value.as_integer()));
  }
  digest.add(value.is_truthy() ? "." : "!");
}

void add_entry(Digest& digest, const std::string& file, const TreeEntry& entry) {
  digest.add(file).add(std::to_string(static_cast<int>(entry.kind))).add(entry.content);
}

std::string digest_of_query(const ScenarioQuery& query, const std::string& digest_of_files) {
  Digest digest;
  digest.add(digest_of_files).add(form_names()[static_cast<std::size_t>(query.form)]).add(query.function);
  add_value(digest, query.function_arguments);
  add_words(digest, query.command_line());
  add_words(digest, query.puppet_arguments);
  add_pairs(digest, query.all_variables());
  add_pairs(digest, query.edits);
  return digest.short_hex();
}

// A key that went through a CI variable or another editor is still the same key.
std::string normalised_key(const std::string& key) {
  return replace_all(trim(key), "\r", "");
}

}  // namespace

const std::vector<std::string>& outcome_names() {
  static const std::vector<std::string> names{"found", "miss", "error", "crash", "timeout"};
  return names;
}

const std::string& to_string(Outcome outcome) {
  return outcome_names()[static_cast<std::size_t>(outcome)];
}

const std::vector<std::string>& form_names() {
  static const std::vector<std::string> names{"lookup", "call", "every_key", "compile"};
  return names;
}

bool has_flag(const std::vector<std::string>& arguments, std::string_view flag) {
  return std::ranges::any_of(arguments,
                             [&](std::string_view argument) { return argument.substr(0, argument.find('=')) == flag; });
}

ScenarioQuery ScenarioQuery::for_key(const std::string& key, const std::string& quoted_key) const {
  ScenarioQuery single = *this;
  single.form = Form::lookup;
  single.name += ' ' + key;
  single.arguments.insert(single.arguments.end(), {"--", quoted_key});
  return single;
}

std::vector<std::string> ScenarioQuery::command_line() const {
  std::vector<std::string> words;
  for (const auto& [flag, value] : default_flags) {
    if (has_flag(arguments, flag) || has_flag(without, flag)) continue;
    words.emplace_back(flag);
    words.emplace_back(value);
  }
  words.insert(words.end(), arguments.begin(), arguments.end());
  return words;
}

Variables ScenarioQuery::all_variables() const {
  Variables variables = environment;
  variables.insert({{"HOME", "/nonexistent"}, {"LANG", "C.UTF-8"}, {"PATH", "/usr/bin:/bin"}});
  return variables;
}

bool ScenarioQuery::explains() const {
  return std::ranges::any_of(arguments, [](const std::string& argument) { return argument.starts_with("--explain"); });
}

std::string ScenarioQuery::render_format() const {
  constexpr std::string_view flag = "--render-as";
  std::string format = !has_flag(without, flag) ? "json" : explains() ? "s" : "yaml";
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    if (arguments[index] == flag && index + 1 < arguments.size()) format = arguments[index + 1];
    if (arguments[index].starts_with(fmt::format("{}=", flag))) format = arguments[index].substr(flag.size() + 1);
  }
  return ascii_lower(format);
}

Scenario::Scenario(std::string scenario_name, FileTree tree, std::set<std::string> from_folder)
    : name(std::move(scenario_name)), tree_(std::move(tree)), from_folder_(std::move(from_folder)), keyring_(tree_) {
  Digest digest;
  for (const auto& [file, entry] : tree_) {
    const auto mentions = [&entry](std::string_view text) { return entry.content.find(text) != std::string::npos; };
    if (!is_optional_key(file)) add_entry(digest, file, entry);
    holds_ciphertext_ = holds_ciphertext_ || mentions("ENC[");
    mentions_sensitive_ = mentions_sensitive_ || mentions("Sensitive");
  }
  tree_digest_ = digest.hex();
}

bool Scenario::is_optional_key(const std::string& file) const {
  if (from_folder_.empty()) return false;
  const std::string real = follow_links(tree_, file).path.value_or(file);
  return keyring_.is_key_path(real) && (from_folder_.contains(real) || !tree_.contains(real));
}

Inspection Scenario::inspect(const Dependencies& wanted) const {
  return harness::inspect(tree_, wanted, [this](const std::string& file) { return is_optional_key(file); });
}

std::string Scenario::digest_of_files(const std::optional<Dependencies>& dependencies) const {
  return dependencies ? inspect(*dependencies).digest : tree_digest_;
}

std::string Scenario::digest(const ScenarioQuery& query, const std::optional<Dependencies>& dependencies) const {
  return digest_of_query(query, digest_of_files(dependencies));
}

std::string Scenario::secret_key(const ScenarioQuery& query, const std::optional<Dependencies>& dependencies) const {
  std::string key = keyring_.private_keys().empty() ? digest_of_files(dependencies) : "";
  for (const auto& [file, text] : keyring_.private_keys()) key += normalised_key(text);
  for (const auto& [variable, text] : query.environment) key += text;
  return key;
}

std::set<std::string> Scenario::key_fingerprints() const {
  std::set<std::string> fingerprints;
  for (const auto& [file, text] : keyring_.private_keys()) {
    if (file.starts_with('/') || is_optional_key(file))
      fingerprints.insert(Digest().add(normalised_key(text)).short_hex());
  }
  return fingerprints;
}

std::string Scenario::format_1_digest(const ScenarioQuery& query) const {
  if (std::ranges::none_of(from_folder_, [this](const std::string& file) { return keyring_.is_key_path(file); })) {
    return digest(query);
  }
  Digest files;
  for (const auto& [file, entry] : tree_) add_entry(files, file, entry);
  return digest_of_query(query, files.hex());
}

std::string Scenario::format_1_secret_key(const ScenarioQuery& query) const {
  std::string key;
  for (const auto& [file, entry] : tree_) {
    if (holds_private_key(entry.content)) key += entry.content;
  }
  for (const auto& [variable, text] : query.environment) key += text;
  return key;
}

}  // namespace hierax::harness
