#include "formats/yaml/tape.h"

#include <vector>

namespace hierax::formats {

std::size_t YamlTape::record(YamlEvent event) {
  for (std::string_view* text : {&event.text, &event.tag, &event.anchor}) {
    *text = text->empty() ? std::string_view() : texts_.emplace_back(*text);
  }
  recorded_.push_back({event, recorded_count_ + 1});
  return recorded_count_++;
}

std::size_t YamlTape::pass_over(const YamlEvent& first) {
  const std::size_t node = is_replaying_ ? position_ - 1 : record(first);
  if (!is_replaying_ && first.starts_collection()) {
    for (std::vector<std::size_t> open{node}; !open.empty();) {
      const YamlEvent& event = reader_.next();
      const std::size_t index = record(event);
      if (event.starts_collection()) open.push_back(index);
      if (!event.ends_collection()) continue;
      recorded_[open.back()].end = index + 1;
      open.pop_back();
    }
  }
  position_ = recorded_[node].end;
  return node;
}

}  // namespace hierax::formats
