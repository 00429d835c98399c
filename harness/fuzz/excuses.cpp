#include "fuzz/excuses.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "golden/error_kind.h"
#include "golden/json.h"
#include "hierax/render.h"
#include "replay/judge.h"
#include "replay/plain_data.h"
#include "support/cursor.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

bool mentions(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// Whether both found the same value, and our YAML is that of the value as plain data.
bool our_yaml_is_the_plain_data(const Disagreement& seen) {
  if (seen.query.render_format() != "yaml" || !seen.puppet.value || !seen.puppet.output) return false;
  Answer expected = seen.puppet;
  try {
    expected.output = render(plain_data(*seen.puppet.value), RenderFormat::yaml);
  } catch (const RenderError&) {
    return false;
  }
  return seen.ours.value && seen.ours.output && judge(expected, seen.ours, "") == Verdict::agrees;
}

bool yaml_shows_sensitive(const Disagreement& seen) {
  return our_yaml_is_the_plain_data(seen) && mentions(*seen.puppet.output, "PSensitiveType::Sensitive");
}

bool yaml_shows_ruby_objects(const Disagreement& seen) {
  return our_yaml_is_the_plain_data(seen) && mentions(to_json(*seen.puppet.value), "{\"$rich\":") &&
         mentions(*seen.puppet.output, "!ruby/");
}

bool named_config_is_absent(const Disagreement& seen) {
  const std::vector<std::string>& words = seen.query.arguments;
  const auto flag = std::ranges::find(words, "--hiera_config");
  if (flag == words.end() || flag + 1 == words.end()) return false;
  const std::string path = replace_all(flag[1], fmt::format("{}/", root_token), "");
  return !seen.tree.contains(path) && seen.ours.error_kind == "config" &&
         seen.ours.message.ends_with(path + ": there is no such file");
}

bool needs_a_ruby_backend(const Disagreement& seen) {
  constexpr std::string_view words = "the Hiera 3 backend '";
  const std::string& message = seen.ours.message;
  if (seen.ours.error_kind != "config" || !mentions(message, words)) return false;
  const std::size_t start = message.find(words) + words.size();
  const std::string backend = message.substr(start, message.find('\'', start) - start);
  if (backend == "yaml" || backend == "json" || backend == "hocon" || backend == "eyaml") return false;
  // The error must lie in a file that names the backend.
  return std::ranges::any_of(seen.tree, [&](const auto& file) {
    return mentions(message, file.first + ':') && mentions(file.second.content, backend);
  });
}

bool both_explain(const Disagreement& seen) {
  return seen.query.explains() && seen.puppet.output && seen.ours.output;
}

/// An explanation, split into the error that ended its lookup and the rest.
struct EndedExplanation {
  std::string steps;
  std::string error;

  EndedExplanation(const std::string& explanation, bool is_json) {
    std::size_t start = 0;
    std::size_t end = std::string::npos;
    if (is_json) {
      constexpr std::string_view field = "\"texts\":[\"";
      const std::size_t texts = explanation.rfind(field);
      start = texts == std::string::npos ? explanation.size() : texts + field.size();
      end = start;
      while (end < explanation.size() && explanation[end] != '"') end += explanation[end] == '\\' ? 2 : 1;
    } else {
      // The last search is indented under its heading, and the error by one space at most.
      const std::size_t heading = explanation.rfind("\nSearching for ") + 1;
      start = explanation.find('\n', heading) + 1;
      while (explanation.compare(start, 2, "  ") == 0) start = explanation.find('\n', start) + 1;
    }
    error = explanation.substr(start, end - start);
    steps = std::string(explanation).erase(start, error.size());
    if (is_json) error = parse_json(fmt::format("\"{}\"", error)).as_string();
  }
};

bool only_an_explained_error_differs(const Disagreement& seen) {
  if (!both_explain(seen)) return false;
  const bool is_json = seen.query.render_format() == "json";
  const EndedExplanation puppet(*seen.puppet.output, is_json);
  const EndedExplanation ours(*seen.ours.output, is_json);
  const std::string cause = classify_puppet_error(puppet.error);
  if (puppet.steps != ours.steps || puppet.error.empty() || ours.error.empty() || cause.empty()) return false;
  if (cause == classify_puppet_error(ours.error)) return true;
  // An explanation does not show the ErrorKind, so that comes from the same lookup without --explain.
  ScenarioQuery plain = seen.query;
  std::erase_if(plain.arguments, [](const std::string& word) { return word.starts_with("--explain"); });
  return error_kind_accepts(cause, seen.ask_ours(plain).error_kind, ours.error);
}

bool type_alias_crashes_puppet(const Disagreement& seen) {
  return seen.puppet.error_kind == "type-not-loadable";
}

bool hocon_lacks_a_class(const Disagreement& seen) {
  return mentions(seen.puppet.message, "uninitialized constant Hocon::Impl::ConfigDelayedMergeObject");
}

bool we_redact_an_explanation(const Disagreement& seen) {
  return both_explain(seen) && mentions(*seen.ours.output, "redacted]");
}

bool explains_a_merge_or_conversion(const Disagreement& seen) {
  return both_explain(seen) && (mentions(*seen.puppet.output, "deep") || mentions(*seen.puppet.output, "convert_to"));
}

bool puppet_shows_a_ruby_object(const Disagreement& seen) {
  const std::string all = to_json(answer_to_json(seen.puppet));
  return mentions(all, "#<Puppet::") || mentions(all, "#<#<Class");
}

bool jruby_prints_otherwise(const Disagreement& seen) {
  if (seen.query.explains()) return both_explain(seen) && seen.query.render_format() == "yaml";
  // Its JSON takes half a surrogate pair, which MRI's refuses.
  if (seen.ours.error_kind == "render")
    return seen.puppet.value && mentions(to_json(*seen.puppet.value), "{\"$bytes\":");
  Answer same_text = seen.puppet;
  same_text.output = seen.ours.output;
  return seen.puppet.value && seen.ours.value && judge(same_text, seen.ours, "") == Verdict::agrees;
}

bool jruby_fails_by_itself(const Disagreement& seen) {
  return mentions(seen.puppet.message, "from ASCII-8BIT to UTF-8") || seen.puppet.error_kind == "java-exception";
}

// MRI's `inspect` escapes U+0085, and JRuby's does not. Interpolation calls it for an array or a hash.
bool jruby_leaves_a_control_character(const Disagreement& seen) {
  const auto escaped = [](const Answer& answer) {
    return replace_all(replace_all(answer.output.value_or(""), "\u0085", "\\u0085"), "\\\\u0085", "\\u0085");
  };
  return mentions(to_json(answer_to_json(seen.puppet)), "\u0085") &&
         (escaped(seen.puppet) == escaped(seen.ours) || seen.query.render_format() == "yaml");
}

bool jruby_parses_a_uri_otherwise(const Disagreement& seen) {
  const auto is_uri = [](const Answer& answer) {
    return answer.value && to_json(*answer.value).starts_with(R"({"$rich":["URI",)");
  };
  return is_uri(seen.puppet) && is_uri(seen.ours);
}

bool differs_only_in_last_digits(const Value& one, const Value& other) {
  constexpr double tolerance = 1e-12;
  if (one.is_array() && other.is_array())
    return std::ranges::equal(one.as_array(), other.as_array(), differs_only_in_last_digits);
  if (one.is_hash() && other.is_hash()) {
    return std::ranges::equal(one.as_hash(), other.as_hash(), [](const Hash::Entry& left, const Hash::Entry& right) {
      return left.key == right.key && differs_only_in_last_digits(left.value, right.value);
    });
  }
  if (!one.is_float() || !other.is_float()) return one == other;
  return std::abs(one.as_float() - other.as_float()) <= tolerance * std::abs(one.as_float());
}

/// The text without the floats that have an exponent or more digits than a double is sure to hold.
std::string without_extreme_floats(std::string_view text) {
  constexpr std::size_t sure_digits = 15;
  std::string rest;
  for (Cursor cursor(text); !cursor.at_end();) {
    const std::string_view word = is_digit(cursor.peek()) ? cursor.take_run("0123456789.e+-") : cursor.take_bytes(1);
    const bool is_extreme =
        mentions(word, "e+") || mentions(word, "e-") || (mentions(word, ".") && word.size() > sure_digits);
    if (!is_extreme) rest += word;
  }
  return rest;
}

bool jruby_rounds_otherwise(const Disagreement& seen) {
  if (both_explain(seen))
    return without_extreme_floats(*seen.puppet.output) == without_extreme_floats(*seen.ours.output);
  return seen.puppet.value && seen.ours.value && differs_only_in_last_digits(*seen.puppet.value, *seen.ours.value);
}

/// Whether both find the same value in the same places, so that only its `convert_to` can make the difference.
bool jruby_converts_otherwise(const Disagreement& seen) {
  ScenarioQuery explained = seen.query;
  std::vector<std::string>& words = explained.arguments;
  if (const auto type = std::ranges::find(words, "--type"); words.end() - type >= 2) words.erase(type, type + 2);
  words.insert(words.end(), {"--explain", "--render-as", "s"});
  const Answer ours = seen.ask_ours(explained);
  if (!ours.output || !mentions(EndedExplanation(*ours.output, false).error, "convert_to")) return false;
  const Answer puppet = seen.ask_mended_puppet(explained);
  const auto steps_of = [](const Answer& answer) {
    return without_extreme_floats(EndedExplanation(*answer.output, false).steps);
  };
  return puppet.output && steps_of(puppet) == steps_of(ours);
}

/// These two need no answer from MRI, which may not be able to read the file.
bool only_jrubys_digits_differ(const Disagreement& seen) {
  if (!seen.ask_mended_reference || !seen.puppet.value || !seen.ours.value) return false;
  if (mentions(to_json(*seen.ours.value), "{\"$") || !differs_only_in_last_digits(*seen.puppet.value, *seen.ours.value))
    return false;
  try {
    const std::string text = render(plain_data(*seen.ours.value), parse_render_format(seen.query.render_format()));
    return seen.ours.output == text;
  } catch (const RenderError&) {
    return false;
  }
}

bool only_jrubys_text_differs(const Disagreement& seen) {
  return only_jrubys_digits_differ(seen) && *seen.puppet.value == *seen.ours.value;
}

struct Excuse {
  std::string_view slug;
  bool (*applies)(const Disagreement&);
};

/// We differ on purpose, and each of these works out what our answer must then be.
constexpr std::array our_choices{
    Excuse{"render-yaml-sensitive-redacted", yaml_shows_sensitive},
    Excuse{"render-yaml-equivalent-not-identical", yaml_shows_ruby_objects},
    Excuse{"v3-ruby-backend-unavailable", needs_a_ruby_backend},
    Excuse{"missing-config-raises", named_config_is_absent},
    Excuse{"error-message-text", only_an_explained_error_differs},
    Excuse{"jruby-rendering", only_jrubys_text_differs},
    Excuse{"jruby-number-and-time-text", only_jrubys_digits_differ},
};

/// These see only the symptom of a fault in Puppet. Our answer must then be that of the mended Puppet.
constexpr std::array puppets_faults{
    Excuse{"puppet-crashes-hyera-answers", type_alias_crashes_puppet},
    Excuse{"hocon-load-order", hocon_lacks_a_class},
    Excuse{"explain-sensitive-redacted", we_redact_an_explanation},
    Excuse{"puppet-mutates-values", explains_a_merge_or_conversion},
    Excuse{"rich-value-inspection", puppet_shows_a_ruby_object},
};

/// These see only the symptom of a declared difference of JRuby's. Our answer must then be that of Puppet on MRI.
constexpr std::array jrubys_ways{
    Excuse{"jruby-rendering", jruby_prints_otherwise},
    Excuse{"jruby-rendering", jruby_leaves_a_control_character},
    Excuse{"jruby-odd-input", jruby_fails_by_itself},
    Excuse{"jruby-odd-input", jruby_parses_a_uri_otherwise},
    Excuse{"jruby-number-and-time-text", jruby_rounds_otherwise},
    Excuse{"jruby-number-and-time-text", jruby_converts_otherwise},
};

std::optional<std::string> first_that_applies(std::span<const Excuse> excuses, const Disagreement& seen) {
  const auto found = std::ranges::find_if(excuses, [&](const Excuse& excuse) { return excuse.applies(seen); });
  return found != excuses.end() ? std::optional<std::string>(found->slug) : std::nullopt;
}

}  // namespace

std::optional<std::string> excuse_for(const Disagreement& seen) {
  if (seen.ours.outcome > Outcome::error || seen.query.form == Form::compile) return std::nullopt;
  if (std::optional<std::string> slug = first_that_applies(our_choices, seen)) return slug;
  const auto fits = [&](const Answer& right) {
    return judge(right, seen.ours, "") == Verdict::agrees ||
           first_that_applies(our_choices, {seen.tree, seen.query, right, seen.ours, seen.ask_ours});
  };
  if (std::optional<std::string> slug = first_that_applies(puppets_faults, seen)) {
    const Answer mended = seen.ask_mended_puppet(seen.query);
    if (fits(mended)) return slug;
    const Disagreement rest{seen.tree, seen.query, mended, seen.ours, seen.ask_ours, seen.ask_mended_puppet};
    if (seen.ask_mended_reference && first_that_applies(jrubys_ways, rest) &&
        fits(seen.ask_mended_reference(seen.query)))
      return slug;
  }
  if (!seen.ask_mended_reference) return std::nullopt;
  const std::optional<std::string> slug = first_that_applies(jrubys_ways, seen);
  return slug && fits(seen.ask_mended_reference(seen.query)) ? slug : std::nullopt;
}

std::vector<std::string> excusing_slugs() {
  std::vector<std::string> slugs;
  using Excuses = std::span<const Excuse>;
  for (const Excuses excuses : {Excuses(our_choices), Excuses(puppets_faults), Excuses(jrubys_ways)}) {
    for (const Excuse& excuse : excuses) slugs.emplace_back(excuse.slug);
  }
  return slugs;
}

}  // namespace hierax::harness
