// YAML's syntax as Puppet on JRuby reads it. Psych uses SnakeYAML Engine there, in place of libyaml.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "formats/yaml/events.h"

namespace hierax::formats::jruby {

struct Document {
  /// Empty if the text has no document.
  std::vector<YamlEvent> events;
  /// What the events' views refer to.
  std::deque<std::string> texts;
};

/// The first document. Throws BackendError, or LimitError.
Document read_document(const Source& source);

}  // namespace hierax::formats::jruby
