#include "cli/commands/inputs/inputs.h"

#include <filesystem>
#include <variant>

#include "cli/commands/inputs/inputs_report.h"
#include "cli/common/program.h"
#include "cli/request/site_flags.h"
#include "formats/json_writer.h"
#include "hierax/fleet_nodes.h"
#include "hierax/inputs.h"
#include "support/os/parallel.h"
#include "support/text.h"

namespace hierax::cli {
namespace {

/// The flags that all three commands take.
struct InputsFlags {
  std::string folder;
  SiteFlags site;
  std::optional<std::string> vars_file;
  std::optional<std::string> facts_file;
  std::optional<std::string> node;
  std::vector<std::string> scope_assignments;
  std::string prefix;
  bool explain = false;
  std::string format = "text";

  void parse(CommandLine& command_line, const Arguments& arguments) {
    command_line.flag("explain-inputs", "List each input's sources, without values", explain);
    command_line.choice("format", {"text", "json"}, "The form of the report", format);
    command_line.section("Sources");
    command_line.option("vars-file", "FILE", "YAML, or JSON if named *.json; each of its keys replaces a variable",
                        vars_file);
    command_line.option("prefix", "NS", "Look each variable up as NS::name, and refuse other keys under NS::", prefix);
    command_line.option("facts", "FILE", "The node's facts, for facts.* and the hierarchy", facts_file);
    command_line.option("node", "NAME", "The node's name", node);
    command_line.option("scope", "NAME=VALUE", "Set a top-scope variable for the hierarchy", scope_assignments);
    site.add_to(command_line);
    const Arguments operands = command_line.parse(arguments);
    if (operands.size() != 1) throw ArgumentError("name one folder, the one with the contract's *.hcl files");
    folder = operands.front();
  }

  InputCompiler compiler() const {
    InputSources sources{.prefix = prefix, .vars_file = vars_file};
    if (site.hiera_config || site.environmentpath) {
      sources.hierarchy = site.site_options();
      // Nothing is discovered, so a hiera.yaml in the working directory counts only when it is named.
      if (!site.hiera_config) sources.hierarchy->hiera_config.reset();
    }
    return {Contract(folder, site.limits), std::move(sources)};
  }

  Scope scope_of(Node described) const {
    const Node typed{.variables = parse_scope_assignments(scope_assignments, site.limits),
                     .environment = site.environment,
                     .strict = site.strict.value_or(Strict::error)};
    return Scope(std::move(described)).derive(typed);
  }

  Scope single_scope() const {
    if (!facts_file) return scope_of({.name = node.value_or("")});
    return scope_of(load_node(single_node(*facts_file, node, site.limits), site.limits));
  }

  int finish(const InputsReport& report) const {
    format == "json" ? report.print_json() : report.print_text();
    return report.exit_status();
  }
};

InputsReport validate_fleet(const InputsFlags& flags, const std::string& nodes_path) {
  if (flags.facts_file || flags.node) throw ArgumentError("--nodes cannot be combined with --facts or --node");
  const InputCompiler compiler = flags.compiler();
  const std::vector<NodeFile> nodes = list_nodes(nodes_path, flags.site.limits);
  InputsReport report(true, flags.explain);
  using Outcome = std::variant<Compilation, Error>;
  os::parallel_in_order(
      nodes.size(),
      [&](std::size_t index) -> Outcome {
        try {
          return compiler.compile(flags.scope_of(load_node(nodes[index], flags.site.limits)));
        } catch (const Error& error) {
          return error;
        }
      },
      [&](std::size_t index, Outcome outcome) {
        if (const Error* error = std::get_if<Error>(&outcome)) return report.add_error(nodes[index].name, *error);
        report.add(nodes[index].name, std::get<Compilation>(std::move(outcome)));
      });
  return report;
}

InputsReport report_of(const InputsFlags& flags, Compilation compilation) {
  InputsReport report(false, flags.explain);
  report.add("", std::move(compilation));
  return report;
}

int run_inputs_validate(const Arguments& arguments) {
  CommandLine command_line(
      "hierax inputs validate DIR [options]",
      "Checks that the data supplies the inputs that DIR's *.hcl files declare, correctly typed.\n"
      "Nothing is discovered: there is a hierarchy only with --hiera_config or --environmentpath.");
  std::optional<std::string> nodes;
  command_line.option("nodes", "DIR", "Check every node of a folder of facts files", nodes);
  InputsFlags flags;
  flags.parse(command_line, arguments);
  if (nodes) return flags.finish(validate_fleet(flags, *nodes));
  return flags.finish(report_of(flags, flags.compiler().compile(flags.single_scope())));
}

int run_inputs_compile(const Arguments& arguments) {
  CommandLine command_line("hierax inputs compile DIR --out FILE [options]",
                           "Validates one node, then writes its outputs and resources as a JSON bundle.");
  std::string out;
  command_line.option("out", "FILE", "The bundle. It holds secrets in plain text, so it gets mode 0600", out);
  InputsFlags flags;
  flags.parse(command_line, arguments);
  if (out.empty()) throw ArgumentError("compile needs --out FILE");
  for (const auto& source : {flags.vars_file, flags.facts_file, flags.site.hiera_config}) {
    std::error_code absent;
    if (source && std::filesystem::equivalent(*source, out, absent)) {
      throw ArgumentError(fmt::format("--out would overwrite {}, which is one of the sources", *source));
    }
  }
  Compilation compilation = flags.compiler().compile(flags.single_scope());
  if (compilation.bundle) compilation.bundle->write(out);
  return flags.finish(report_of(flags, std::move(compilation)));
}

int run_inputs_graph(const Arguments& arguments) {
  CommandLine command_line("hierax inputs graph DIR [options]",
                           "Prints what refers to what, as Graphviz's DOT. The graph depends on no data: the flags of\n"
                           "validate are accepted, and no source is read.");
  InputsFlags flags;
  flags.parse(command_line, arguments);
  const Contract contract(flags.folder, flags.site.limits);
  if (!contract.refusals().empty()) return flags.finish(report_of(flags, {.refusals = contract.refusals()}));
  print(flags.format == "json" ? fmt::format("{{\"valid\": true, \"dot\": {}}}\n", formats::to_json(contract.graph()))
                               : contract.graph());
  return exit_success;
}

}  // namespace

int run_inputs(const Arguments& arguments) {
  return dispatch("hierax inputs", "Typed inputs: a contract, written in HCL, that a hierarchy must satisfy.",
                  {{"validate", "Check a node or a fleet against the contract", run_inputs_validate},
                   {"compile", "Write one node's outputs and resources as a bundle", run_inputs_compile},
                   {"graph", "Print the contract's dependencies as DOT", run_inputs_graph}},
                  arguments);
}

}  // namespace hierax::cli
