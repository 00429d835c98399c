#include "site_code/ruby/candidates.h"

#include <set>

#include "backends/data_file.h"
#include "formats/json.h"
#include "lookup/key.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax::site_code {

std::vector<std::string> keys_in_code(const manifests::Code& code) {
  const manifests::Index& index = code.index();
  std::vector<std::string> keys;
  for (const auto& [name, signature] : index.classes) {
    for (const manifests::Parameter& parameter : signature.parameters)
      keys.push_back(fmt::format("{}::{}", name, parameter.name));
  }
  for (const manifests::LookupCall& call : index.lookups) {
    std::optional<std::string> root = call.key.is_literal() ? lookup::root_of(call.key.parts.front()) : std::nullopt;
    if (root) keys.push_back(std::move(*root));
  }
  for (const auto& [word, position] : index.mentions) {
    if (word.find("::") != std::string::npos && code.has_module(manifests::module_of(word))) keys.push_back(word);
  }
  return keys;
}

std::vector<std::string> keys_in_datadir(const FileSystem& files, const std::string& datadir, const Limits& limits) {
  std::set<std::string> keys;
  for (const std::string& path : files.files_under(datadir)) {
    // Some functions keep each value in a file of its own, such as ntp::servers.txt or ntp/servers.
    const std::string extension = extension_of(path);
    const std::string stem = path.substr(0, path.size() - extension.size());
    keys.emplace(name_of(stem));
    keys.insert(replace_all(relative_name(datadir, stem), "/", "::"));
    if (extension != ".yaml" && extension != ".yml" && extension != ".eyaml" && extension != ".json") continue;
    try {
      const std::string bytes = files.read(path, limits);
      const formats::Source source{bytes, path, limits};
      const Value data = extension == ".json" ? formats::parse_json(source) : backends::parse_yaml_data(source);
      if (!data.is_hash()) continue;
      for (const auto& [key, value] : data.as_hash()) {
        if (key.is_string()) keys.insert(key.as_string());
      }
    } catch (const Error&) {
      continue;  // it is for the function to say whether the file matters
    }
  }
  return {keys.begin(), keys.end()};
}

}  // namespace hierax::site_code
