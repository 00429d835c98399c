#include "formats/yaml/tags.h"

#include <algorithm>
#include <initializer_list>

#include "support/text.h"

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

bool is_encoding_name(std::string_view name) {
  // From `Encoding.name_list`.
  constexpr std::string_view names =
      "646 ansi_x3.4-1968 ascii ascii-8bit big5 big5-hkscs big5-hkscs:2008 big5-uao binary cesu-8 cp1250 cp1251 "
      "cp1252 cp1253 cp1254 cp1255 cp1256 cp1257 cp1258 cp437 cp50220 cp50221 cp51932 cp65000 cp65001 cp720 cp737 "
      "cp775 cp850 cp852 cp855 cp857 cp860 cp861 cp862 cp863 cp864 cp865 cp866 cp869 cp874 cp878 cp932 cp936 cp949 "
      "cp950 cp951 cswindows31j ebcdic-cp-us emacs-mule euc-cn euc-jis-2004 euc-jisx0213 euc-jp euc-jp-ms euc-kr "
      "euc-tw euccn eucjp eucjp-ms euckr euctw external filesystem gb12345 gb18030 gb1988 gb2312 gbk ibm037 ibm437 "
      "ibm720 ibm737 ibm775 ibm850 ibm852 ibm855 ibm857 ibm860 ibm861 ibm862 ibm863 ibm864 ibm865 ibm866 ibm869 "
      "iso-2022-jp iso-2022-jp-2 iso-2022-jp-kddi iso-8859-1 iso-8859-10 iso-8859-11 iso-8859-13 iso-8859-14 "
      "iso-8859-15 iso-8859-16 iso-8859-2 iso-8859-3 iso-8859-4 iso-8859-5 iso-8859-6 iso-8859-7 iso-8859-8 "
      "iso-8859-9 iso2022-jp iso2022-jp2 iso8859-1 iso8859-10 iso8859-11 iso8859-13 iso8859-14 iso8859-15 iso8859-16 "
      "iso8859-2 iso8859-3 iso8859-4 iso8859-5 iso8859-6 iso8859-7 iso8859-8 iso8859-9 koi8-r koi8-u locale "
      "maccenteuro maccroatian maccyrillic macgreek maciceland macjapan macjapanese macroman macromania macthai "
      "macturkish macukraine pck shift_jis sjis sjis-docomo sjis-kddi sjis-softbank stateless-iso-2022-jp "
      "stateless-iso-2022-jp-kddi tis-620 ucs-2be ucs-4be ucs-4le us-ascii utf-16 utf-16be utf-16le utf-32 utf-32be "
      "utf-32le utf-7 utf-8 utf-8-hfs utf-8-mac utf8-docomo utf8-kddi utf8-mac utf8-softbank windows-1250 "
      "windows-1251 windows-1252 windows-1253 windows-1254 windows-1255 windows-1256 windows-1257 windows-1258 "
      "windows-31j windows-874";
  return std::ranges::count(split(names, ' '), ascii_lower(name)) > 0;
}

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
                                       {"!ruby/encoding", encoding},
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
