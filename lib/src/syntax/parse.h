// Reads Puppet 8's language, and refuses what `puppet parser validate` and `puppet epp validate` refuse.
#pragma once

#include <memory>
#include <string>

#include "hierax/limits.h"
#include "syntax/tree.h"

namespace hierax::syntax {

struct Source {
  std::string text;
  std::string path;
  /// For a file of a module, the name that its path stands for, such as "web::server". The file may then hold only
  /// definitions, and their names must start with this one.
  std::string module_name_prefix;
};

/// Both put what is wrong with the source in Tree::errors, and throw only LimitError.
std::unique_ptr<const Tree> parse_manifest(Source source, const Limits& limits = {});
std::unique_ptr<const Tree> parse_template(Source source, const Limits& limits = {});

}  // namespace hierax::syntax
