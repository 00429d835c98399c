// Every answer of every node, as records.
#include <algorithm>
#include <memory>
#include <mutex>

#include "fleet/answers/node_view.h"
#include "fleet/answers/values.h"
#include "fleet/dump/shared_answers.h"
#include "fleet/model/pattern.h"
#include "fleet/model/state.h"
#include "formats/json_writer.h"
#include "formats/yaml/writer.h"
#include "support/paths.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax {
namespace {

struct NodeDump {
  std::string text;
  DumpSummary summary;
};

/// The stores that no thread is using, so that each thread has one to itself.
class IdleAnswers {
 public:
  std::unique_ptr<fleet::SharedAnswers> take() {
    const std::scoped_lock lock(mutex_);
    if (stores_.empty()) return std::make_unique<fleet::SharedAnswers>();
    std::unique_ptr<fleet::SharedAnswers> store = std::move(stores_.back());
    stores_.pop_back();
    return store;
  }

  void give_back(std::unique_ptr<fleet::SharedAnswers> store) {
    const std::scoped_lock lock(mutex_);
    stores_.push_back(std::move(store));
  }

 private:
  std::mutex mutex_;
  std::vector<std::unique_ptr<fleet::SharedAnswers>> stores_;
};

/// Writes one node's records. In the JSON format each starts with a separator, which `dump` drops from the first.
class NodeDumper {
 public:
  NodeDumper(const Fleet& fleet, const DumpOptions& options, const NodeFile& node)
      : fleet_(fleet), options_(options), node_(node) {
    record_start_ = options.format == DumpFormat::json ? ",\n{\"node\":" : "{\"node\":";
    formats::append_json(record_start_, fleet::representable(node.name));
    record_start_ += ",\"key\":";
  }

  NodeDump run(const fleet::Filter& keys, fleet::SharedAnswers& shared) {
    try {
      fleet::NodeView view(fleet_, node_);
      for (const Error& fault : view.faults()) add_failure(fault);
      // A YAML record is laid out as a whole, so it has no part that nodes could share.
      const bool shares =
          !options_.sources && options_.format != DumpFormat::yaml && fleet_.nodes().size() > 1 && shared.start(view);
      constexpr std::size_t usual_record_size = 200;
      dump_.text.reserve(options_.keys.empty() ? view.keys().size() * usual_record_size : 0);
      for (const std::string& key : view.keys()) {
        if (!keys.accepts(key)) continue;
        if (shares) {
          add_shared_answer(view, key, shared);
        } else {
          add_answer(key, options_.sources ? view.trace(key) : view.find(key));
        }
      }
    } catch (const FactsError& error) {
      add_failure(error);
    } catch (const LimitError& error) {
      dump_ = {};
      add_failure(error);
    }
    return std::move(dump_);
  }

 private:
  void add_failure(const Error& error) {
    dump_.summary.failures.push_back({node_.name, fleet_.state().describe(error)});
    add_error(nullptr, error);
  }

  void add_shared_answer(const fleet::NodeView& view, const std::string& key, fleet::SharedAnswers& shared) {
    const std::optional<Merge> merge = view.first_merge_of(key);
    const Value described = merge ? merge->to_value() : Value();
    if (const fleet::SharedAnswers::Rendered* known = shared.find(key, described)) {
      view.count_answer(known->size);
      ++dump_.summary.answers;
      dump_.text.append(record_start_).append(known->text);
      return;
    }
    if (!shared.has_room_for(key)) return add_answer(key, view.find_with(key, merge));
    const fleet::Outcome traced = view.trace_with(key, merge);
    const std::size_t start = dump_.text.size() + record_start_.size();
    const std::size_t errors = dump_.summary.errors;
    add_answer(key, {{traced.value}, traced.error});
    if (traced.value && dump_.summary.errors == errors) {
      shared.keep(key, described, traced, {dump_.text.substr(start), traced.value->expanded_size()});
    }
  }

  void add_answer(const std::string& key, const fleet::Outcome& outcome) {
    if (!outcome.value && !outcome.error) return;
    ++dump_.summary.answers;
    if (outcome.error) return add_error(&key, *outcome.error);
    const std::size_t start = dump_.text.size();
    try {
      add_record(&key, "value", options_.redact ? redacted(*outcome.value) : *outcome.value, outcome.sources);
    } catch (const RenderError& error) {
      dump_.text.resize(start);
      add_error(&key, error);
    }
  }

  void add_error(const std::string* key, const Error& error) {
    if (key != nullptr) ++dump_.summary.errors;
    add_record(key, "error", fleet::representable(fleet_.state().describe(error)), {});
  }

  Value describe(const std::vector<Source>& sources) const {
    Array places;
    for (const Source& source : sources) {
      Hash place{{"file", relative_name(fleet_.root(), source.position.path)},
                 {"line", source.position.line > 0 ? Value(source.position.line) : Value()}};
      if (source.interpolated) place.set("key", source.key);
      places.emplace_back(std::move(place));
    }
    return fleet::representable(places);
  }

  void add_record(const std::string* key, std::string_view field, const Value& content,
                  const std::vector<Source>& sources) {
    std::string& text = dump_.text;
    if (options_.format == DumpFormat::yaml) {
      Hash record{{"node", fleet::representable(node_.name)},
                  {"key", key != nullptr ? fleet::representable(*key) : Value()},
                  {field, content}};
      if (!sources.empty()) record.set("sources", describe(sources));
      const std::string document = formats::to_yaml(Array{std::move(record)});
      // Without the marks of a document's start and end, the records form one list.
      const std::size_t start = document.find('\n') + 1;
      constexpr std::string_view end_mark = "\n...\n";
      text.append(document, start, document.size() - start - (document.ends_with(end_mark) ? end_mark.size() - 1 : 0));
      return;
    }
    text += record_start_;
    if (key == nullptr) {
      text += "null";
    } else if (is_valid_utf8(*key)) {
      formats::append_json_text(text, *key);
    } else {
      formats::append_json(text, fleet::representable(*key));
    }
    text.append(",\"").append(field).append("\":");
    formats::append_json(text, content);
    if (!sources.empty()) formats::append_json(text.append(",\"sources\":"), describe(sources));
    text += options_.format == DumpFormat::jsonl ? "}\n" : "}";
  }

  const Fleet& fleet_;
  const DumpOptions& options_;
  const NodeFile& node_;
  std::string record_start_;
  NodeDump dump_;
};

}  // namespace

DumpSummary dump(const Fleet& fleet, const DumpOptions& options, const std::function<void(std::string_view)>& write) {
  const fleet::Filter keys(options.keys);
  DumpSummary summary;
  bool is_empty = true;
  IdleAnswers idle;
  fleet::for_each_node(
      fleet.nodes().size(), options.execution,
      [&](std::size_t index) {
        std::unique_ptr<fleet::SharedAnswers> shared = idle.take();
        NodeDump node = NodeDumper(fleet, options, fleet.nodes()[index]).run(keys, *shared);
        idle.give_back(std::move(shared));
        return node;
      },
      [&](NodeDump node) {
        summary.answers += node.summary.answers;
        summary.errors += node.summary.errors;
        std::ranges::move(node.summary.failures, std::back_inserter(summary.failures));
        if (node.text.empty()) return;
        if (is_empty && options.format == DumpFormat::json) node.text.front() = '[';
        if (is_empty && options.format == DumpFormat::yaml) write("---\n");
        is_empty = false;
        write(node.text);
      });
  if (options.format == DumpFormat::json) write(is_empty ? "[]\n" : "\n]\n");
  if (options.format == DumpFormat::yaml && is_empty) write("--- []\n");
  return summary;
}

}  // namespace hierax
