#include "site/secret_files.h"

#include "value/marks.h"

namespace hierax::lookup {
namespace {

// `eyaml edit` shows a secret as DEC::PKCS7[plain text]! or DEC(1)::PKCS7[plain text]!, and people commit that.
Value::Marks marks_in(std::string_view text) {
  Value::Marks marks = 0;
  // Every file is searched, so this goes by the one letter that both markers have.
  for (std::size_t at = text.find('C', 2); at != std::string_view::npos; at = text.find('C', at + 1)) {
    const std::string_view marker = text.substr(at - 2);
    if (marker.starts_with("ENC[")) marks |= Value::encrypted;
    if (marker.starts_with("DEC::") ||
        (marker.starts_with("DEC(") && marker.substr(0, 24).find(")::") != std::string_view::npos))
      marks |= Value::secret;
  }
  return marks;
}

Value with_secret_values(const Value& data) {
  if (!data.is_hash()) return data.marked(Value::secret);
  Hash entries;
  for (const auto& [key, value] : data.as_hash()) entries.set(key, value.marked(Value::secret));
  return entries;
}

}  // namespace

void mark_secrets(ParsedFile& file, std::string_view bytes) {
  if (file.is_secret) {
    constexpr const char* withheld = "the cause is not shown, since the file is stored encrypted";
    file.data = with_secret_values(file.data);
    if (file.fault) file.fault = Error(file.fault->kind(), withheld, file.fault->position(), {Explained::never});
    for (Warning& warning : file.warnings) warning = {warning.kind, withheld, warning.position};
  } else if (marks_in(bytes) != 0) {
    file.data = map_leaves(
        file.data, [](const Value& leaf) { return leaf.is_string() ? leaf.marked(marks_in(leaf.as_string())) : leaf; });
  }
}

}  // namespace hierax::lookup
