#include "scenario/scenario_editor.h"

#include <yaml-cpp/yaml.h>

#include <algorithm>

#include "scenario/document.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

std::vector<std::string> yaml_strings(const std::vector<std::string>& texts) {
  std::vector<std::string> quoted;
  for (const std::string& text : texts) {
    YAML::Emitter emitter;
    emitter << YAML::DoubleQuoted << text;
    quoted.emplace_back(emitter.c_str());
  }
  return quoted;
}

class ScenarioEditor {
 public:
  explicit ScenarioEditor(const std::string& text) : text_(text) {
    line_starts_.push_back(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    for (std::size_t at = text.find_first_of("\r\n"); at != std::string::npos; at = text.find_first_of("\r\n", at)) {
      line_end_ = text.substr(at, text.compare(at, 2, "\r\n") == 0 ? 2 : 1);
      at += line_end_.size();
      line_starts_.push_back(at);
    }
  }

  void set_outcome(const Document& query, const std::string& outcome) {
    const Document* expect = query.find("expect");
    if (expect == nullptr) return add_field(query, "expect: " + outcome);
    const std::size_t start = text_.find(expect->text(), offset_of(expect->start()));
    edits_.push_back({std::min(start, text_.size()), expect->text().size(), outcome});
  }

  void add_failing_keys(const Document& query, const std::vector<std::string>& keys) {
    const std::vector<std::string> quoted = yaml_strings(keys);
    const Document* list = query.find("failing");
    if (list == nullptr) return add_field(query, fmt::format("failing: [{}]", join(quoted, ", ")));
    if (list->is_flow()) {
      edits_.push_back({offset_of(list->start()) + 1, 0, join(quoted, ", ") + (list->items().empty() ? "" : ", ")});
      return;
    }
    const std::string next_item = new_line(list->start());
    for (const std::string& key : quoted)
      edits_.push_back({offset_of(list->start()), 0, fmt::format("- {}{}", key, next_item)});
  }

  std::string result() {
    std::ranges::stable_sort(edits_, {}, &Edit::start);
    std::string edited;
    std::size_t copied = 0;
    for (const Edit& edit : edits_) {
      if (edit.start < copied || edit.start + edit.length > text_.size()) continue;
      edited += text_.substr(copied, edit.start - copied) + edit.text;
      copied = edit.start + edit.length;
    }
    return edited + text_.substr(copied);
  }

 private:
  struct Edit {
    std::size_t start;
    std::size_t length;
    std::string text;
  };

  std::size_t offset_of(Document::Place place) const {
    const std::size_t line = std::min(static_cast<std::size_t>(place.line), line_starts_.size() - 1);
    return line_starts_[line] + static_cast<std::size_t>(place.column);
  }

  std::string new_line(Document::Place indented_as) const {
    return fmt::format("{}{:{}}", line_end_, "", indented_as.column);
  }

  // The parser tells where a field starts but not where it ends, so the new one goes before the last.
  void add_field(const Document& query, const std::string& field) {
    const Document::Place last = query.fields().back().name_start();
    edits_.push_back({offset_of(last), 0, field + (query.is_flow() ? ", " : new_line(last))});
  }

  const std::string& text_;
  std::vector<std::size_t> line_starts_;
  std::string line_end_ = "\n";
  std::vector<Edit> edits_;
};

bool reads_as(const std::string& text, const std::string& path, const Value& wanted) {
  try {
    return Document::parse(text, path).to_value() == wanted;
  } catch (const ConfigError&) {
    return false;
  }
}

}  // namespace

std::string with_expectations(const std::string& text, const std::string& path,
                              const std::map<std::string, Expectation>& expectations) {
  const Document document = Document::parse(text, path);
  ScenarioEditor editor(text);
  Array wanted_queries;
  for (const Document& query : document.at("queries").items()) {
    Hash wanted = query.to_value().as_hash();
    if (const auto found = expectations.find(query.at("name").text()); found != expectations.end()) {
      const auto& [outcome, keys] = found->second;
      if (outcome) {
        editor.set_outcome(query, to_string(*outcome));
        wanted.set("expect", to_string(*outcome));
      }
      if (!keys.empty()) {
        editor.add_failing_keys(query, keys);
        Array all(keys.begin(), keys.end());
        if (const Value* listed = wanted.find("failing"))
          std::ranges::copy(listed->as_array(), std::back_inserter(all));
        wanted.set("failing", std::move(all));
      }
    }
    wanted_queries.emplace_back(std::move(wanted));
  }
  Hash wanted = document.to_value().as_hash();
  wanted.set("queries", std::move(wanted_queries));
  std::string edited = editor.result();
  if (!reads_as(edited, path, std::move(wanted))) {
    document.at("queries").fail("these queries cannot be edited safely, perhaps for a YAML alias; edit them by hand");
  }
  return edited;
}

}  // namespace hierax::harness
