#include "fleet/check/report/source_lines.h"

#include <algorithm>
#include <map>

#include "fleet/model/state.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::fleet::lint {
namespace {

std::size_t bytes_of_characters(std::string_view text, std::size_t count) {
  std::size_t size = 0;
  for (; count > 0 && size < text.size(); --count) size += first_character_size(text.substr(size));
  return size;
}

std::size_t token_size(std::string_view text) {
  if (text.starts_with('"') || text.starts_with('\'')) return std::min(text.find(text.front(), 1), text.size() - 1) + 1;
  const std::string_view word = text.substr(0, text.find_first_of(" \t,]}"));
  return word.size() - (word.ends_with(':') ? 1 : 0);
}

}  // namespace

std::string SourceLines::at(const Position& position) {
  if (position.path != path_) open(position.path);
  const auto index = static_cast<std::size_t>(position.line) - 1;
  return index < lines_.size() ? lines_[index] : "";
}

void SourceLines::open(const std::string& path) {
  path_ = path;
  lines_.clear();
  const FileSystem& files = *inventory_.fleet.state().files;
  std::string text;
  try {
    if (files.is_secret(path)) return;
    text = replace_all(files.read(path, inventory_.fleet.site().options().limits), "\r\n", "\n");
  } catch (const Error&) {
    return;  // the finding itself says that the file cannot be read
  }
  if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
  // YAML ends a line at each of these too, so its line numbers would not be ours.
  for (const char* line_break : {"\r", "\u0085", "\u2028", "\u2029"}) {
    if (text.find(line_break) != std::string::npos) return;
  }
  if (!is_valid_utf8(text) || has_decrypted_marker(text)) return;
  lines_ = split(text, '\n');
  withhold_secrets(text);
}

void SourceLines::withhold_secrets(std::string_view text) {
  const auto withhold_all_if = [&](bool condition) {
    if (condition) lines_.clear();
  };
  const auto mentions = [&](std::string_view word) { return text.find(word) != std::string_view::npos; };
  if (path_.ends_with(".pp") || path_.ends_with(".epp")) return withhold_all_if(mentions("Sensitive"));
  const auto found = inventory_.file_at.find(path_);
  // Any other file, such as one of facts, may hold anything.
  if (found == inventory_.file_at.end()) return lines_.clear();
  const SiteFile& file = inventory_.files[found->second];
  // A backend's options may hold a token.
  if (file.is_config) return withhold_all_if(mentions("options"));
  if (file.is_secret) return lines_.clear();

  const Hash& written = file.written.as_hash();
  // Nothing tells which keys a file that does not parse has, or which it makes Sensitive. After a byte-order
  // mark, only the first key is parsed.
  if (written.empty() || file.scan.has_byte_order_mark)
    return withhold_all_if(!sensitive_keys_.empty() || mentions("Sensitive"));
  std::map<std::size_t, bool> is_sensitive_from_line;
  bool has_sensitive_key = false;
  // Only in YAML's block style, without aliases or repeated keys, does each line belong to one key.
  bool is_plain = (path_.ends_with("yaml") || path_.ends_with(".yml")) && !file.scan.may_any_key_bear_load &&
                  file.scan.load_bearing_keys.empty();
  for (const auto& [key, value] : written) {
    const bool is_sensitive = key.is_string() && sensitive_keys_.contains(key.as_string());
    is_sensitive_from_line[static_cast<std::size_t>(key.line())] = is_sensitive;
    has_sensitive_key = has_sensitive_key || is_sensitive;
    is_plain = is_plain && key.column() == 1;
  }
  if (!is_plain) return withhold_all_if(has_sensitive_key);
  bool is_withheld = false;
  for (std::size_t line = 1; line <= lines_.size(); ++line) {
    if (const auto key = is_sensitive_from_line.find(line); key != is_sensitive_from_line.end())
      is_withheld = key->second;
    if (is_withheld) lines_[line - 1].clear();
  }
}

MarkedLine marked(std::string_view line, int column) {
  constexpr std::size_t most_before = 60;
  constexpr std::size_t most_after = 50;
  const std::size_t indent = std::min(line.find_first_not_of(" \t"), line.size());
  const std::size_t start = column > 1 ? bytes_of_characters(line, static_cast<std::size_t>(column) - 1) : indent;

  std::string_view head = line.substr(0, start);
  const std::size_t surplus = utf8_length(head) - std::min(utf8_length(head), most_before);
  head.remove_prefix(bytes_of_characters(head, surplus));
  const std::string_view tail = line.substr(start, bytes_of_characters(line.substr(start), most_after));

  const std::string before = (surplus > 0 ? "..." : "") + one_line(head);
  const std::size_t width =
      tail.empty() ? 1 : std::max<std::size_t>(utf8_length(one_line(tail.substr(0, token_size(tail)))), 1);
  return {fmt::format("{}{}{}", before, one_line(tail), start + tail.size() < line.size() ? "..." : ""),
          fmt::format("{:{}}{:~<{}}", "", utf8_length(before), '^', width)};
}

}  // namespace hierax::fleet::lint
