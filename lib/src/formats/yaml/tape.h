// Lets the YAML builder pass over a node and come back to it.
#pragma once

#include <cstddef>
#include <deque>
#include <string>
#include <utility>

#include "formats/yaml/events.h"

namespace hierax::formats {

/// A YamlReader that can record nodes. Under a few tags Psych builds only some of the children, so a fault or an
/// anchor in the others must have no effect.
class YamlTape {
 public:
  explicit YamlTape(const Source& source) : reader_(source) {}

  const YamlEvent& next() {
    is_replaying_ = position_ < recorded_count_;
    return is_replaying_ ? recorded_[position_++].event : reader_.next();
  }

  /// Moves past the node that starts with `first`, the last result of next(). Returns the node's place on the tape.
  std::size_t pass_over(const YamlEvent& first);

  /// Calls `read` with the first event of a node that was passed over, and then goes on from where it was.
  template <class Read>
  auto revisit(std::size_t node, const Read& read) {
    const std::size_t resume = std::exchange(position_, node);
    auto result = read(next());
    position_ = resume;
    return result;
  }

 private:
  struct Recorded {
    YamlEvent event;
    std::size_t end = 0;  // of the node that starts here
  };

  std::size_t record(YamlEvent event);

  YamlReader reader_;
  std::deque<Recorded> recorded_;
  std::deque<std::string> texts_;
  std::size_t recorded_count_ = 0;
  std::size_t position_ = 0;
  bool is_replaying_ = false;
};

}  // namespace hierax::formats
