#include "formats/yaml/tags.h"

#include <algorithm>
#include <initializer_list>

namespace hierax::formats {
namespace {

struct TagRule {
  std::string_view pattern;  // a tag, or the start of one followed by `*`
  TagMeaning meaning;
};

TagMeaning first_meaning(std::string_view tag, std::initializer_list<TagRule> rules) {
  const TagRule* found = std::ranges::find_if(rules, [&](const TagRule& rule) {
    return rule.pattern.ends_with('*') ? tag.starts_with(rule.pattern.substr(0, rule.pattern.size() - 1))
                                       : tag == rule.pattern;
  });
  return found == rules.end() ? TagMeaning::none : found->meaning;
}

/// As first_meaning, after the tags for strings, which scalars and mappings share.
TagMeaning string_or_first_meaning(std::string_view tag, std::initializer_list<TagRule> rules) {
  using enum TagMeaning;
  const TagMeaning meaning = first_meaning(tag, {{yaml_string_tag, string},
                                                 {"!str", string},
                                                 {"!str:", string},
                                                 {"!str:*", forbidden},
                                                 {"!ruby/string", string},
                                                 {"!ruby/string:", string},
                                                 {"!ruby/string:*", forbidden}});
  return meaning != none ? meaning : first_meaning(tag, rules);
}

}  // namespace

TagMeaning meaning_of_scalar_tag(std::string_view tag) {
  using enum TagMeaning;
  if (tag.empty()) return none;
  return string_or_first_meaning(tag, {{"tag:yaml.org,2002:binary", binary},
                                       {"!binary", binary},
                                       {"tag:yaml.org,2002:float", floating},
                                       {"!float", floating},
                                       {"!ruby/sym*", symbol},
                                       {"!ruby/class", class_name},
                                       {"!ruby/module", class_name},
                                       {"!ruby/encoding", forbidden},
                                       {"!ruby/object:BigDecimal", forbidden},
                                       {"!ruby/object:Complex", forbidden},
                                       {"!ruby/object:DateTime", forbidden},
                                       {"!ruby/object:Rational", forbidden},
                                       {"!ruby/range", forbidden},
                                       {"!ruby/regexp", forbidden}});
}

TagMeaning meaning_of_sequence_tag(std::string_view tag) {
  using enum TagMeaning;
  if (tag.empty()) return none;
  return first_meaning(tag, {{"tag:yaml.org,2002:omap", ordered_map},
                             {"!omap", ordered_map},
                             {"!seq:*", forbidden},
                             {"!ruby/array:*", forbidden}});
}

TagMeaning meaning_of_mapping_tag(std::string_view tag) {
  using enum TagMeaning;
  if (tag.empty()) return none;
  return string_or_first_meaning(tag, {{"!ruby/object:Hash", none},
                                       {"!ruby/objectHash", none},
                                       {"!ruby/hash-with-ivars", hash_with_variables},
                                       {"tag:yaml.org,2002:omap", forbidden},
                                       {"tag:yaml.org,2002:set", forbidden},
                                       {"!omap", forbidden},
                                       {"!set", forbidden},
                                       {"!map:*", forbidden},
                                       {"!ruby/array:*", forbidden},
                                       {"!ruby/exception*", forbidden},
                                       {"!ruby/hash-with-ivars:*", forbidden},
                                       {"!ruby/hash:*", forbidden},
                                       {"!ruby/marshalable:*", forbidden},
                                       {"!ruby/object*", forbidden},
                                       {"!ruby/range", forbidden},
                                       {"!ruby/struct*", forbidden}});
}

}  // namespace hierax::formats
