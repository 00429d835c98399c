// Follows the includes of a HOCON file.
#pragma once

#include <cstdint>
#include <set>
#include <string>

#include "formats/hocon/hocon.h"
#include "formats/hocon/parser.h"

namespace hierax::formats::hocon {

/// Parses a data file and the files that it includes. It must outlive the nodes.
class Loader {
 public:
  Loader(const Source& source, const HoconOptions& options) : source_(source), options_(options) {}

  NodePtr load();

 private:
  /// An included file while it is being parsed.
  struct OpenFile {
    const std::string& path;
    bool is_discarded = false;
  };

  /// `includer` is null for the data file itself.
  NodePtr follow(const Include& include, OpenFile* includer);
  NodePtr follow_name(const Include& include, OpenFile& includer);
  NodePtr load_with_extensions(const std::string& path, const Include& include, Syntax syntax_of_json);
  NodePtr load_file(const std::string& path, Syntax syntax, const Include& include);
  std::optional<std::string> read(const std::string& path, const Include& include) const;
  std::string expand_path(const Include& include) const;
  void warn(WarningKind kind, std::string message, Position position) const;

  const Source& source_;
  const HoconOptions& options_;
  std::set<std::string> paths_;
  int open_files_ = 1;
  std::uint64_t included_size_ = 0;
  std::uint64_t tokens_ = 0;
};

}  // namespace hierax::formats::hocon
