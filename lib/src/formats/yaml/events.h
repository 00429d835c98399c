// YAML's syntax as a stream of events.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>

#include "formats/source.h"

namespace hierax::formats {

/// One step through a YAML text. Its views last until the reader's next step.
struct YamlEvent {
  enum class Kind {
    document_start,
    document_end,
    sequence_start,
    sequence_end,
    mapping_start,
    mapping_end,
    scalar,
    alias,
    end,  ///< of the text; repeats
  };
  enum class Style { plain, single_quoted, double_quoted, literal, folded };

  Kind kind = Kind::end;
  Style style = Style::plain;  ///< of a scalar
  std::string_view text;       ///< of a scalar
  std::string_view tag;        ///< in full, such as "tag:yaml.org,2002:str"; empty if there is none
  std::string_view anchor;     ///< the name that the node gets, or that an alias refers to
  int line = 0;                ///< from 1
  int column = 0;              ///< from 1

  /// What it counts for against `limits.yaml_alias_nodes`: one, and one more for each 64 bytes of text.
  std::uint64_t node_count() const { return 1 + text.size() / 64; }
  bool starts_collection() const { return kind == Kind::sequence_start || kind == Kind::mapping_start; }
  bool ends_collection() const { return kind == Kind::sequence_end || kind == Kind::mapping_end; }
};

/// Reads YAML's syntax with libyaml, as Psych does. That includes its misreading of a byte-order mark, which a caller
/// that need not agree with Puppet strips first. Under Runtime::jruby it reads the first document as that
/// runtime does. The source must outlive the reader.
class YamlReader {
 public:
  explicit YamlReader(const Source& source);
  ~YamlReader();
  YamlReader(const YamlReader&) = delete;
  YamlReader& operator=(const YamlReader&) = delete;

  /// Throws BackendError for bad syntax, or LimitError. The result lasts until the next call.
  const YamlEvent& next();

 private:
  struct Parser;
  YamlEvent parse_event();
  [[noreturn]] void throw_syntax_error() const;
  [[noreturn]] void refuse(std::string_view problem, std::uint64_t Limits::* limit) const;

  const Source& source_;
  std::unique_ptr<Parser> parser_;
  YamlEvent event_;
  std::size_t depth_ = 0;
  std::uint64_t values_ = 0;
};

}  // namespace hierax::formats
