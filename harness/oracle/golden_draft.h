// A golden that is being recorded, perhaps by several runs at once.
#pragma once

#include <set>
#include <string>

#include "golden/golden.h"
#include "scenario/suite.h"
#include "support/os/descriptor.h"

namespace hierax::harness {

/// While one lives, no other run writes to the suite. It locks the folder itself, so it leaves no file behind.
class SuiteLock {
 public:
  /// Waits for its turn. Throws IoError.
  explicit SuiteLock(const Suite& suite);

 private:
  os::Descriptor folder_;
};

/// Remembers which entries this run has set or erased, and writes only those over what the file holds by then.
class GoldenDraft {
 public:
  /// Throws ConfigError for a damaged or newer file. A merge conflict only makes entries stale.
  GoldenDraft(const Suite& suite, const Scenario& scenario);

  const Golden& entries() const { return entries_; }
  const Recording* find(const std::string& name) const;
  /// For another oracle: the reference's recording, if there is one.
  const Recording* find_reference(const std::string& name) const;
  void set(const std::string& name, Recording recording);
  void erase(const std::string& name);

  /// Whether the file holds anything but what `save` would write. A file of format 1 is taken as it is.
  bool differs_from_file() const;
  void save();

 private:
  Golden read() const;
  std::string text_to_store() const;

  const Suite& suite_;
  const Scenario& scenario_;
  std::string path_;
  /// The file's text when it was last read or written.
  std::string text_;
  /// Empty if the suite's oracle is the reference.
  Golden reference_;
  Golden entries_;
  std::set<std::string> unsaved_;
};

}  // namespace hierax::harness
