#include "formats/hocon/node.h"

#include <algorithm>

#include "support/stack.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::formats::hocon {
namespace {

Value convert_scalar(const Scalar& scalar) {
  if (scalar.literal) return *scalar.literal;
  // Ruby's "true" is in the encoding US-ASCII, and so is ASCII text that is appended to it. Such a string prints its
  // control characters as a binary one does (scenario hocon/control-characters).
  const bool prints_as_binary = scalar.starts_with_boolean && is_ascii(scalar.text) &&
                                std::ranges::any_of(scalar.text, [](char byte) { return byte < ' ' || byte == 0x7F; });
  return prints_as_binary ? Value::binary_string(scalar.text) : Value(scalar.text);
}

Value convert_content(const Node& node) {
  if (const auto* scalar = node.as<Scalar>()) return convert_scalar(*scalar);
  check_stack_room();
  if (const auto* list = node.as<List>()) {
    Array elements;
    elements.reserve(list->elements.size());
    for (const NodePtr& element : list->elements) elements.push_back(to_value(*element));
    return elements;
  }
  Hash entries;
  for (Object::Member& member : std::get<Object>(node.content).members()) {
    entries.set(Value(std::move(member.key)).at_line(member.spot.line, member.spot.column), to_value(*member.node));
  }
  return entries;
}

}  // namespace

void Place::fail(std::string problem) const {
  throw BackendError(std::move(problem), position());
}

const NodePtr& Object::node_of(const Entry& entry) const {
  for (const auto& [replaced, node] : replacements_) {
    if (replaced == &entry) return node;
  }
  return entry.second.node;
}

NodePtr Object::find(const std::string& key) const {
  const auto entry = table_->slots.find(key);
  return entry == table_->slots.end() ? nullptr : node_of(*entry);
}

const std::string* Object::key_of(const Node& node) const {
  const auto earlier = [](const Entry* known, const Entry* other) {
    return known != nullptr && known->second.rank < other->second.rank ? known : other;
  };
  auto& holders = table_->first_holder;
  if (holders.empty()) {
    for (const Entry& entry : table_->slots) {
      const Entry*& holder = holders[entry.second.node.get()];
      holder = earlier(holder, &entry);
    }
  }
  const auto holder = holders.find(&node);
  const Entry* first = holder != holders.end() && node_of(*holder->second).get() == &node ? holder->second : nullptr;
  for (const auto& [entry, replacement] : replacements_) {
    if (replacement.get() == &node) first = earlier(first, entry);
  }
  return first == nullptr ? nullptr : &first->first;
}

std::vector<Object::Member> Object::members() const {
  std::vector<const Entry*> entries;
  entries.reserve(size());
  for (const Entry& entry : table_->slots) entries.push_back(&entry);
  std::ranges::sort(entries, {}, [](const Entry* entry) { return entry->second.rank; });
  std::vector<Member> ordered;
  ordered.reserve(entries.size());
  for (const Entry* entry : entries) {
    if (const NodePtr& node = node_of(*entry)) ordered.push_back({entry->first, node, entry->second.spot});
  }
  return ordered;
}

Object Object::with_replaced(const std::string& key, NodePtr node) const {
  const Entry* entry = &*table_->slots.find(key);
  Object copy = *this;
  copy.count(node_of(*entry), -1);
  copy.count(node, 1);
  std::erase_if(copy.replacements_, [&](const auto& replacement) { return replacement.first == entry; });
  copy.replacements_.emplace_back(entry, std::move(node));
  return copy;
}

Object::Table& Object::own_table() {
  if (table_.use_count() > 1 || !replacements_.empty()) {
    auto table = std::make_shared<Table>();
    for (Member& member : members()) {
      table->slots.emplace(std::move(member.key), Slot{std::move(member.node), ++table->last_rank, member.spot});
    }
    replacements_.clear();
    table_ = std::move(table);
  }
  if (!table_->first_holder.empty()) table_->first_holder.clear();
  return *table_;
}

void Object::count(const NodePtr& node, int step) {
  if (node && !node->is_resolved()) unresolved_ += step;
}

void Object::update(const std::string& key, Spot spot, const std::function<NodePtr(NodePtr)>& change) {
  Table& table = own_table();
  Slot& slot = table.slots.try_emplace(key, Slot{nullptr, ++table.last_rank}).first->second;
  count(slot.node, -1);
  slot.node = change(std::move(slot.node));
  slot.spot = spot;
  count(slot.node, 1);
}

void Object::append(Member member) {
  update(member.key, member.spot, [&](const NodePtr&) { return std::move(member.node); });
}

void Object::prepend(Member member) {
  Table& table = own_table();
  count(member.node, 1);
  table.slots.emplace(std::move(member.key), Slot{std::move(member.node), --table.first_rank, member.spot});
}

NodePtr Object::release(const std::string& key) {
  auto entry = own_table().slots.extract(key);
  if (entry.empty()) return nullptr;
  count(entry.mapped().node, -1);
  return std::move(entry.mapped().node);
}

std::string Substitution::to_string() const {
  const Path written(path.begin() + static_cast<std::ptrdiff_t>(prefix_size), path.end());
  return fmt::format("{}{}}}", is_optional ? "${?" : "${", join(written, "."));
}

bool Node::is_resolved() const {
  if (const auto* list = as<List>()) return list->is_resolved;
  if (const auto* object = as<Object>()) return object->is_resolved();
  return as<Scalar>() != nullptr;
}

NodePtr make_list(std::vector<NodePtr> elements, const Place& place) {
  const bool is_resolved = std::ranges::all_of(elements, [](const NodePtr& node) { return node->is_resolved(); });
  return make_node(List{std::move(elements), is_resolved}, place);
}

const Value& to_value(Node& node) {
  if (!node.converted)
    node.converted = convert_content(node).at_line(node.place.reported.line, node.place.reported.column);
  return *node.converted;
}

}  // namespace hierax::formats::hocon
