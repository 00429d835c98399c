#include "ruby/regex/oniguruma.h"

#include <array>

#include "ruby/regex/escape.h"

namespace hierax::ruby {
namespace {

/// Also initialises Oniguruma, which must happen once before threads use it.
OnigSyntaxType* ruby_syntax() {
  static OnigSyntaxType syntax = [] {
    OnigEncoding encoding = ONIG_ENCODING_UTF8;
    onig_initialize(&encoding, 1);
    OnigSyntaxType copy = *ONIG_SYNTAX_RUBY;
    copy.behavior &= ~ONIG_SYN_VARIABLE_LEN_LOOK_BEHIND;
    copy.op2 |= ONIG_SYN_OP2_OPTION_ONIGURUMA;              // for the rewrite alone: (?W) makes \b ASCII
    copy.op2 |= ONIG_SYN_OP2_QMARK_BRACE_CALLOUT_CONTENTS;  // for the rewrite alone: (?{1}) is a checkpoint
    return copy;
  }();
  return &syntax;
}

}  // namespace

std::string engine_message(int code, OnigErrorInfo* details) {
  std::array<OnigUChar, ONIG_MAX_ERROR_MESSAGE_LEN> buffer{};
  const int size = onig_error_code_to_str(buffer.data(), code, details);
  return {buffer.begin(), buffer.begin() + size};
}

Owned<OnigRegexType> compile(std::string_view rewritten, std::string_view pattern) {
  const OnigUChar* begin = bytes_of(rewritten);
  OnigRegex compiled = nullptr;
  OnigErrorInfo details{};
  const int status = onig_new(&compiled, begin, begin + rewritten.size(), ONIG_OPTION_NONE, ONIG_ENCODING_UTF8,
                              ruby_syntax(), &details);
  if (status != ONIG_NORMAL) reject_pattern(pattern, engine_message(status, &details));
  return own(compiled);
}

}  // namespace hierax::ruby
