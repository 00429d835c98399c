#include "oracle/golden_draft.h"

#include <fcntl.h>
#include <sys/file.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>

#include "golden/variant.h"
#include "support/os/file.h"
#include "support/text.h"

namespace hierax::harness {

SuiteLock::SuiteLock(const Suite& suite) : folder_(::open(suite.path(".").c_str(), O_RDONLY | O_CLOEXEC)) {
  if (!folder_.is_open() || ::flock(folder_.get(), LOCK_EX) != 0) {
    throw IoError(fmt::format("cannot lock the suite's folder: {}", std::strerror(errno)), {suite.path(".")});
  }
}

GoldenDraft::GoldenDraft(const Suite& suite, const Scenario& scenario)
    : suite_(suite),
      scenario_(scenario),
      path_(suite.golden_path(scenario.name)),
      text_(stored_golden_text(path_)),
      reference_(suite.is_reference() ? Golden() : read_golden(suite.reference().golden_path(scenario.name))),
      entries_(read()) {}

Golden GoldenDraft::read() const {
  return with_reference(read_golden_despite_conflicts(path_), reference_);
}

std::string GoldenDraft::text_to_store() const {
  return golden_text(without_reference(entries_, reference_), scenario_);
}

const Recording* GoldenDraft::find_reference(const std::string& name) const {
  const auto entry = reference_.find(name);
  return entry != reference_.end() ? &entry->second : nullptr;
}

const Recording* GoldenDraft::find(const std::string& name) const {
  const auto entry = entries_.find(name);
  return entry != entries_.end() ? &entry->second : nullptr;
}

void GoldenDraft::set(const std::string& name, Recording recording) {
  entries_[name] = std::move(recording);
  unsaved_.insert(name);
}

void GoldenDraft::erase(const std::string& name) {
  entries_.erase(name);
  unsaved_.insert(name);
}

bool GoldenDraft::differs_from_file() const {
  const bool is_format_1 = std::ranges::all_of(entries_, [](const auto& entry) { return entry.second.format == 1; });
  return !is_format_1 && text_to_store() != text_;
}

void GoldenDraft::save() {
  if (unsaved_.empty() && !differs_from_file()) return;
  const SuiteLock lock(suite_);
  if (std::string present = stored_golden_text(path_); present != text_) {
    Golden merged = read();
    for (const std::string& name : unsaved_) {
      merged.erase(name);
      merged.insert(entries_.extract(name));
    }
    entries_ = std::move(merged);
    text_ = std::move(present);
  }
  unsaved_.clear();
  std::string text = entries_.empty() ? "" : text_to_store();
  if (text == text_) return;
  if (entries_.empty()) {
    std::filesystem::remove(path_);
  } else {
    os::write_file_atomically(path_, text);
  }
  text_ = std::move(text);
}

}  // namespace hierax::harness
