#include "manifests/index.h"

#include <algorithm>
#include <initializer_list>
#include <iterator>

#include "manifests/code.h"
#include "manifests/lookup_calls.h"
#include "support/os/parallel.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax::manifests {
namespace {

class IndexBuilder {
 public:
  explicit IndexBuilder(const Code& code) : code_(code) {}

  Index of_main_manifest() && {
    for (const File* file : code_.main_files()) add_file(*file, KeyPattern::any());
    return std::move(index_);
  }

  Index of_module(const std::string& module, const std::string& folder, std::initializer_list<const char*> kinds) && {
    for (const char* kind : kinds) add_folder(module, folder, kind);
    return std::move(index_);
  }

 private:
  using Form = syntax::Form;

  void add_folder(const std::string& module, const std::string& root, std::string_view kind) {
    try {
      add_tree(module, root, std::string(kind), 0);
    } catch (const Error& error) {
      index_.errors.push_back(error);
      index_.unknown_names.push_back(KeyPattern::starting_with(module + "::"));
    }
  }

  // Puppet opens a class's file by its path, so links to folders count. A circle of them ends at `most_links`.
  void add_tree(const std::string& module, const std::string& root, const std::string& below, int links) {
    constexpr int most_links = 2;
    for (const FolderEntry& entry : code_.files().list(path_from(root, below))) {
      const std::string path = fmt::format("{}/{}", below, entry.name);
      // These two run on agents, which have no Hiera data.
      if (entry.name.starts_with('.') || path == "lib/facter" || path == "lib/puppet/provider") continue;
      const bool is_link = entry.kind == FolderEntry::Kind::link;
      if (entry.kind == FolderEntry::Kind::folder || (is_link && code_.files().is_folder(path_from(root, path)))) {
        if (!is_link || links < most_links) add_tree(module, root, path, links + (is_link ? 1 : 0));
      } else if (entry.kind != FolderEntry::Kind::other) {
        add_path(module, root, path);
      }
    }
  }

  void add_path(const std::string& module, const std::string& root, const std::string& path) {
    const bool is_template = path.starts_with("templates/");
    if (path.ends_with(is_template ? ".epp" : ".pp") && !path.starts_with("lib/")) {
      std::optional<KeyPattern> names;
      if (path.starts_with("manifests/")) {
        const std::string below = replace_all(path.substr(10, path.size() - 13), "/", "::");
        names = KeyPattern::starting_with(below == "init" ? module + "::" : fmt::format("{}::{}::", module, below));
      }
      add_file(code_.module_file(module, path), names);
    } else if (is_template || path.ends_with(".rb")) {
      const std::string full_path = path_from(root, path);
      if (!code_.files().is_file(full_path)) return;
      const std::string text = code_.files().read(full_path, code_.options().limits);
      if (!is_template || text.find("<%") != std::string::npos) add_mentions(text, {full_path, 1}, index_);
    }
  }

  // `keys` are those of the classes that the file could hold.
  void add_file(const File& file, const std::optional<KeyPattern>& keys) {
    if (file.error) {
      index_.errors.push_back(*file.error);
      if (keys) index_.unknown_names.push_back(*keys);
    }
    if (file.tree == nullptr) return;
    add_lookup_calls(file, index_);
    if (file.error) return add_mentions(file.tree->source(), {file.tree->path(), 1}, index_);
    for (const syntax::Node* node : file.tree->definitions()) {
      if (node->is(Form::class_definition)) add_signature(file, *node, index_.classes);
      if (node->is(Form::defined_type)) add_signature(file, *node, index_.defined_types);
      if (node->is(Form::function)) add_signature(file, *node, index_.functions);
      if (node->is(Form::node_definition)) add_node_block(*file.tree, *node);
    }
  }

  static void add_signature(const File& file, const syntax::Node& node, Index::Signatures& signatures) {
    const syntax::Tree& tree = *file.tree;
    Signature signature{.name = ascii_lower(node.text), .position = tree.position(node)};
    if (node.is(Form::class_definition)) {
      signature.parent = ascii_lower(node[1].text.substr(node[1].text.starts_with("::") ? 2 : 0));
    }
    signature.parameters.reserve(node.parameters().size());
    for (const syntax::Node* parameter : node.parameters()) {
      const std::string_view default_text = tree.text_of((*parameter)[1]);
      signature.parameters.push_back({std::string(parameter->text), std::string(tree.text_of((*parameter)[0])),
                                      std::string(file.is_secret && !default_text.empty() ? "..." : default_text),
                                      tree.position(*parameter)});
    }
    std::string name = signature.name;
    signatures.try_emplace(std::move(name), std::move(signature));
  }

  void add_node_block(const syntax::Tree& tree, const syntax::Node& node) {
    NodeBlock& block = index_.nodes.emplace_back(NodeBlock{.position = tree.position(node)});
    for (const syntax::Node* name : node[0].children) {
      block.matches.push_back(name->is(Form::regex) ? fmt::format("/{}/", name->text) : ascii_lower(name->text));
    }
  }

  const Code& code_;
  Index index_;
};

/// Of two definitions or mentions of a name, the earlier one stays.
void append_index(Index& whole, Index part) {
  whole.classes.merge(part.classes);
  whole.defined_types.merge(part.defined_types);
  whole.functions.merge(part.functions);
  whole.mentions.merge(part.mentions);
  const auto append = [](auto& to, auto& from) { std::ranges::move(from, std::back_inserter(to)); };
  append(whole.nodes, part.nodes);
  append(whole.lookups, part.lookups);
  append(whole.errors, part.errors);
  append(whole.unknown_names, part.unknown_names);
  append(whole.mentioned_patterns, part.mentioned_patterns);
}

}  // namespace

Index build_index(const Code& code) {
  Index index = IndexBuilder(code).of_main_manifest();
  const std::vector<std::pair<std::string, std::string>> modules(code.modules().begin(), code.modules().end());
  std::vector<Index> parts(modules.size());
  os::parallel_for(modules.size(), [&](std::size_t at) {
    const auto& [name, folder] = modules[at];
    parts[at] = IndexBuilder(code).of_module(name, folder, {"manifests", "functions", "types", "templates", "lib"});
  });
  for (Index& part : parts) append_index(index, std::move(part));
  if (const std::string& folder = code.options().environment; !folder.empty()) {
    append_index(index, IndexBuilder(code).of_module("environment", folder, {"functions", "lib"}));
  }
  return index;
}

const Parameter* Index::parameter(std::string_view key) const {
  const std::size_t colons = key.rfind("::");
  const auto owner = colons == std::string_view::npos ? classes.end() : classes.find(key.substr(0, colons));
  if (owner == classes.end()) return nullptr;
  const auto& parameters = owner->second.parameters;
  const auto found = std::ranges::find(parameters, key.substr(colons + 2), &Parameter::name);
  return found != parameters.end() ? &*found : nullptr;
}

bool Index::is_mentioned(std::string_view key) const {
  return mentions.contains(key) ||
         std::ranges::any_of(mentioned_patterns, [&](const KeyPattern& pattern) { return pattern.matches(key); });
}

bool Index::may_read(std::string_view key) const {
  return parameter(key) != nullptr || is_mentioned(key) ||
         std::ranges::any_of(lookups, [&](const LookupCall& call) { return call.key.reads(key); }) ||
         std::ranges::any_of(unknown_names, [&](const KeyPattern& names) { return names.matches(key); });
}

}  // namespace hierax::manifests
