#include "inputs/language/program.h"

#include <algorithm>
#include <filesystem>

#include "inputs/language/graph.h"
#include "inputs/language/references.h"
#include "support/stack.h"
#include "support/text.h"

namespace hierax::inputs {
namespace {

namespace fs = std::filesystem;

/// In order of name. Hidden files are left out, as editors keep their locks and backups in them.
std::vector<std::string> contract_files(const std::string& folder) {
  std::vector<std::string> paths;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    const std::string name = entry->path().filename();
    if (name.ends_with(".hcl") && !name.starts_with('.')) paths.push_back(entry->path());
  }
  if (error) throw IoError(fmt::format("cannot read the contract's folder: {}", error.message()), {folder});
  std::ranges::sort(paths);
  return paths;
}

/// The folder with links resolved, or "" if it is none.
std::string real_folder(const fs::path& folder) {
  std::error_code error;
  return fs::is_directory(folder, error) ? fs::canonical(folder, error).string() : "";
}

class ProgramBuilder {
 public:
  explicit ProgramBuilder(Program& program) : program_(program) {}

  void build(const std::string& folder) {
    if (contract_files(folder).empty()) throw IoError("the folder has no *.hcl file", {folder});
    program_.root = &load_module(folder);
    expand({.module = program_.root});
    for (Vertex& vertex : program_.vertices) link(vertex);
    program_.order = evaluation_order(program_.vertices, refusals_);
    find_ways_to_resources(program_.vertices, program_.order);
    program_.refusals = refusals_.sorted();
  }

 private:
  struct Use {
    const Module* module;
    std::string prefix;
    /// These are null for the root.
    const Use* caller = nullptr;
    const Declaration* call = nullptr;
    /// The ordering vertices of the calls that lead here.
    std::vector<std::size_t> orderings;
  };

  const Module& load_module(const std::string& folder) {
    const auto [entry, is_new] = program_.modules.try_emplace(real_folder(folder), Module{.folder = folder});
    Module& module = entry->second;
    if (!is_new) return module;
    for (const std::string& path : contract_files(folder)) {
      const std::optional<std::string> bytes = program_.budget.read(path, refusals_);
      module.complete = module.complete && bytes.has_value();
      if (!bytes) continue;
      module.bytes += bytes->size();
      declare(hcl::parse_file(*bytes, path, program_.limits, refusals_), path, program_.limits, module, refusals_);
    }
    return module;
  }

  std::size_t add_vertex(Vertex vertex) {
    program_.by_address.emplace(vertex.address, program_.vertices.size());
    program_.vertices.push_back(std::move(vertex));
    return program_.vertices.size() - 1;
  }

  /// Returns the vertices that a reference to the whole module depends on.
  std::vector<std::size_t> expand(const Use& use) {
    check_stack_room();
    module_at_.emplace(use.prefix, use.module);
    const auto arguments = arguments_of(use);
    std::vector<std::size_t> contents;
    for (const auto& [address, declaration] : use.module->declarations) {
      Vertex vertex{Vertex::Role::local,
                    use.prefix + address,
                    &declaration,
                    declaration.value ? &*declaration.value : nullptr,
                    {declaration.position.path, use.prefix, declaration.sensitive}};
      switch (declaration.kind) {
        case Declaration::Kind::local: add_vertex(std::move(vertex)); continue;
        case Declaration::Kind::variable: add_variable(std::move(vertex), use, arguments); continue;
        case Declaration::Kind::output: vertex.role = Vertex::Role::output; break;
        case Declaration::Kind::resource:
          vertex.role = Vertex::Role::resource;
          vertex.uses = use.orderings;
          break;
        case Declaration::Kind::module:
          vertex.role = Vertex::Role::module;
          if (!expand_call(vertex, use)) continue;
      }
      contents.push_back(add_vertex(std::move(vertex)));
    }
    return contents;
  }

  using Arguments = std::map<std::string_view, const hcl::Expression*>;

  Arguments arguments_of(const Use& use) {
    Arguments arguments;
    if (use.call == nullptr) return arguments;
    for (const hcl::Attribute& argument : use.call->arguments) {
      arguments.emplace(argument.name, &argument.expression);
      if (use.module->find("var", argument.name) != nullptr || !use.module->complete) continue;
      refusals_.add(Rule::unknown_input, {use.call->position.path, argument.line},
                    fmt::format("unknown input {}: module {} has no such variable{}", quote(argument.name),
                                quote(use.call->name), use.module->suggest("var", argument.name)));
    }
    return arguments;
  }

  void add_variable(Vertex vertex, const Use& use, const Arguments& arguments) {
    const Declaration& variable = *vertex.declaration;
    vertex.role = use.call == nullptr ? Vertex::Role::input : Vertex::Role::argument;
    if (const auto given = arguments.find(variable.name); given != arguments.end()) {
      vertex.expression = given->second;
      vertex.setting = {use.call->position.path, use.caller->prefix, variable.sensitive};
    } else if (use.call != nullptr && use.call->complete && variable.is_required()) {
      refusals_.add(Rule::missing_input, use.call->position,
                    fmt::format("missing input {}: module {} requires it at {}", quote(variable.name),
                                quote(use.call->name), variable.position.to_string()));
    }
    add_vertex(std::move(vertex));
  }

  /// False if the module cannot be used.
  bool expand_call(Vertex& whole, const Use& caller) {
    const Declaration& call = *whole.declaration;
    if (!call.source || expansion_ > largest_expansion) return false;
    Use use{nullptr, whole.address + '.', &caller, &call, caller.orderings};
    try {
      use.module = &called_module(call, caller);
      expansion_ += use.module->bytes + use.module->declarations.size() * use.prefix.size();
      if (expansion_ > largest_expansion) {
        throw Refused{Rule::limit, call.position.line,
                      fmt::format("the uses of modules expand to more than {} MiB", largest_expansion >> 20U)};
      }
    } catch (const Refused& refused) {
      refusals_.add(call.position.path, refused);
      return false;
    }
    if (call.depends_on) {
      use.orderings.push_back(
          add_vertex({Vertex::Role::ordering, use.prefix + "depends_on", &call, &*call.depends_on, whole.setting}));
    }
    whole.uses = expand(use);
    return true;
  }

  const Module& called_module(const Declaration& call, const Use& caller) {
    const Module*& module = called_[&call];
    if (module == nullptr) module = &load_module(source_folder(call, *caller.module));
    for (const Use* outer = &caller; outer != nullptr; outer = outer->caller) {
      if (outer->module != module) continue;
      throw Refused{Rule::cycle, call.source_line,
                    fmt::format("cycle: the source of module {} leads back to {}", quote(call.name), module->folder)};
    }
    return *module;
  }

  static std::string source_folder(const Declaration& call, const Module& caller) {
    const fs::path written = fs::path(caller.folder) / *call.source;
    const std::string real = call.source->find('\0') == std::string::npos ? real_folder(written) : "";
    if (real.empty()) {
      // The source is not quoted: a remote one may hold a token.
      const bool is_path = call.source->starts_with('.') || call.source->starts_with('/');
      throw Refused{is_path ? Rule::declaration : Rule::unsupported, call.source_line,
                    fmt::format("the source of module {}{}", quote(call.name),
                                is_path ? fmt::format(", {}, is not a folder", quote(*call.source))
                                        : " is not a local folder; a remote source is not supported")};
    }
    // Removing ".." from the text gives the same folder only if the path crosses no link.
    const fs::path tidy = written.lexically_normal();
    const std::string folder = real_folder(tidy) == real ? tidy : written;
    if (!contract_files(folder).empty()) return folder;
    throw Refused{Rule::declaration, call.source_line, fmt::format("the module's folder {} has no *.hcl file", folder)};
  }

  void link(Vertex& vertex) {
    if (vertex.expression != nullptr) link_expression(vertex, *vertex.expression);
    if (vertex.role == Vertex::Role::resource) {
      for (const hcl::Attribute& argument : vertex.declaration->arguments) link_expression(vertex, argument.expression);
      if (vertex.declaration->depends_on) link_expression(vertex, *vertex.declaration->depends_on);
    }
    std::ranges::sort(vertex.uses);
    vertex.uses.erase(std::unique(vertex.uses.begin(), vertex.uses.end()), vertex.uses.end());
  }

  void link_expression(Vertex& vertex, const hcl::Expression& expression) {
    for (const Reference& reference : references_in(expression, vertex.setting.path, refusals_)) {
      if (reference.root == "facts") {
        vertex.facts.push_back(reference.names.empty() ? "facts" : "facts." + reference.names.front());
        continue;
      }
      try {
        const auto target = program_.by_address.find(target_of(reference, vertex.setting));
        if (target != program_.by_address.end()) vertex.uses.push_back(target->second);
      } catch (const Refused& refused) {
        refusals_.add(vertex.setting.path, refused);
      }
    }
  }

  /// The address that a reference names. It has no vertex if its declaration was refused. Throws Refused.
  std::string target_of(const Reference& reference, const Setting& setting) const {
    const auto& [root, names, line] = reference;
    if (names.empty() || root == "output") {
      // A bare word may be a secret that lacks its quotes.
      throw Refused{Rule::unknown_reference, line,
                    fmt::format("{} is not a value: text goes in quotes, and a reference is like var.NAME, local.NAME, "
                                "module.NAME.OUTPUT, facts.NAME or KIND.NAME",
                                setting.sensitive ? "this" : quote(root))};
    }
    const Module& module = *module_at_.at(setting.module);
    const std::string written = fmt::format("{}.{}", root, names.front());
    if (module.find(root, names.front()) == nullptr) {
      if (!module.complete) return "";
      throw Refused{Rule::unknown_reference, line,
                    fmt::format("{} is not declared{}{}", quote(written),
                                setting.module.empty() ? "" : " in this module", module.suggest(root, names.front()))};
    }
    std::string address = setting.module + written;
    const auto called = module_at_.find(address + '.');
    if (names.size() == 1 || called == module_at_.end()) return address;
    if (called->second->find("output", names.back()) == nullptr && called->second->complete) {
      throw Refused{Rule::unknown_reference, line,
                    fmt::format("{} has no output {}, and only its outputs can be read{}", written, quote(names.back()),
                                called->second->suggest("output", names.back()))};
    }
    return fmt::format("{}.output.{}", address, names.back());
  }

  Program& program_;
  Refusals refusals_;
  /// By the prefix of addresses.
  std::unordered_map<std::string, const Module*> module_at_;
  std::unordered_map<const Declaration*, const Module*> called_;
  std::uint64_t expansion_ = 0;
};

}  // namespace

std::shared_ptr<const Program> load_program(const std::string& folder, const Limits& limits) {
  auto program = std::make_shared<Program>();
  program->limits = limits;
  ProgramBuilder(*program).build(folder);
  return program;
}

}  // namespace hierax::inputs
