#include "manifests/lookup_calls.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "support/stack.h"
#include "syntax/lexer.h"

namespace hierax::manifests {
namespace {

using syntax::Form;
using syntax::Node;

class CallFinder {
 public:
  CallFinder(const File& file, Index& index) : file_(file), tree_(*file.tree), index_(index) {}

  void visit(const Node& node) {
    if (node.is(Form::string) && node.text.find("<%") != std::string_view::npos) {
      add_mentions(node.text, tree_.position(node), index_);
    }
    if (node.children.empty()) return;
    check_stack_room();
    if (node.is(Form::call)) add_call(node);

    // A definition does not see the variables around it as they are here.
    std::vector<Assigned> outer;
    if (node.is_definition()) outer.swap(assigned_);
    const std::size_t count = assigned_.size();
    for (const Node* child : node.children) {
      visit(*child);
      if (child->is(Form::assignment)) note_assignment((*child)[0], &(*child)[1]);
      if (!child->is(Form::parameters)) continue;
      for (const Node* parameter : child->children) assigned_.push_back({parameter->text, nullptr});
    }
    // What a branch assigns is unknown after it.
    const bool ends_scope = node.is(Form::lambda) || node.is_definition();
    if (ends_scope) assigned_.resize(count);
    for (std::size_t index = count; index < assigned_.size(); ++index) assigned_[index].value = nullptr;
    if (node.is_definition()) outer.swap(assigned_);
  }

 private:
  struct Assigned {
    std::string_view name;
    /// Null if it is not known.
    const Node* value;
  };

  void note_assignment(const Node& target, const Node* value) {
    if (target.is(Form::variable)) return assigned_.push_back({target.text, value});
    for (const Node* element : target.children) note_assignment(*element, nullptr);
  }

  // The expression, or the one that a statement before it assigned to the variable that it is.
  const Node& resolved(const Node& written) const {
    const Node& node = syntax::without_parentheses(written);
    if (!node.is(Form::variable)) return node;
    // A bounded search keeps the time linear in the size of the file.
    const auto recent = std::span(assigned_).last(std::min<std::size_t>(assigned_.size(), 1000));
    const auto found = std::ranges::find(recent.rbegin(), recent.rend(), node.text, &Assigned::name);
    return found != recent.rend() && found->value != nullptr ? syntax::without_parentheses(*found->value) : node;
  }

  KeyPattern pattern_of(const Node& node) const {
    if (node.is(Form::string) || node.is(Form::name)) return KeyPattern::literal(node.text);
    if (node.is(Form::heredoc)) return pattern_of(node[0]);
    if (node.is(Form::variable) && node.text == "module_name" && !file_.module.empty() && in_manifests()) {
      return KeyPattern::literal(file_.module);
    }
    if (!node.is(Form::interpolation)) return KeyPattern::any();
    KeyPattern pattern;
    for (const Node* part : node.children) pattern.append(pattern_of(*part));
    return pattern;
  }

  // Functions and templates do not run in the scope of their module.
  bool in_manifests() const { return !tree_.definitions().empty() && !tree_.definitions().front()->is(Form::function); }

  void add_keys(const Node& keys, const LookupCall& call) {
    if (keys.is(Form::list) || keys.is(Form::selector)) {
      const std::size_t step = keys.is(Form::selector) ? 2 : 1;
      for (std::size_t index = 2 * (step - 1); index < keys.children.size(); index += step) add_keys(keys[index], call);
    } else {
      index_.lookups.push_back(call);
      index_.lookups.back().key = file_.is_secret ? KeyPattern::any() : pattern_of(keys);
    }
  }

  static Value literal_merge(const Node& node) {
    switch (node.form) {
      case Form::undef: return {};
      case Form::boolean: return node.text == "true";
      case Form::string:
      case Form::name: return node.text;
      case Form::hash: {
        Hash options;
        for (std::size_t index = 0; index < node.children.size(); index += 2) {
          options.set(literal_merge(node[index]), literal_merge(node[index + 1]));
        }
        return options;
      }
      default: return computed();
    }
  }

  static Value computed() { return Value("<unknown merge>").marked(Value::unknown); }

  std::string text_of(const Node& node) const { return file_.is_secret ? "" : std::string(tree_.text_of(node)); }

  void set_option(std::string_view name, const Node& value, LookupCall& call, const Node*& keys) const {
    if (name == "name") keys = &resolved(value);
    if (name == "value_type" && !value.is(Form::undef)) call.type = text_of(value);
    if (name == "merge") call.merge = literal_merge(resolved(value));
    if (name == "default_value") call.default_text = text_of(value);
  }

  void read_lookup_arguments(syntax::Nodes arguments, LookupCall& call, const Node*& keys) const {
    const Node& last = resolved(*arguments.back());
    if (arguments.size() <= 2 && last.is(Form::hash)) {
      for (std::size_t index = 0; index < last.children.size(); index += 2) {
        if (!last[index].is(Form::string) && !last[index].is(Form::name)) call.merge = computed();
        set_option(last[index].text, last[index + 1], call, keys);
      }
      return;
    }
    // A variable there can hold a hash of options, and so can what `*` unfolds.
    const bool hides_options = last.is(Form::unary) || (arguments.size() == 2 && last.is(Form::variable));
    if (hides_options) call.merge = computed();
    if (arguments.size() > 1) set_option("value_type", *arguments[1], call, keys);
    if (arguments.size() > 2) set_option("merge", *arguments[2], call, keys);
    if (arguments.size() > 3) set_option("default_value", *arguments[3], call, keys);
  }

  void add_call(const Node& node) {
    syntax::Nodes arguments = node.arguments();
    const bool is_indirect = node.text == "call" && !arguments.empty();
    const auto form = lookup_form(is_indirect ? arguments.front()->text : node.text);
    if (is_indirect) arguments = arguments.subspan(1);
    if (!form || arguments.empty()) return;

    LookupCall call{.form = *form, .position = tree_.position(node)};
    const Node* keys = &resolved(*arguments.front());
    if (*form == LookupForm::lookup) {
      read_lookup_arguments(arguments, call, keys);
    } else {
      call.merge = merge_of(*form);
      // These functions take their arguments in one array too.
      if (keys->is(Form::list) && !keys->children.empty()) {
        arguments = keys->children;
        keys = &resolved(*arguments.front());
      }
      if (arguments.size() > 1) call.default_text = text_of(*arguments[1]);
    }
    if (node.lambda() != nullptr) call.default_text = text_of(*node.lambda());
    add_keys(*keys, call);
  }

  const File& file_;
  const syntax::Tree& tree_;
  Index& index_;
  std::vector<Assigned> assigned_;
};

}  // namespace

void add_lookup_calls(const File& file, Index& index) {
  CallFinder(file, index).visit(file.tree->root());
}

void add_mentions(std::string_view text, Position start, Index& index) {
  const auto is_key_byte = [](char byte) { return syntax::is_word_byte(byte) || byte == ':' || byte == '-'; };
  start.column = 0;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t begin = at;
    while (at < text.size() && is_key_byte(text[at])) ++at;
    if (at == begin) {
      if (text[at++] == '\n') ++start.line;
      continue;
    }
    const std::string_view word = text.substr(begin, at - begin);
    const bool is_quoted = begin > 0 && (text[begin - 1] == '\'' || text[begin - 1] == '"');
    const bool has_namespace = word.find("::") != std::string_view::npos;
    if (is_quoted && has_namespace && text.substr(at).starts_with("#{")) {
      index.mentioned_patterns.push_back(KeyPattern::starting_with(word));
    } else if ((is_quoted || has_namespace) && !index.mentions.contains(word)) {
      index.mentions.emplace(word, start);
    }
  }
}

}  // namespace hierax::manifests
