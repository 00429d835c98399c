#include "replay/worker.h"

#include <algorithm>
#include <iostream>

#include "cli/common/program.h"
#include "golden/json.h"
#include "golden/typed_json.h"
#include "golden/warning_kind.h"
#include "replay/calls.h"
#include "replay/compile.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

template <class Ask>
Answer answer_or_failure(const Ask& ask) {
  try {
    return ask();
  } catch (const Error& error) {
    return {.outcome = Outcome::error, .error_kind = std::string(to_string(error.kind())), .message = error.what()};
  } catch (const ArgumentError& error) {
    return {.outcome = Outcome::error, .error_kind = "argument", .message = error.what()};
  } catch (const cli::HelpRequest& help) {
    return {.outcome = Outcome::found, .output = help.text};
  } catch (const std::exception& error) {
    return {.outcome = Outcome::crash, .message = fmt::format("undocumented exception: {}", error.what())};
  }
}

Answer found_or_miss(const std::optional<Value>& value) {
  return value ? Answer{.outcome = Outcome::found, .value = to_typed_json(*value)} : Answer{};
}

bool reaches_secret(const Resolver& resolver, const std::string& name, const Query& query) {
  try {
    return std::ranges::any_of(resolver.trace(name, query).sources, &Source::secret);
  } catch (const Error&) {
    return true;  // an explanation shows what was decrypted before the error
  }
}

Answer answer_every_key(const Resolver& resolver, const Query& query, bool holds_ciphertext) {
  Answer all{.outcome = Outcome::found};
  for (const std::string& key : resolver.keys()) {
    Answer each = answer_or_failure([&] {
      Answer found = found_or_miss(resolver.find(quote_key(key), query));
      found.secret = holds_ciphertext && reaches_secret(resolver, quote_key(key), query);
      return found;
    });
    if (each.outcome != Outcome::miss) all.keys.push_back({key, std::move(each)});
  }
  return all;
}

Answer answer_command(const cli::LookupRequest& lookup, const Resolver& resolver, bool holds_ciphertext) {
  const std::optional<cli::LookupAnswer> given = cli::answer(lookup, resolver);
  if (!given) return {};
  Answer answer{.outcome = Outcome::found, .output = given->output};
  if (!lookup.explain && !lookup.explain_options) answer.value = to_typed_json(given->value);
  if (holds_ciphertext) {
    answer.secret = std::ranges::any_of(lookup.keys, [&](const std::string& key) {
      return reaches_secret(resolver, key, {.merge = lookup.query.merge});
    });
  }
  return answer;
}

void write_edits(const Request& request, const Surroundings& surroundings) {
  for (const auto& [path, text] : request.edits) os::write_file_atomically(surroundings.absolute(path), text);
}

// As a program that keeps its Resolver would, with the library's default of checking files for changes.
Answer answer_after_edits(const cli::LookupRequest& lookup, const Request& request, SiteOptions options) {
  options.revalidate = true;
  const Site site(options);
  const Resolver resolver(site, lookup.scope(options.surroundings));
  cli::answer(lookup, resolver);
  write_edits(request, options.surroundings);
  return answer_command(lookup, resolver, request.holds_ciphertext);
}

}  // namespace

Answer Worker::answer(const Request& request) {
  warnings_.clear();
  Answer answer = answer_or_failure([&] { return answer_or_throw(request); });
  answer.warnings = std::move(warnings_);
  return answer;
}

Answer Worker::answer_or_throw(const Request& request) {
  cli::Arguments arguments = request.arguments;
  if (request.form != Form::lookup) arguments.emplace_back("unused");  // the command line wants a key
  const Surroundings surroundings{request.root, request.environment};
  const auto lookup = cli::LookupRequest::parse(arguments, {}, surroundings);
  if (request.form == Form::compile) {
    write_edits(request, surroundings);
    return compile_claims(Site(options_for(lookup.site, surroundings)), lookup.scope(surroundings));
  }
  if (!request.edits.empty()) return answer_after_edits(lookup, request, options_for(lookup.site, surroundings));
  const Site site = site_for(lookup.site, surroundings);
  if (request.form == Form::lookup) {
    Answer answer;
    cli::with_resolver(lookup, site, [&](const Resolver& resolver) {
      answer = answer_command(lookup, resolver, request.holds_ciphertext);
    });
    return answer;
  }
  const Resolver resolver(site, lookup.scope(surroundings));
  if (request.form == Form::every_key) {
    return answer_every_key(resolver, {.merge = lookup.query.merge}, request.holds_ciphertext);
  }
  Answer answer = found_or_miss(call_resolver(resolver, request.function, request.function_arguments.as_hash()));
  answer.secret = request.holds_ciphertext;
  return answer;
}

SiteOptions Worker::options_for(const cli::SiteFlags& flags, const Surroundings& surroundings) {
  SiteOptions options = flags.site_options(surroundings);
  options.on_warning = [this](const Warning& warning) {
    std::string kind = classify_our_warning(warning);
    // A message can quote a secret, and only the kind is compared.
    if (!kind.empty()) warnings_.push_back({std::move(kind), ""});
  };
  return options;
}

Site Worker::site_for(const cli::SiteFlags& flags, const Surroundings& surroundings) {
  if (!share_sites_) return Site(options_for(flags, surroundings));
  std::vector<SharedSite>& sites = sites_by_root_[surroundings.working_directory];
  for (const SharedSite& shared : sites) {
    if (shared.flags == flags && shared.surroundings == surroundings) return shared.site;
  }
  sites.push_back({flags, surroundings, Site(options_for(flags, surroundings))});
  return sites.back().site;
}

void Worker::serve() {
  std::ios::sync_with_stdio(false);
  cli::print(to_json(Hash{{"hierax", cli::version()}}) + '\n');
  for (std::string line; std::getline(std::cin, line);) {
    cli::print(to_json(answer_to_json(answer(Request::from_json(parse_json(line))))) + '\n');
  }
}

}  // namespace hierax::harness
