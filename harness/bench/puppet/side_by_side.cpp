#include "bench/puppet/side_by_side.h"

#include <filesystem>

#include "bench/puppet/fleet_answers.h"
#include "bench/puppet/program_timer.h"
#include "bench/statistics.h"
#include "exchange/program.h"
#include "exchange/stopwatch.h"
#include "golden/json.h"
#include "hierax/fleet_nodes.h"
#include "hierax/resolver.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

// Ruby loads this before Puppet, as the sandbox hides Puppet's use of memory from its parent.
constexpr std::string_view memory_probe =
    "at_exit { File.write(\"#{__FILE__}.out\", File.read('/proc/self/status')[/^VmHWM:\\s*(\\d+)/, 1]) }\n";

double read_kibibytes_as_bytes(const std::string& path) {
  return std::stod(os::read_file(path)) * 1024;
}

void require_no_crash(const Answer& puppet) {
  Workspace::check_interrupt();
  if (puppet.outcome > Outcome::error) throw IoError(fmt::format("Puppet gave no answer: {}", puppet.message));
}

Scenario copy_of_site(const SideBySideOptions& options) {
  FileTree tree = read_tree(options.site, {}, {});
  const bool names_config = has_flag(options.flags, "--hiera_config");
  if (!names_config && !tree.contains("hiera.yaml")) {
    throw ConfigError("there is no hiera.yaml here; name one with --hiera_config after '--'", {options.site});
  }
  add_default_files(tree);
  return {"site", std::move(tree)};
}

OracleOptions cold(OracleOptions options) {
  options.cold = true;
  return options;
}

class SiteMeter {
 public:
  explicit SiteMeter(const SideBySideOptions& options)
      : options_(options),
        oracle_(cold(options.oracle), workspace_),
        site_(copy_of_site(options)),
        planted_(workspace_, site_.tree()) {
    if (!os::find_program("time")) throw IoError("measuring memory needs GNU time; on Debian, its package is 'time'");
    std::filesystem::create_directory(node_folder_);
    for (const NodeFile& node : list_nodes(options.nodes.value_or(options.site + "/nodes"))) {
      if (node.record || node.part)
        throw ArgumentError("Puppet cannot read a PuppetDB export; give a facts file for each node");
      // Beside gates, only the node of the cold lookup is needed.
      if (!options.gated_ranges.empty() && (!facts_files_.empty() || options.node.value_or(node.name) != node.name))
        continue;
      const std::string copy = std::filesystem::path(node_folder_) / std::filesystem::path(node.path).filename();
      std::filesystem::copy_file(node.path, copy);
      facts_files_.set(node.name, copy);
    }
    if (options.node && !facts_files_.contains(*options.node)) {
      throw ArgumentError(fmt::format("there are no facts for the node '{}'", *options.node));
    }
  }

  SideBySide run() {
    SideBySide comparison{oracle_.puppet_version()};
    Workload dump;
    const FleetAnswers ours = dump_by_us(dump);
    comparison.lookup = look_up(choose_lookup(ours));
    if (options_.gated_ranges.empty()) {
      dump_by_puppet(ours, dump);
      comparison.dump = dump;
    } else {
      for (const std::string& range : options_.gated_ranges) comparison.gates.push_back(run_gate({"diff", range}));
      comparison.gates.push_back(run_gate({"check"}));
    }
    return comparison;
  }

 private:
  ScenarioQuery query_with(const std::vector<std::string>& arguments) const {
    ScenarioQuery query{.arguments = options_.flags};
    query.arguments.insert(query.arguments.end(), arguments.begin(), arguments.end());
    return query;
  }

  Question about_site(const ScenarioQuery& query) const { return {site_, query, planted_.root()}; }

  os::ProcessResult run_ours(const char* subcommand, const ScenarioQuery& query, std::uint64_t repetitions,
                             Cost& cost) {
    std::vector<std::string> words = about_site(query).command_line();
    words.insert(words.begin(), subcommand);
    return run_in(planted_.root(), words, repetitions, cost);
  }

  GateCost run_gate(std::vector<std::string> words) {
    GateCost gate{join(words, " ")};
    options_.on_step("Running hierax " + gate.command);
    if (options_.nodes) words.insert(words.end(), {"--nodes", std::filesystem::absolute(*options_.nodes)});
    const os::ProcessResult result = run_in(options_.site, words, options_.repetitions, gate.cost);
    // A gate that has something to report exits 1.
    if (result.status > 1) {
      throw IoError(fmt::format("hierax {} {}: {}", gate.command, result.describe_ending(), trim(result.error_tail)));
    }
    return gate;
  }

  /// Runs hierax once for its output and memory, then `repetitions` times for its time.
  os::ProcessResult run_in(const std::string& folder, std::vector<std::string> words, std::uint64_t repetitions,
                           Cost& cost) {
    words.insert(words.begin(), options_.program);
    const std::string scratch = workspace_.new_folder();
    os::Command measured{.arguments = {"time", "--quiet", "--format=%M", "--output=" + scratch},
                         .working_directory = folder,
                         .timeout = options_.oracle.timeout};
    measured.arguments.insert(measured.arguments.end(), words.begin(), words.end());
    os::ProcessResult result = os::run_process(measured);
    Workspace::check_interrupt();
    if (result.ending != os::ProcessResult::Ending::exited) throw IoError("hierax " + result.describe_ending());
    cost.peak_memory = read_kibibytes_as_bytes(scratch);

    std::vector<double> times;
    while (times.size() < repetitions) {
      times.push_back(time_program(words, folder, scratch));
      Workspace::check_interrupt();
    }
    cost.seconds = median(times);
    return result;
  }

  FleetAnswers dump_by_us(Workload& workload) {
    options_.on_step("Dumping with hierax");
    ScenarioQuery query = query_with({"--nodes", node_folder_, "--no-settings", "--eyaml", "decrypt"});
    query.without = {"--facts", "--node", "--render-as"};
    const os::ProcessResult result = run_ours("dump", query, options_.repetitions * 3, workload.ours);
    if (!result.succeeded()) {
      throw IoError(fmt::format("hierax dump {}: {}", result.describe_ending(), trim(result.error_tail)));
    }
    return answers_in_dump(result.output);
  }

  NodeAndKey choose_lookup(const FleetAnswers& answers) const {
    for (const auto& [place, answer] : answers) {
      const auto& [node, key] = place;
      if (answer.outcome != Outcome::found || options_.node.value_or(node) != node) continue;
      return {node, options_.key.value_or(quote_key(key))};
    }
    throw ConfigError("no key has a value, so there is nothing to measure", {options_.site});
  }

  Workload look_up(const NodeAndKey& chosen) {
    const auto& [node, key] = chosen;
    options_.on_step(fmt::format("Looking up {} for {}", key, node));
    Workload workload{.work = "One cold lookup", .answers = 1};
    ScenarioQuery query = query_with({"--node", node, "--facts", facts_files_.find(node)->as_string(), "--", key});
    const Answer ours =
        answer_from_run(run_ours("lookup", query, options_.repetitions * 40, workload.ours), about_site(query));

    const std::string probe = workspace_.new_folder() + ".rb";
    os::write_file_atomically(probe, memory_probe);
    query.environment["RUBYOPT"] = "-r" + probe;
    const std::unique_ptr<Implementation> implementation = oracle_.implementation();
    // The first run is not timed, because Puppet spends part of it creating its folders.
    const Answer puppet = implementation->ask(about_site(query));
    require_no_crash(puppet);
    // The oracle runs Puppet twice to tell a miss from an error, which would double Puppet's time.
    if (puppet.outcome != Outcome::found)
      throw ArgumentError(fmt::format("Puppet has no value for '{}' on {}", key, node));
    workload.puppet.peak_memory = read_kibibytes_as_bytes(probe + ".out");
    if (!answers_agree(puppet, ours)) workload.differences.push_back(fmt::format("{} {}", node, key));

    std::vector<double> times;
    while (times.size() < options_.repetitions) {
      const Stopwatch stopwatch;
      require_no_crash(implementation->ask(about_site(query)));
      times.push_back(stopwatch.seconds());
    }
    workload.puppet.seconds = median(times);
    return workload;
  }

  Value ask_every_key(const Hash& facts_files, bool careful) {
    ScenarioQuery query = query_with({});
    query.form = Form::every_key;
    Hash request = oracle_.request(about_site(query), workspace_.new_folder()).to_json();
    request.set("nodes", facts_files);
    request.set("careful", careful);
    Value response = oracle_.driver()->exchange(request);
    const Answer whole = answer_from_json(response);
    require_no_crash(whole);
    if (whole.outcome != Outcome::found)
      throw IoError(fmt::format("Puppet could not dump the nodes: {}", whole.message));
    return response;
  }

  void dump_by_puppet(const FleetAnswers& ours, Workload& workload) {
    options_.on_step("Dumping every node with Puppet");
    const Value timed = ask_every_key(facts_files_, false);
    workload.work = fmt::format("Dump of {}{}", facts_files_.size(), facts_files_.size() == 1 ? " node" : " nodes");
    workload.puppet = {member(timed, "seconds").as_float(),
                       static_cast<double>(member(timed, "peak_memory").as_integer())};

    FleetAnswers puppet;
    take_answers(timed, puppet);
    // Puppet mutates values that it has cached, so a difference counts only if it holds without those caches.
    Hash doubtful;
    for (const auto& [node, key] : differing_places(puppet, ours)) doubtful.set(node, *facts_files_.find(node));
    if (!doubtful.empty()) take_answers(ask_every_key(doubtful, true), puppet);
    for (const auto& [node, key] : differing_places(puppet, ours))
      workload.differences.push_back(fmt::format("{} {}", node, key));
    workload.answers = puppet.size();
  }

  const SideBySideOptions& options_;
  Workspace workspace_;
  Oracle oracle_;
  Scenario site_;
  PlantedTree planted_;
  std::string node_folder_ = workspace_.new_folder();
  Hash facts_files_;
};

}  // namespace

SideBySide measure_side_by_side(const SideBySideOptions& options) {
  return SiteMeter(options).run();
}

}  // namespace hierax::harness
