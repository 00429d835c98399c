// surprising-scalar: YAML 1.1 reads `no` as false, `8.10` as 8.1 and `2222:22` as a number in base 60.

#include "fleet/check/text_rules/text_rules.h"
#include "ruby/inspect.h"
#include "support/text.h"

namespace hierax::fleet::lint {
namespace {

std::string meaning_of(const formats::PlainScalar& meaning) {
  using Kind = formats::PlainScalar::Kind;
  if (meaning.kind == Kind::date || meaning.kind == Kind::time)
    return "a date or time, and Puppet then refuses the file";
  if (meaning.kind == Kind::bad_number) return "a malformed number, and Puppet then refuses the file";
  if (meaning.kind == Kind::symbol) return "a Ruby symbol";
  return fmt::format("the {} {}", meaning.value.type_name(), ruby::to_s(meaning.value));
}

}  // namespace

void find_surprising_scalars(const Inventory& /*inventory*/, const SiteFile& file, Drafts& drafts) {
  for (const UnquotedScalar& scalar : file.scan.surprises) {
    const Value& value = scalar.meaning.value;
    // Quotes would not mend the key `::web::port`, which is a malformed-key.
    if (value.is_symbol() && value.as_symbol() == scalar.top_key && well_formed_key(scalar.top_key)) continue;
    drafts.push_back({.rule = rule::surprising_scalar,
                      .position = {file.path, scalar.line, scalar.column},
                      .key = scalar.top_key,
                      .subject = fmt::format("{}={}", scalar.path, scalar.text),
                      .message = fmt::format("the unquoted {} is read as {}", scalar.text, meaning_of(scalar.meaning)),
                      .fix = value.is_boolean() ? fmt::format("quote it, or write {}", ruby::to_s(value)) : "quote it",
                      .quotes_value = true});
  }
}

}  // namespace hierax::fleet::lint
