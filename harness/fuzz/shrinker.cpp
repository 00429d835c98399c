#include "fuzz/shrinker.h"

#include <algorithm>
#include <cctype>

#include "support/text.h"
#include "support/utf8.h"

namespace hierax::harness {
namespace {

using Accepts = std::function<bool(const std::string&)>;

/// Drops runs of `items`, from half of them down to one at a time, wherever `accepts` agrees to what is left.
template <class Element, class Predicate>
void drop_runs(std::vector<Element> items, const Predicate& accepts) {
  for (std::size_t length = (items.size() + 1) / 2; length > 0; length = length == 1 ? 0 : (length + 1) / 2) {
    for (std::size_t start = 0; start < items.size();) {
      std::vector<Element> rest = items;
      const auto first = rest.begin() + static_cast<std::ptrdiff_t>(start);
      rest.erase(first, first + static_cast<std::ptrdiff_t>(std::min(length, items.size() - start)));
      if (accepts(rest)) {
        items = std::move(rest);
      } else {
        start += length;
      }
    }
  }
}

/// Drops each one or two neighbours of `words`, as a flag goes with its value and a quote with its partner.
void drop_neighbours(Words words, const std::function<bool(const Words&)>& accepts) {
  const auto drop = [&](std::size_t start, std::size_t length) {
    if (start + length > words.size()) return false;
    Words rest = words;
    const auto first = rest.begin() + static_cast<std::ptrdiff_t>(start);
    rest.erase(first, first + static_cast<std::ptrdiff_t>(length));
    if (!accepts(rest)) return false;
    words = std::move(rest);
    return true;
  };
  for (std::size_t start = 0; start < words.size();) {
    if (!drop(start, 2) && !drop(start, 1)) ++start;
  }
}

/// Cuts the text after each byte for which `ends_piece(byte, next)` holds.
template <class Predicate>
Words pieces_of(const std::string& text, const Predicate& ends_piece) {
  Words pieces;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (at == 0 || ends_piece(text[at - 1], text[at])) pieces.emplace_back();
    pieces.back() += text[at];
  }
  return pieces;
}

/// Where the element of an array or hash that starts at `start` ends: at its comma or its container's bracket.
std::size_t element_end(const std::string& text, std::size_t start) {
  std::size_t depth = 0;
  for (std::size_t at = start; at < text.size(); ++at) {
    const bool closes = text[at] == ']' || text[at] == '}';
    if (depth == 0 && (closes || text[at] == ',')) return at;
    if (closes) --depth;
    if (text[at] == '[' || text[at] == '{') ++depth;
  }
  return std::string::npos;
}

void drop_elements(const std::string& whole, const Accepts& accepts) {
  std::string text = whole;
  for (std::size_t mark = text.find_first_of("[{,"); mark != std::string::npos;) {
    const std::size_t end = element_end(text, mark + 1);
    if (end != std::string::npos && end > mark + 1) {
      // One comma goes with the element: the one before it, or else the one after it.
      const std::size_t from = text[mark] == ',' ? mark : mark + 1;
      const std::size_t to = text[mark] != ',' && text[end] == ',' ? text.find_first_not_of(' ', end + 1) : end;
      if (std::string rest = std::string(text).erase(from, to - from); accepts(rest)) {
        text = std::move(rest);
        mark = text.find_first_of("[{,", mark);
        continue;
      }
    }
    mark = text.find_first_of("[{,", mark + 1);
  }
}

void drop_lines(const std::string& text, const Accepts& accepts) {
  drop_runs(pieces_of(text, [](char byte, char /*next*/) { return byte == '\n'; }),
            [&](const Words& lines) { return accepts(join(lines, "")); });
}

// White space stays, as the result is for people to read.
void drop_words(const std::string& text, const Accepts& accepts) {
  const auto in_word = [](char byte) { return std::isalnum(static_cast<unsigned char>(byte)) != 0 || !is_ascii(byte); };
  const auto spaces_in = [](const std::string& each) {
    return std::ranges::count(each, ' ') + std::ranges::count(each, '\n');
  };
  drop_neighbours(pieces_of(text, [&](char byte, char next) { return !in_word(byte) || !in_word(next); }),
                  [&](const Words& words) {
                    const std::string rest = join(words, "");
                    return spaces_in(rest) == spaces_in(text) && accepts(rest);
                  });
}

class Shrinker {
 public:
  Shrinker(FuzzCase failing, const std::function<bool(const FuzzCase&)>& still_fails, std::size_t most_attempts)
      : best_(std::move(failing)), still_fails_(still_fails), attempts_left_(most_attempts) {}

  FuzzCase run() && {
    drop_runs(best_.lookups, [&](const std::vector<Words>& lookups) {
      return !lookups.empty() && attempt([&](FuzzCase& next) { next.lookups = lookups; });
    });
    for (FuzzCase before; before != best_;) {
      before = best_;
      drop_files();
      drop_flags();
      edit_files(drop_lines);
      edit_files(drop_elements);
    }
    edit_arguments(drop_elements);
    edit_files(drop_words);
    return std::move(best_);
  }

 private:
  using Editor = void (*)(const std::string&, const Accepts&);

  bool attempt(const std::function<void(FuzzCase&)>& change) {
    if (attempts_left_ == 0) return false;
    --attempts_left_;
    FuzzCase next = best_;
    change(next);
    if (!still_fails_(next)) return false;
    best_ = std::move(next);
    return true;
  }

  void drop_files() {
    using Entries = std::vector<std::pair<std::string, TreeEntry>>;
    drop_runs(Entries(best_.tree.begin(), best_.tree.end()), [&](const Entries& entries) {
      return attempt([&](FuzzCase& next) { next.tree = FileTree(entries.begin(), entries.end()); });
    });
  }

  void drop_flags() {
    drop_neighbours(best_.settings, [&](const Words& words) {
      bool paired = words.size() % 2 == 0;
      for (std::size_t at = 0; at < words.size(); ++at) paired = paired && words[at].starts_with("--") == (at % 2 == 0);
      return paired && attempt([&](FuzzCase& next) { next.settings = words; });
    });
    for (std::size_t index = 0; index < best_.lookups.size(); ++index) {
      drop_neighbours(best_.lookups[index], [&](const Words& words) {
        return attempt([&](FuzzCase& next) { next.lookups[index] = words; });
      });
    }
  }

  void edit_files(Editor edit) {
    for (const auto& file : FileTree(best_.tree)) {
      if (file.second.kind != TreeEntry::Kind::file) continue;
      edit(file.second.content, [&](const std::string& text) {
        return attempt([&](FuzzCase& next) { next.tree[file.first].content = text; });
      });
    }
  }

  void edit_arguments(Editor edit) {
    for (std::size_t index = 0; index < best_.lookups.front().size(); ++index) {
      edit(best_.lookups.front()[index], [&](const std::string& text) {
        return attempt([&](FuzzCase& next) { next.lookups.front()[index] = text; });
      });
    }
  }

  FuzzCase best_;
  const std::function<bool(const FuzzCase&)>& still_fails_;
  std::size_t attempts_left_;
};

}  // namespace

FuzzCase shrink(FuzzCase failing, const std::function<bool(const FuzzCase&)>& still_fails, std::size_t most_attempts) {
  return Shrinker(std::move(failing), still_fails, most_attempts).run();
}

}  // namespace hierax::harness
