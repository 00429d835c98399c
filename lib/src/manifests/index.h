// What the manifests of an environment declare and look up, whichever node they run for.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "hierax/error.h"
#include "hierax/value.h"
#include "manifests/key_pattern.h"

namespace hierax::manifests {

class Code;

struct Parameter {
  std::string name;
  /// As written, or empty. Code::type reads the type.
  std::string type;
  std::string default_text;
  Position position;
};

/// A class, a defined type or a function.
struct Signature {
  std::string name;
  /// The class that it inherits, or empty.
  std::string parent;
  std::vector<Parameter> parameters;
  Position position;
};

struct NodeBlock {
  /// Names, "default", and regular expressions between slashes.
  std::vector<std::string> matches;
  Position position;
};

/// A call of `lookup` or of a `hiera` function. One with several keys has an entry for each.
struct LookupCall {
  KeyPattern key;
  LookupForm form = LookupForm::lookup;
  /// Undef if the call names none, and marked unknown if it is computed.
  Value merge;
  /// As written, or empty.
  std::string type;
  /// The default as written, which can be a block.
  std::optional<std::string> default_text;
  Position position;
};

struct Index {
  using Signatures = std::map<std::string, Signature, std::less<>>;

  Signatures classes;
  Signatures defined_types;
  Signatures functions;
  std::vector<NodeBlock> nodes;
  std::vector<LookupCall> lookups;
  /// The first error of each file that does not parse or cannot be read.
  std::vector<Error> errors;
  /// The keys of the classes that those files might have declared, such as "web::server::*".
  std::vector<KeyPattern> unknown_names;
  /// Keys that Ruby code builds from a known start, as in `lookup("users::#{name}")`.
  std::vector<KeyPattern> mentioned_patterns;
  /// Each word that could be a key in an ERB template, in Ruby code or in a file that does not parse, and the
  /// first place where it stands.
  std::map<std::string, Position, std::less<>> mentions;

  /// The class parameter that a key such as "web::port" sets, or null.
  const Parameter* parameter(std::string_view key) const;
  bool is_mentioned(std::string_view key) const;
  /// Whether a parameter, a call or a mention could read the key, or a file that does not parse could.
  /// This knows nothing of absent modules: see Code::has_module.
  bool may_read(std::string_view key) const;
};

/// Reads all the code. Code::index keeps the result.
Index build_index(const Code& code);

}  // namespace hierax::manifests
