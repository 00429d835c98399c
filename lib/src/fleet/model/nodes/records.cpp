#include "fleet/model/nodes/records.h"

#include <algorithm>
#include <initializer_list>
#include <set>

#include "fleet/model/nodes/stand_in_node.h"
#include "lookup/key.h"
#include "support/text.h"

namespace hierax::fleet {
namespace {

using FieldNames = std::initializer_list<std::string_view>;

const Value* field_of(const Hash& record, std::string_view name, Value::Kind kind) {
  const Value* member = record.find(name);
  return member != nullptr && member->kind() == kind ? member : nullptr;
}

std::string text_field(const Hash& record, std::string_view name) {
  const Value* text = field_of(record, name, Value::Kind::string);
  return text != nullptr ? text->as_string() : "";
}

const Hash* hash_field(const Hash& record, std::string_view name) {
  const Value* hash = field_of(record, name, Value::Kind::hash);
  return hash != nullptr ? &hash->as_hash() : nullptr;
}

bool has_any(const Hash& record, FieldNames names) {
  return std::ranges::any_of(names, [&](std::string_view name) { return record.contains(name); });
}

bool has_all(const Hash& record, FieldNames names) {
  return std::ranges::all_of(names, [&](std::string_view name) { return record.contains(name); });
}

bool has_only(const Hash& record, FieldNames names) {
  return std::ranges::all_of(record, [&](const Hash::Entry& entry) {
    return entry.key.is_string() && std::ranges::find(names, entry.key.as_string()) != names.end();
  });
}

/// A field such as "facts.os.family", which PuppetDB gives for `inventory[certname, facts.os.family]`.
bool is_projected(const Hash::Entry& field) {
  return field.key.is_string() &&
         (field.key.as_string().starts_with("facts.") || field.key.as_string().starts_with("trusted."));
}

/// What `puppet facts find` prints, and onceover keeps as a factset.
bool wraps_values(const Hash& record) {
  return hash_field(record, "values") != nullptr &&
         (record.contains("name") ||
          has_only(record, {"values", "timestamp", "expiration", "trusted", "trusted_external"}));
}

bool is_error_body(const Hash& record) {
  const bool says_error = has_any(record, {"error", "errors", "issue_kind", "msg"}) ||
                          (record.contains("message") && has_any(record, {"status", "code"}));
  return says_error && has_only(record, {"error", "errors", "issue_kind", "msg", "message", "kind", "details", "status",
                                         "code", "url", "servlet", "stacktrace"});
}

/// What people save by mistake in place of facts, or "".
std::string_view other_content(const Hash& record) {
  if (is_error_body(record)) return "a server's error message";
  if (has_any(record, {"certname", "name"}) && has_all(record, {"resources", "edges"})) return "a catalog";
  if (has_any(record, {"certname", "host"}) &&
      has_any(record, {"resource_statuses", "resource_events", "report_format"}))
    return "a report";
  if (has_all(record, {"certname", "path", "value"})) return "rows of PuppetDB's fact-contents";
  if (has_all(record, {"certname", "type", "title"})) return "rows of PuppetDB's resources";
  if (record.contains("certname") && has_any(record, {"facts_environment", "facts_timestamp", "catalog_timestamp"}))
    return "rows of PuppetDB's nodes";
  const bool is_classified = hash_field(record, "parameters") != nullptr && has_any(record, {"classes", "name"}) &&
                             has_only(record, {"classes", "parameters", "environment", "name", "groups"});
  return is_classified ? "a classifier's output" : "";
}

void add_fact_row(Hash& facts, const Value& row, const std::string& path) {
  if (!row.is_hash() || text_field(row.as_hash(), "name").empty() || !row.as_hash().contains("value"))
    throw FactsError("a fact in PuppetDB's form needs a 'name' and a 'value'", {path, row.line()});
  facts.set(*row.as_hash().find("name"), *row.as_hash().find("value"));
}

Hash unwrapped_facts(const Hash& facts, const std::string& path) {
  const Value* rows = field_of(facts, "data", Value::Kind::array);
  if (rows == nullptr || !has_only(facts, {"data", "href"})) return facts;
  Hash unwrapped;
  for (const Value& row : rows->as_array()) add_fact_row(unwrapped, row, path);
  return unwrapped;
}

/// The record with each dotted field turned into nested hashes. An index, as in `a[0]`, becomes the key 0.
Hash with_projections_nested(const Hash& record, const std::string& path) {
  Hash nested = record;
  for (const Hash::Entry& field : record) {
    // PuppetDB gives null for a fact that the node lacks.
    if (!is_projected(field) || field.value.is_undef()) continue;
    const std::string name = replace_all(replace_all(field.key.as_string(), "[", "."), "]", "");
    if (!lookup::split_key(name))
      throw FactsError(fmt::format("the field '{}' is not a dotted name", one_line(name)), {path, field.key.line()});
    nested = laid_over(nested, nested_under_name(name, field.value));
  }
  return nested;
}

/// onceover lets a factset give the certificate's extensions alone, under the name `trusted`.
Hash as_trusted(const Hash& given) {
  const bool is_whole = has_any(given, {"authenticated", "certname", "domain", "extensions", "external", "hostname"});
  return is_whole || given.empty() ? given : Hash{{"extensions", given}};
}

/// PuppetDB stores $trusted among the facts, and its inventory also has it beside them.
void add_trusted(Node& node, const Hash& record) {
  for (const Hash* holder : {static_cast<const Hash*>(&node.facts), &record}) {
    const Hash* given = hash_field(*holder, "trusted");
    for (const auto& [name, value] : given != nullptr ? as_trusted(*given) : Hash()) node.trusted.set(name, value);
  }
  if (const Hash* external = hash_field(record, "trusted_external")) node.trusted.set("external", *external);
}

void add_record(LoadedNode& loaded, const Value& value, const std::string& path) {
  Node& node = loaded.node;
  const std::optional<RecordHead> head = head_of(value, {path, value.line()});
  const Hash record = head ? with_projections_nested(value.as_hash(), path) : value.as_hash();
  loaded.has_partial_facts = loaded.has_partial_facts && head && !head->shows_all_facts;
  if (!head) {
    node.facts = record;
  } else if (head->is_row) {
    add_fact_row(node.facts, value, path);
  } else if (wraps_values(record)) {
    node.facts = *hash_field(record, "values");
  } else if (const Hash* facts = hash_field(record, "facts")) {
    node.facts = unwrapped_facts(*facts, path);
  }
  if (std::string environment = text_field(record, "environment"); head && !environment.empty())
    node.environment = std::move(environment);
  add_trusted(node, record);
}

Array records_of_one_node(const Value& document, const std::string& path) {
  if (document.is_hash()) return {document};
  if (!document.is_array() || document.as_array().empty())
    throw FactsError("the file does not hold a hash of facts", {path});
  std::set<std::string> names;
  for (const Value& record : document.as_array()) {
    const Position position{path, record.line()};
    std::optional<RecordHead> head = head_of(record, position);
    if (!head) head = head_of_entry(record, position);
    if (!names.insert(head->node).second && !head->is_row)
      throw FactsError(fmt::format("the node '{}' is in the file twice", one_line(head->node)), position);
  }
  if (names.size() > 1)
    throw FactsError(fmt::format("the file holds {} nodes", names.size()), {path}, {.remedy = Remedy::give_as_nodes});
  return document.as_array();
}

}  // namespace

std::optional<RecordHead> head_of(const Value& record, const Position& position) {
  if (!record.is_hash()) return std::nullopt;
  const Hash& fields = record.as_hash();
  if (wraps_values(fields)) return RecordHead{text_field(fields, "name")};
  std::string certname = text_field(fields, "certname");
  if (hash_field(fields, "facts") != nullptr) return RecordHead{std::move(certname)};
  if (const std::string_view content = other_content(fields); !content.empty())
    throw FactsError(fmt::format("the file holds {}, not a node's facts", content), position);
  // Every agent sends `clientcert`, so rows without it were picked out by a query.
  if (has_all(fields, {"name", "value"}))
    return RecordHead{std::move(certname), true, text_field(fields, "name") == "clientcert"};
  const bool is_projection = std::ranges::any_of(fields, is_projected) ||
                             (has_all(fields, {"certname", "trusted"}) &&
                              has_only(fields, {"certname", "trusted", "environment", "timestamp"}));
  return is_projection ? std::optional(RecordHead{std::move(certname), false, false}) : std::nullopt;
}

RecordHead head_of_entry(const Value& entry, const Position& position) {
  std::optional<RecordHead> head = head_of(entry, position);
  if (head && !head->node.empty()) return std::move(*head);
  const bool is_named = entry.is_hash() && !text_field(entry.as_hash(), "certname").empty();
  throw FactsError(is_named ? "an entry of a PuppetDB export has no facts; query inventory, factsets or facts"
                            : "an entry of a PuppetDB export needs a 'certname'",
                   position);
}

std::string name_in(const Value& document, const std::string& path) {
  const Value first = records_of_one_node(document, path).front();
  const std::optional<RecordHead> head = head_of(first, {path, first.line()});
  return head ? head->node : text_field(first.as_hash(), "clientcert");
}

LoadedNode node_in(const Value& document, const std::string& name, const std::string& path) {
  LoadedNode loaded{.node = {.name = name}, .has_partial_facts = true};
  for (const Value& record : records_of_one_node(document, path)) add_record(loaded, record, path);
  // An agent always sends this fact, but `puppet facts show` and facter leave it out.
  if (!loaded.node.facts.contains("clientcert")) {
    const std::string certname = text_field(loaded.node.trusted, "certname");
    loaded.node.facts.set("clientcert", certname.empty() ? name : certname);
  }
  return loaded;
}

}  // namespace hierax::fleet
