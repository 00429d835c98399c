#include <chrono>

#include "formats/json.h"
#include "formats/yaml.h"
#include "hierax/error.h"
#include "hierax/scope.h"
#include "support/os/file.h"
#include "support/os/process.h"
#include "support/text.h"

namespace hierax {
namespace {

constexpr std::chrono::minutes facter_timeout{2};

// Unlike a data file, a YAML facts file may start with a byte-order mark.
Value parse_yaml_facts(formats::Source source) {
  if (source.bytes.starts_with(byte_order_mark)) source.bytes.remove_prefix(byte_order_mark.size());
  return formats::parse_yaml(source, {.permit_symbols = false}).value_or(Value());
}

Value parse_facts(const formats::Source& source) {
  if (source.path.ends_with(".json")) return formats::parse_json(source);
  if (source.path.ends_with(".yaml") || source.path.ends_with(".yml")) return parse_yaml_facts(source);
  try {
    return formats::parse_json(source);
  } catch (const BackendError&) {
    return parse_yaml_facts(source);
  }
}

void check_identity_facts(const Hash& facts, const std::string& path) {
  const std::vector<std::string> names{"hostname", "domain", "fqdn", "clientcert"};
  std::vector<std::string> missing;
  for (const std::string& name : names) {
    if (!facts.contains(name)) missing.push_back(name);
  }
  if (missing.empty() || missing.size() == names.size()) return;
  throw FactsError(
      fmt::format("the facts must have all of {} or none; missing: {}", join(names, ", "), join(missing, ", ")),
      {path});
}

template <class Read>
Hash read_facts(const std::string& origin, const Read& read) {
  try {
    const Value facts = read();
    if (!facts.is_hash()) throw FactsError("the facts must be a JSON or YAML hash", {origin});
    return facts.as_hash();
  } catch (const LimitError&) {
    throw;
  } catch (const Error& error) {
    throw FactsError(error.message(), error.position());
  }
}

}  // namespace

Hash load_facts(const std::string& path, const Limits& limits, Runtime runtime) {
  Hash facts = read_facts(path, [&] {
    return parse_facts(
        {.bytes = os::read_file_or_pipe(path, limits), .path = path, .limits = limits, .runtime = runtime});
  });
  check_identity_facts(facts, path);
  return facts;
}

Hash facts_from_facter(const std::string& program, const Limits& limits) {
  const std::string origin = fmt::format("{} -j", program);
  return read_facts(origin, [&] {
    const os::ProcessResult run =
        os::run_process({.arguments = {program, "-j"}, .timeout = facter_timeout, .output_limit = limits.file_size});
    if (!run.succeeded())
      throw FactsError(fmt::format("{} {}: {}", origin, run.describe_ending(), trim(run.error_tail)));
    return formats::parse_json({run.output, origin, limits});
  });
}

}  // namespace hierax
