#include "types/matching/mismatch.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>

#include "rich/support.h"
#include "support/stack.h"
#include "types/matching/match.h"
#include "types/type_text.h"

namespace hierax::types {
namespace {

struct Fault {
  std::vector<std::string> steps;  // from the innermost outwards
  std::string problem;
  Value part;
};

Fault inside(std::string step, Fault fault) {
  fault.steps.push_back(std::move(step));
  return fault;
}

// The types that a value could be, with aliases, Variants and Optionals opened.
void collect_options(const Node& type, std::vector<const Node*>& options, std::unordered_set<const Node*>& seen) {
  check_stack_room();
  const Node& option = unaliased(type);
  if (!seen.insert(&option).second) return;
  if (option.kind == Kind::variant || option.kind == Kind::optional || option.kind == Kind::not_undef) {
    for (const NodePtr& part : option.parts) collect_options(*part, options, seen);
  } else {
    options.push_back(&option);
  }
}

bool looks_inside(const Node& type, const Value& value) {
  if (value.is_array()) return type.kind == Kind::array || type.kind == Kind::tuple;
  return value.is_hash() && (type.kind == Kind::hash || type.kind == Kind::structure);
}

// Says why a value of the right kind still does not fit, as in "String of another length". Empty for another kind.
std::string near_miss(const Node& option, const Value& value) {
  if (option.kind == Kind::reference) return fmt::format(" (no type {} is defined)", option.name);
  if (value.is_string() && option.kind == Kind::string) return " of another length";
  if (value.is_string() && option.kind == Kind::enumeration) return " that is not listed";
  if (value.is_string() && option.kind == Kind::pattern) return " that does not match";
  if (value.is_float() && std::isnan(value.as_float())) return " that is NaN";
  if (kind_name(option.kind) != value.type_name()) return "";
  return option.range.is_open() ? " that does not match" : " out of range";
}

std::string expectation(const Node& type) {
  constexpr std::size_t longest_definition = 100;
  std::string name = type_text(type);
  if (type.kind != Kind::alias || type.alias->built_in) return name;
  const std::string definition = type_text(unaliased(type));
  return definition.size() > longest_definition ? name : fmt::format("{} = {}", name, definition);
}

class FaultFinder {
 public:
  explicit FaultFinder(Keys keys) : keys_(keys) {}

  std::optional<Fault> find(const Node& type, const Value& value) {
    check_stack_room();
    if (matcher_.matches(type, value)) return std::nullopt;
    std::vector<const Node*> options;
    std::unordered_set<const Node*> seen;
    collect_options(type, options, seen);
    std::string detail;
    for (const Node* option : options) {
      if (detail.empty()) detail = near_miss(*option, value);
    }
    std::erase_if(options, [&](const Node* option) { return !looks_inside(*option, value); });
    if (options.size() == 1) return in_collection(*options.front(), value);
    if (!options.empty() && !comparing_) return deepest(options, value);
    return Fault{.problem = fmt::format("expected {}, got {}{}", expectation(type), value.type_name(), detail),
                 .part = value};
  }

 private:
  // The alternative that the value follows furthest is most likely the one meant. Comparing again within each of
  // them would take exponential time.
  Fault deepest(const std::vector<const Node*>& options, const Value& value) {
    comparing_ = true;
    std::vector<Fault> faults;
    faults.reserve(options.size());
    for (const Node* option : options) faults.push_back(in_collection(*option, value));
    return *std::ranges::max_element(faults, {}, [](const Fault& fault) { return fault.steps.size(); });
  }

  Fault in_collection(const Node& type, const Value& value) {
    std::optional<Fault> fault;
    if (value.is_array()) {
      fault = in_elements(type, value.as_array());
    } else {
      fault = type.kind == Kind::hash ? in_entries(type, value.as_hash()) : in_members(type, value);
    }
    if (fault) return *fault;
    const std::size_t size = value.is_array() ? value.as_array().size() : value.as_hash().size();
    return {.problem = fmt::format("expected {}, got {} of size {}", type_text(type), value.type_name(), size),
            .part = value};
  }

  std::optional<Fault> in_elements(const Node& type, const Array& elements) {
    if (!type.sizes().contains(elements.size())) return std::nullopt;
    for (std::size_t index = 0; index < elements.size(); ++index) {
      if (auto fault = find(type.element(index), elements[index])) return inside(fmt::format("[{}]", index), *fault);
    }
    return std::nullopt;
  }

  std::optional<Fault> in_entries(const Node& type, const Hash& entries) {
    for (const Hash::Entry& entry : entries) {
      if (!matcher_.matches(*type.parts[0], entry.key)) {
        const std::string problem = find(*type.parts[0], entry.key)->problem;
        return Fault{.problem = fmt::format("the key {} is wrong: {}", label(entries, entry), problem),
                     .part = entry.key};
      }
      if (auto fault = find(*type.parts[1], entry.value))
        return inside(fmt::format("[{}]", label(entries, entry)), *fault);
    }
    return std::nullopt;
  }

  std::optional<Fault> in_members(const Node& type, const Value& hash) {
    const Hash& entries = hash.as_hash();
    std::unordered_set<std::string_view> names;
    for (const Member& member : type.members) {
      names.insert(member.name);
      const Value* value = entries.find(member.name);
      if (value == nullptr) {
        if (!member.optional)
          return Fault{.problem = fmt::format("the key {} is missing", quote(member.name)), .part = hash};
      } else if (auto fault = find(*member.type, *value)) {
        return inside(fmt::format("[{}]", quote(member.name)), *fault);
      }
    }
    for (const Hash::Entry& entry : entries) {
      if (!entry.key.is_string() || !names.contains(entry.key.as_string())) {
        return Fault{.problem = fmt::format("the key {} is not allowed", label(entries, entry)), .part = entry.key};
      }
    }
    return std::nullopt;
  }

  std::string label(const Hash& entries, const Hash::Entry& entry) const {
    const bool may_show = keys_ == Keys::by_name && !entry.key.has_mark(Value::secret);
    if (may_show && (entry.key.is_string() || entry.key.is_number())) return literal_text(entry.key);
    return fmt::format("#{}", &entry - entries.begin() + 1);
  }

  Matcher matcher_;
  Keys keys_;
  bool comparing_ = false;
};

}  // namespace

std::optional<std::string> describe_mismatch(const Node& type, const Value& value, Keys keys) {
  std::optional<Fault> fault = FaultFinder(keys).find(type, value);
  if (!fault) return std::nullopt;
  if (fault->steps.empty()) return fault->problem;
  std::ranges::reverse(fault->steps);
  return fmt::format("at {}: {}", join(fault->steps, ""), fault->problem);
}

std::optional<Value> mismatched_part(const Node& type, const Value& value) {
  std::optional<Fault> fault = FaultFinder(Keys::by_position).find(type, value);
  return fault ? std::optional(std::move(fault->part)) : std::nullopt;
}

}  // namespace hierax::types
