#include "golden/error_kind.h"

#include <fnmatch.h>

#include <algorithm>
#include <vector>

#include "support/text.h"

namespace hierax::harness {
namespace {

/// The patterns are those of a shell, and need to match only the start of a text.
struct Cause {
  std::string_view name;
  /// For Puppet's message, after any "Lookup of key '...' failed: ".
  std::vector<std::string_view> puppet;
  /// For "KIND: MESSAGE" of our error.
  std::vector<std::string_view> ours;
};

using Causes = std::vector<Cause>;

// A failure of Puppet code can quote any other message. For a compile query, replay/compile.cpp tells the causes apart.
Causes code_causes() {
  return {{"code-fails",
           {"Evaluation Error:", "Could not find node statement", "Could not parse for environment", "'*::*' expects ",
            "'*::*' parameter '", "value returned from * has wrong type", "Could not find class",
            "Function lookup() did not find"},
           {"config:*the compile fails: ", "backend:*the function * fails: "}}};
}

// These messages quote other messages, so they are tried first.
Causes conversion_causes() {
  return {
      {"conversion-result", {"The convert_to * raised error:*Converted value from"}, {"type:*result does not fit"}},
      {"no-conversion",
       {"The convert_to * raised error: Creation of new instance", "Creation of new instance",
        "The type 'Init* does not represent", "undefined method `sub' for nil"},
       {"*has no conversion", "type:*cannot convert*no type ", "*Init cannot take", "*that no conversion takes"}},
      {"string-format",
       {"*Illegal format '", "*The format '* is not a valid format", "*Only one of the delimiters",
        "*The same flag can only be used once"},
       {"type:*cannot convert* format"}},
      {"conversion-not-to-a-type",
       {"The convert_to * raised error: 'new' parameter 'type'"},
       {"type:*the name of a type"}},
      {"conversion", {"The convert_to lookup_option", "'new_string' "}, {"type:*cannot convert"}},
      {"conversion-type", {"Invalid data type in lookup_options"}, {"type:*The convert_to lookup_option"}},
  };
}

Causes data_file_causes() {
  return {
      {"eyaml-key",
       {"hiera-eyaml backend error*is not set", "hiera-eyaml backend error*does not exist",
        "hiera-eyaml backend error*is not defined", "hiera-eyaml backend error*Is a directory",
        "hiera-eyaml backend error*Neither PUB key nor PRIV key"},
       {"backend:*private key", "backend:*name no key"}},
      {"eyaml-decryption", {"hiera-eyaml backend error"}, {"backend:*decrypt"}},
      {"eyaml-scheme",
       {"cannot load such file -- hiera/backend/eyaml", "no such file to load -- hiera/backend/eyaml"},
       {"backend:*only PKCS7 is supported"}},
      {"ruby-class-in-yaml", {"*Tried to load unspecified class", "*unknown encoding name"}, {"*Puppet does not load"}},
      {"unknown-anchor", {"*An alias referenced an unknown anchor", "*Unknown alias: "}, {"*has no anchor"}},
      {"yaml-number",
       {"Unable to parse*invalid value for [FI]*():", "Unable to parse*can't convert * into Float",
        "Unable to parse*no implicit conversion of * into Float",
        "Unable to parse*string for Float contains null byte"},
       {"backend:*is not a number", "backend:*has no digits"}},
      {"yaml-tag",
       {"Unable to parse*can't modify frozen", "Unable to parse*undefined method",
        "Unable to parse*not allow* as an instance variable"},
       {"backend:*tagged", "backend:*ordered map", "backend:*stands for a mapping", "backend:*an instance variable"}},
      {"json-nesting", {"*nesting of * is too deep"}, {"*nested too deeply"}},
      {"json-syntax",
       {"*unexpected token at '", "*JSON::ParserError", "*incomplete surrogate pair",
        "Unable to parse*partial character in source", "*unable to parse metadata",
        "*has an invalid and unparsable metadata.json"},
       {"*invalid JSON"}},
      {"hocon-root", {"Unable to parse*rather than object at file root"}, {"backend:*must be an object"}},
      {"hocon-concatenation",
       {"Unable to parse*Cannot concatenate object or list", "uninitialized constant Hocon::*SimpleConfigList"},
       {"backend:*cannot join"}},
      {"hocon-cycle", {"Unable to parse*part of a cycle of substitutions"}, {"backend:*is part of a cycle"}},
      {"hocon-undefined", {"Unable to parse*Could not resolve substitution"}, {"backend:*is not defined in the file"}},
      {"hocon-include-depth", {"Unable to parse*include statements nested"}, {"backend:*includes are nested"}},
      {"hocon-include-form", {"undefined method `include_*' for*Hocon::"}, {"backend:*Puppet does not support includ"}},
      // Inside a list, the gem reports any failure as an "unexpected exception", even an undefined substitution.
      {"hocon-resolution",
       {"Unable to parse*replaceChild did not find", "Unable to parse*need to Config#resolve",
        "Unable to parse*replace in parent not possible", "Unable to parse*tried to replace",
        "Unable to parse*unexpected exception", "undefined method *Hocon::", "uninitialized constant Hocon::"},
       {"backend:*Puppet cannot ", "backend:*is part of a cycle", "backend:*cannot join",
        "backend:*is not defined in the file"}},
      {"hocon-syntax",
       {"Unable to parse*: [0-9]*: ", "Unable to parse*path has a leading, trailing",
        "undefined method `line_number' for *String", "wrong number of arguments (given 1, expected 3)",
        "pack(U): value out of range"},
       {"backend:*expected ", "backend:*not allow", "backend:*the file ends before", "backend:*is not closed",
        "backend:*escape", "backend:*hexadecimal digits", "backend:*does not work inside",
        "backend:*cannot hold substitutions", "backend:*a dot has no key"}},
      {"hocon-include-name",
       {"path name contains null byte", "string contains null byte", "user * doesn't exist"},
       {"backend:*included file holds a NUL", "backend:*home folder"}},
      {"yaml-syntax",
       {"* at line [0-9]* column [0-9]", "*The incoming YAML document exceeds", "*Version{major="},
       {"*invalid YAML"}},
      {"not-a-hash",
       {"*does not contain a valid yaml hash", "Value returned from data_hash function*expects a Hash"},
       {"backend:*not a hash of keys", "backend:*needs a hash of keys"}},
      {"not-hiera-data", {"*expects Puppet::Lookup[KV]"}, {"backend:* holds a ", "backend:* key of type"}},
      {"unreadable-file",
       {"No such file or directory", "Is a directory", "Permission denied", "Too many levels of symbolic links",
        "Not a directory", "File name too long"},
       {"*cannot read", "*cannot list"}},
  };
}

Causes command_line_causes() {
  return {
      {"unknown-flag", {"invalid option:", "ambiguous option:"}, {"argument: unknown or ambiguous option"}},
      {"flag-value",
       {"missing argument:", "needless argument:"},
       {"argument:* needs a value", "argument:* takes no value"}},
      {"merge-flag", {"The --merge option only accepts"}, {"argument: --merge takes"}},
      {"deep-merge-flags", {"*only available with '--merge deep'"}, {"argument:*need --merge deep"}},
      {"no-key", {"No keys were given"}, {"argument: name a key"}},
      {"rendering-format", {"Unknown rendering format"}, {"argument:*rendering format"}},
      {"setting-value",
       {"Invalid value '*' for parameter", "The environmentpath setting cannot be empty",
        "*Certificate names must be lower case"},
       {"*strict is one of", "*environmentpath cannot be empty", "*certname must be"}},
      {"facts-file",
       {"Incorrectly formatted data in"},
       {"facts:*invalid YAML", "facts:*must be a JSON or YAML hash", "facts:*Puppet does not load"}},
      {"no-facts", {"No facts available"}, {"facts:*no facts"}},
      {"partial-name-facts", {"When overriding any of the hostname"}, {"facts:*must have all of"}},
      {"reserved-variable",
       {"Attempt to assign to a reserved variable", "Cannot assign to a numeric match", "Cannot reassign variable"},
       {"facts:*no fact or variable may be named"}},
      {"clientcert-type", {"undefined method `split' for"}, {"facts:*'clientcert' must be a string"}},
  };
}

Causes config_causes() {
  return {
      {"config-schema",
       {"The Lookup Configuration at"},
       {"config:* expects ", "config:*unrecognized key", "config:* lacks the key"}},
      {"duplicate-name", {"*defined more than once"}, {"config:*defined more than once"}},
      {"no-function", {"One of * must be defined in hierarchy"}, {"config:*must be defined in hierarchy"}},
      {"conflicting-keys", {"Only one of * can be defined in"}, {"config:*Only one of * can be defined in"}},
      {"reserved-option", {"Option key * is reserved by Puppet"}, {"config:*is reserved by Puppet"}},
      {"wrong-layer",
       {"'*' is only allowed in the", "hiera.yaml version * cannot be used in"},
       {"config:*is only allowed in the", "config:*cannot be used in"}},
      {"config-version",
       {"This runtime does not support hiera.yaml version", "undefined method `to_i' for"},
       {"config:*does not support hiera.yaml version", "config:*the version must be a number"}},
      {"hiera3-backend", {"Use \"data_hash: "}, {"config:*instead of \"hiera3_backend"}},
      {"unknown-function",
       {"Unable to find '*' function named", "undefined method `load_typed' for nil",
        "No data provider is registered for backend"},
       {"config:*Unable to find '", "config:*No data provider is registered"}},
      {"function-kind", {"'*' expects [23] arguments, got"}, {"config:*is not a * function"}},
      {"function-options",
       {"'*one of 'path', 'paths'"},
       {"config:*needs one of path", "config:*takes no options", "config:*the option * must be"}},
      {"data-provider", {"Environment '*', cannot find *_data_provider"}, {"config:*there is no data provider"}},
      {"no-environment", {"Could not find a directory environment"}, {"config:*there is no environment"}},
      {"settings-syntax",
       {"Could not match line", "Could not parse '", "Invalid file option"},
       {"config:*NAME = VALUE", "config:*byte-order mark", "config:*only owner, group and mode"}},
      {"unknown-setting", {"Error converting value for param"}, {"config:*cannot expand the setting"}},
      {"config-version-command", {"Execution of config_version command"}, {}},
      {"nul-in-path",
       {"pathname contains null byte", "nul-separated glob pattern"},
       {"config:*the path holds a NUL byte"}},
      {"bad-uri", {"bad URI(is not URI", "URI must be ascii only"}, {"config:*URI"}},
      {"mapped-paths-variable", {"undefined method `empty?' for"}, {"config:*mapped_paths needs"}},
  };
}

Causes lookup_causes() {
  return {
      {"wrong-type",
       {"Found value has wrong type", "undefined method `normalize' for nil"},
       {"type:*the value of * has the wrong type"}},
      {"wrong-default-type",
       {"Default value has wrong type", "Value found for key * in default values hash has wrong type",
        "Value returned from default block has wrong type"},
       {"type:*the default * has the wrong type", "type:*the fallback's value has the wrong type"}},
      {"wrong-override-type",
       {"Value found for key * in override hash has wrong type"},
       {"type:*the override of * has the wrong type"}},
      {"undefined-variable", {"Undefined variable"}, {"*Undefined variable"}},
      {"numeric-variable", {"Scope variable name * not a string"}, {"interpolation:*starts with a number"}},
      {"interpolation-method", {"Unknown interpolation method"}, {"*Unknown interpolation method"}},
      {"method-not-allowed", {"Interpolation using method syntax"}, {"*Interpolation using method syntax"}},
      {"alias-in-text", {"'alias' interpolation is only permitted"}, {"*'alias' interpolation is only permitted"}},
      {"recursive-lookup", {"Recursive lookup detected"}, {"*Recursive lookup detected"}},
      {"key-syntax", {"Syntax error in key"}, {"*Syntax error in key"}},
      {"interpolation-syntax", {"Syntax error in string"}, {"*Syntax error in string"}},
      {"numeric-key", {"undefined method `index' for *Integer"}, {"lookup:*starts with a number"}},
      {"step-into-scalar",
       {"Data Provider type mismatch", "undefined method `include?' for"},
       {"*Data Provider type mismatch"}},
      {"navigation-syntax",
       {"Syntax error in dotted-navigation", "'getvar' The given string does not start"},
       {"argument:*syntax error in the dotted string", "argument:*does not start with a variable"}},
      {"dig-step",
       {"The given data does not contain a Collection", "The given data requires an Integer index",
        "'dig' parameter 'data'"},
       {"lookup:*cannot take the step", "type:*can be dug into"}},
      {"options-not-a-hash",
       {"value of lookup_options must be a hash", "undefined method `\\[\\]' for"},
       {"lookup:*lookup_options*must be a hash"}},
      {"options-outside-module", {"all lookup_options * module name"}, {"lookup:*all lookup_options * module name"}},
      {"merge-operand", {"The * element of the merge has wrong type"}, {"merge:* merge needs "}},
      {"merge-strategy",
       {"Unknown merge strategy", "The hash given as 'merge' must contain"},
       {"*unknown merge strategy", "*must name its 'strategy'"}},
      {"merge-option", {"The merge options has wrong type"}, {"*the merge option '", "*has no option '"}},
      {"empty-knockout-prefix", {"knockout_prefix cannot be an empty"}, {"merge:*knockout prefix cannot be empty"}},
      {"unusable-format",
       {"*can not render instances", "undefined method `to_msgpack'"},
       {"render:*cannot print a lookup's result"}},
      {"knockout-with-preserve", {"overwrite_unmergeable must be true"}, {"merge:*with preserve_unmergeables"}},
      {"not-json", {"*NaN not allowed", "*Infinity not allowed"}, {"render:*JSON has no form"}},
  };
}

Causes type_expression_causes() {
  return {
      {"type-syntax",
       {"Syntax error at", "The expression <*> is not a valid type", "Unclosed ", "Not a valid * number",
        "Illegal number", "Illegal fully qualified"},
       {"*is not a valid type"}},
      // Puppet fails while it words its complaint about a key that is no string. The backends of a version 3 config
      // become such keys in its schema.
      {"struct-key",
       {"undefined method `string' for *TypeCalculator"},
       {"*is not a valid type", "config:*backends* expects "}},
      {"type-parameters",
       {"Invalid number of type parameters", "Not a parameterized type", "undefined method `-@' for",
        "'from' must be less or equal", "Boolean parameter must be", "Enum parameters must be",
        "Only String, Regexp, Pattern-Type", "Struct element key cannot be", "URI-Type parameter has wrong type",
        "Unable to create a Puppet::Pops::Time", "can't convert * into Float", "no implicit conversion of * into Float",
        "undefined method * Puppet::Pops::Types::", "undefined method `gsub' for", "undefined method `>=' for nil"},
       {"*is not a valid type"}},
      {"type-not-loadable", {"private method `load' called for"}, {}},
      {"invalid-regex", {"*: /*/", "regexp preprocess failed"}, {"*invalid regular expression"}},
  };
}

// Ruby's own exceptions do not say what Puppet was doing, so each lists the faults that are known to end in it.
Causes ruby_causes() {
  return {
      {"not-utf-8",
       {"\"*\" from * to UTF-8", "source sequence is illegal/malformed", "partial character in source",
        "invalid byte sequence in UTF-8"},
       {"*not valid UTF-8", "backend:*half a surrogate pair"}},
      {"mixed-encodings",
       {"incompatible character encodings", "incompatible encodings", "incompatible encoding regexp match"},
       {"*cannot join a binary string", "*not ASCII cannot"}},
      {"not-finite",
       {"Infinity", "-Infinity", "NaN"},
       {"config:*the version must be a number", "backend:*too large for a float"}},
      {"not-comparable",
       {"comparison of * failed"},
       {"merge:*cannot sort", "type:*has the wrong type", "*is not a valid type"}},
      {"not-a-number",
       {"invalid value for Integer()", "invalid value for Float()"},
       {"argument:*needs a number", "backend:*control character", "*has no digits", "*without digits"}},
      {"wrong-ruby-class",
       {"no implicit conversion of", "wrong argument type * (expected Regexp)"},
       {"config:*datadir must be a string", "merge:*'unpack_arrays' must be a String",
        "config:*metadata must be a JSON object", "lookup:*lookup_options of * must be a hash"}},
      {"java-exception", {"Java::"}, {}},
      {"key-not-a-string", {"undefined method `start_with?' for"}, {}},
      {"date-like-string", {"undefined method `match' for nil"}, {"render:*a date, a tab and a time"}},
      {"stack-overflow",
       {"stack level too deep"},
       {"*inside its own anchor", "config:*cannot expand the setting", "limit:"}},
  };
}

// A golden of format 1 has no message for an error that could show a secret, only one of these broad kinds.
Causes format_1_kinds() {
  return {
      {"usage", {}, {"argument:"}},
      {"facts", {}, {"facts:"}},
      {"config", {}, {"config:"}},
      {"data", {}, {"backend:"}},
      {"interpolation", {}, {"interpolation:", "config:"}},
      {"merge", {}, {"merge:", "argument:"}},
      {"type", {}, {"type:"}},
      {"key", {}, {"lookup:", "interpolation:", "argument:"}},
  };
}

// The first match wins. Most of Puppet's messages start with fixed words; those of parsers need a leading `*`, and
// come late so that they do not match the data that another message quotes.
const Causes& all_causes() {
  static const Causes all = [] {
    Causes causes;
    for (const auto group : {code_causes, conversion_causes, lookup_causes, command_line_causes, config_causes,
                             data_file_causes, type_expression_causes, ruby_causes, format_1_kinds}) {
      std::ranges::move(group(), std::back_inserter(causes));
    }
    return causes;
  }();
  return all;
}

bool starts_like_any(std::string text, const std::vector<std::string_view>& patterns) {
  std::ranges::replace(text, '\0', ' ');
  return std::ranges::any_of(patterns, [&](std::string_view pattern) {
    return fnmatch(fmt::format("{}*", pattern).c_str(), text.c_str(), 0) == 0;
  });
}

std::string_view without_lookup_prefixes(std::string_view message) {
  constexpr std::string_view end = "' failed: ";
  while (message.starts_with("Lookup of key '") && message.find(end) != std::string_view::npos) {
    message.remove_prefix(message.find(end) + end.size());
  }
  return trim(message);
}

}  // namespace

std::string classify_puppet_error(std::string_view message) {
  const std::string text(without_lookup_prefixes(message));
  // Puppet says nothing when a value fails a type, and its search for the mismatch then finds none.
  if (text.empty()) return "wrong-type";
  for (const Cause& cause : all_causes()) {
    if (starts_like_any(text, cause.puppet)) return std::string(cause.name);
  }
  return "";
}

bool is_known_cause(std::string_view cause) {
  return std::ranges::count(all_causes(), cause, &Cause::name) != 0;
}

bool error_kind_accepts(std::string_view cause, std::string_view our_kind, std::string_view our_message) {
  const auto found = std::ranges::find(all_causes(), cause, &Cause::name);
  return found != all_causes().end() && starts_like_any(fmt::format("{}: {}", our_kind, our_message), found->ours);
}

}  // namespace hierax::harness
