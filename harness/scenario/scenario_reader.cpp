#include <algorithm>
#include <filesystem>
#include <unordered_set>

#include "scenario/digest.h"
#include "scenario/document.h"
#include "scenario/scenario.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

std::vector<std::string> optional_texts(const Document& parent, std::string_view name) {
  const Document* field = parent.find(name);
  return field != nullptr ? field->texts() : std::vector<std::string>{};
}

std::map<std::string, std::string> optional_pairs(const Document& parent, std::string_view name) {
  std::map<std::string, std::string> pairs;
  if (const Document* mapping = parent.find(name)) {
    for (const Document& field : mapping->fields()) pairs[field.name()] = field.text();
  }
  return pairs;
}

void check_tree_path(const Document& place, std::string_view path) {
  if (!is_tree_path(path)) place.fail(fmt::format("'{}' must be a relative path without '.' or '..' parts", path));
}

TreeEntry read_entry(const Document& file) {
  if (file.is_text()) return {TreeEntry::Kind::file, file.text()};
  file.allow_only({"base64", "link", "folder"});
  if (file.fields().size() != 1) file.fail("a file is text, or has one of base64, link and folder");
  if (const Document* link = file.find("link")) return {TreeEntry::Kind::link, link->text()};
  if (file.find("folder") != nullptr) return {TreeEntry::Kind::folder, ""};
  std::optional<std::string> bytes = from_base64(file.at("base64").text());
  if (!bytes) file.fail("this is not Base64");
  return {TreeEntry::Kind::file, std::move(*bytes)};
}

// Writing below a link could reach any file on the machine.
void check_parents_are_folders(const Document& place, const FileTree& tree, const std::string& path) {
  for (std::size_t slash = path.find('/'); slash != std::string::npos; slash = path.find('/', slash + 1)) {
    const auto parent = tree.find(path.substr(0, slash));
    if (parent != tree.end() && parent->second.kind != TreeEntry::Kind::folder) {
      place.fail(fmt::format("'{}' lies below '{}', which is not a folder", path, parent->first));
    }
  }
}

FileTree read_folder(const Document& document, const std::vector<std::string>& skipped) {
  const Document* folder = document.find("tree");
  if (folder == nullptr) {
    if (const Document* only = document.find("only")) only->fail("'only' needs 'tree'");
    return {};
  }
  const std::vector<std::string> only = optional_texts(document, "only");
  for (const std::string& path : only) check_tree_path(document.at("only"), path);
  const std::filesystem::path root = std::filesystem::path(document.position().path).parent_path() / folder->text();
  const auto is_present = [&](const std::string& path) {
    std::error_code ignored;
    return std::filesystem::exists(std::filesystem::symlink_status(root / path, ignored));
  };
  try {
    std::vector<std::string> present;
    std::ranges::copy_if(only, std::back_inserter(present), is_present);
    if (present.size() == only.size() || present.empty()) return read_tree(root, only, skipped);
    // Only the eyaml keys may be absent from a checkout. Reading any other absent path fails, as it should.
    FileTree tree = read_tree(root, present, skipped);
    FileTree with_configs = tree;
    if (const Document* files = document.find("files")) {
      for (const Document& file : files->fields()) {
        if (file.is_text()) with_configs[file.name()] = read_entry(file);
      }
    }
    const Keyring keyring(with_configs);
    for (const std::string& path : only) {
      if (!is_present(path) && !keyring.leads_to_key(path)) return read_tree(root, only, skipped);
    }
    return tree;
  } catch (IoError& error) {
    folder->fail(error.what());
  }
}

Scenario read_files(const Document& document, const std::string& name, const std::vector<std::string>& skipped) {
  FileTree tree = read_folder(document, skipped);
  std::set<std::string> from_folder;
  for (const auto& [path, entry] : tree) from_folder.insert(from_folder.end(), path);
  std::vector<std::string> absent;
  if (const Document* files = document.find("files")) {
    for (const Document& file : files->fields()) {
      check_tree_path(file, file.name());
      from_folder.erase(file.name());
      if (file.is_null()) {
        absent.push_back(file.name());
      } else {
        tree[file.name()] = read_entry(file);
      }
    }
    for (const auto& [path, entry] : tree) check_parents_are_folders(*files, tree, path);
  }
  add_default_files(tree);
  for (const std::string& path : absent) tree.erase(path);
  return {name, std::move(tree), std::move(from_folder)};
}

Outcome read_outcome(const Document& field) {
  return static_cast<Outcome>(field.choice({"found", "miss", "error"}));
}

Pin read_pin(const Document* fields, Outcome outcome) {
  Pin pin{.outcome = outcome};
  if (fields == nullptr) return pin;
  if (const Document* output = fields->find("output")) pin.output = output->text();
  if (const Document* part = fields->find("contains")) pin.contains = part->text();
  if (const Document* status = fields->find("status")) pin.status = static_cast<int>(status->choice({"0", "1", "2"}));
  return pin;
}

void read_deviation(const Document& fields, ScenarioQuery& query) {
  const Document* ours = fields.find("ours");
  const Document* puppet = fields.find("puppet");
  const bool needs_slug = ours != nullptr && query.deviation.empty();
  if (needs_slug || fields.find("deviation") != nullptr) query.deviation = fields.at("deviation").text();
  if (ours == nullptr && puppet == nullptr) return;
  fields.at("ours").allow_only({"outcome", "output", "contains", "status", "needs"});
  if (const Document* needs = ours->find("needs")) query.needs = needs->texts();
  if (puppet != nullptr) puppet->allow_only({"output", "contains", "status"});
  query.ours = read_pin(ours, read_outcome(ours->at("outcome")));
  query.puppet = read_pin(puppet, query.expect);
  for (const auto& [side, pin] : {std::pair{"ours", *query.ours}, std::pair{"puppet", *query.puppet}}) {
    if (pin.outcome == Outcome::found && !pin.output && !pin.contains) {
      fields.fail(fmt::format("a deviation pins each value that is found: give '{}' an 'output' or 'contains'", side));
    }
  }
}

// Every entry is read, so that a mistake in one shows whichever oracle is in hand.
void read_oracles(const Document& fields, const std::optional<std::string>& oracle, ScenarioQuery& query) {
  if (oracle) query.has_expect = false;
  const Document* entries = fields.find("oracles");
  if (entries == nullptr) return;
  const ScenarioQuery of_reference = query;
  for (const Document& entry : entries->fields()) {
    if (const Document* reason = entry.find("no_answer")) {
      entry.allow_only({"no_answer"});
      if (trim(reason->text()).empty()) reason->fail("say why this oracle gives no answer");
      if (entry.name() == oracle) query.no_answer = reason->text();
      continue;
    }
    entry.allow_only({"expect", "deviation", "puppet", "ours"});
    ScenarioQuery own = of_reference;
    own.expect = read_outcome(entry.at("expect"));
    own.has_expect = own.is_for_one_oracle = true;
    own.deviation.clear();
    own.puppet = own.ours = std::nullopt;
    read_deviation(entry, own);
    if (entry.name() == oracle) query = std::move(own);
  }
}

void read_call(const Document& fields, ScenarioQuery& query) {
  query.form = Form::call;
  query.function = fields.at("call").text();
  const Document& with = fields.at("with");
  fields.at("call").choice({"lookup", "dig", "get", "getvar", "string"});
  if (query.function.starts_with("get")) {
    with.allow_only({"navigation", "default_value", "block"});
    with.at("navigation").text();
  } else {
    with.allow_only({"name", "value_type", "merge", "default_value", "default_values_hash", "override", "block",
                     "steps", "format"});
    with.at("name");
    if (query.function == "dig") with.at("steps").items();
  }
  query.function_arguments = with.to_value();
}

void read_compile(const Document& fields, ScenarioQuery& query) {
  query.form = Form::compile;
  const std::string& code = fields.at("compile").text();
  if (code != "true") query.edits["environments/production/manifests/site.pp"] = code;
  if (const Document* unknowns = fields.find("unknowns")) query.has_unknowns = unknowns->choice({"false", "true"}) == 1;
}

// `shared` has what the scenario gives to all of its queries.
ScenarioQuery read_query(const Document& fields, const ScenarioQuery& shared, const FileTree& tree,
                         const ScenarioReading& reading) {
  fields.allow_only({"name", "args", "expect", "env", "without", "puppet_args", "call", "with", "every_key", "failing",
                     "edit", "compile", "unknowns", "run_backends", "deviation", "puppet", "ours", "oracles"});
  const bool has_expect = reading.needs_expect || fields.find("expect") != nullptr;
  ScenarioQuery query{.name = fields.at("name").text(),
                      .line = fields.position().line,
                      .arguments = shared.arguments,
                      .without = optional_texts(fields, "without"),
                      .puppet_arguments = optional_texts(fields, "puppet_args"),
                      .environment = optional_pairs(fields, "env"),
                      .edits = optional_pairs(fields, "edit"),
                      .expect = has_expect ? read_outcome(fields.at("expect")) : Outcome::found,
                      .has_expect = has_expect,
                      .failing_keys = optional_texts(fields, "failing"),
                      .deviation = shared.deviation};
  if (const Document* runs = fields.find("run_backends")) query.runs_backends = runs->choice({"false", "true"}) == 1;
  const bool calls = fields.find("call") != nullptr || fields.find("with") != nullptr;
  const bool asks_all = fields.find("every_key") != nullptr;
  const bool compiles = fields.find("compile") != nullptr;
  if (int{calls} + int{asks_all} + int{compiles} + int{!query.edits.empty()} > 1) {
    fields.fail("a query takes only one of call, every_key, compile and edit");
  }
  if (compiles || fields.find("unknowns") != nullptr) read_compile(fields, query);
  if (!asks_all && fields.find("failing") != nullptr) fields.at("failing").fail("'failing' needs 'every_key'");
  for (const auto& [variable, text] : query.environment) {
    if (variable.empty() || variable.find('=') != std::string::npos) {
      fields.at("env").fail(fmt::format("'{}' cannot be the name of an environment variable", variable));
    }
  }
  for (std::string& word : calls || asks_all || compiles ? optional_texts(fields, "args") : fields.at("args").texts()) {
    query.arguments.push_back(std::move(word));
  }
  for (const auto& [path, text] : query.edits) {
    check_tree_path(fields, path);
    check_parents_are_folders(fields, tree, path);
    if (tree.contains(path) && tree.at(path).kind != TreeEntry::Kind::file) fields.fail("only a file can be edited");
  }
  if (calls) read_call(fields, query);
  read_deviation(fields, query);
  read_oracles(fields, reading.oracle, query);
  return query;
}

std::vector<ScenarioQuery> for_each_node(const Document& folder, const ScenarioQuery& pattern, const FileTree& tree) {
  std::vector<ScenarioQuery> queries;
  for (const auto& [name, entry] : tree) {
    const std::filesystem::path file(name);
    const bool holds_facts = file.extension() == ".yaml" || file.extension() == ".yml" || file.extension() == ".json";
    if (!holds_facts || file.parent_path() / "" != std::filesystem::path(folder.text()) / "") continue;
    ScenarioQuery& query = queries.emplace_back(pattern);
    query.form = Form::every_key;
    query.node = file.stem();
    query.name += '/' + query.node;
    query.arguments.insert(query.arguments.end(),
                           {"--node", file.stem(), "--facts", fmt::format("{}/{}", root_token, name)});
  }
  if (queries.empty()) folder.fail(fmt::format("the tree has no facts files in '{}'", folder.text()));
  return queries;
}

}  // namespace

Scenario parse_scenario(std::string_view text, const std::string& name, const std::string& path,
                        const ScenarioReading& reading) {
  const Document document = Document::read_versioned(
      text, path, {"format", "about", "files", "tree", "only", "args", "deviation", "queries"});
  Scenario scenario = read_files(document, name, reading.skipped);
  scenario.path = path;
  scenario.about = trim(document.at("about").text());

  ScenarioQuery shared{.arguments = optional_texts(document, "args")};
  if (const Document* slug = document.find("deviation")) shared.deviation = slug->text();
  std::unordered_set<std::string> names;
  for (const Document& fields : document.at("queries").items()) {
    const ScenarioQuery read = read_query(fields, shared, scenario.tree(), reading);
    const Document* nodes = fields.find("every_key");
    for (ScenarioQuery& query : nodes != nullptr ? for_each_node(*nodes, read, scenario.tree()) : std::vector{read}) {
      if (!names.insert(query.name).second) fields.fail(fmt::format("two queries are named '{}'", query.name));
      scenario.queries.push_back(std::move(query));
    }
  }
  if (scenario.queries.empty()) document.at("queries").fail("a scenario needs at least one query");
  return scenario;
}

}  // namespace hierax::harness
