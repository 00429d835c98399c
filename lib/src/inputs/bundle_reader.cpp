#include <algorithm>
#include <map>

#include "hierax/inputs.h"
#include "inputs/bundle.h"
#include "inputs/hcl/parser.h"
#include "inputs/language/conform.h"
#include "inputs/language/values.h"
#include "inputs/sources/strict_data.h"
#include "support/os/file.h"
#include "support/stack.h"
#include "support/text.h"

namespace hierax {
namespace inputs {
namespace {

/// Throws Refused.
class BundleReader {
 public:
  explicit BundleReader(const Limits& limits) : limits_(limits) {}

  Bundle read(const Value& root) {
    const Value& format = field(root, "format", Value::Kind::integer);
    if (format.as_integer() != bundle_format) {
      fail(format, fmt::format("it has format {}, and this version of hierax reads format {}", format.as_integer(),
                               bundle_format));
    }
    Bundle bundle;
    for (const Value& written : field(root, "resources", Value::Kind::array).as_array()) {
      bundle.resources.push_back(resource(written));
    }
    for (const auto& [name, written] : field(root, "outputs", Value::Kind::hash).as_hash()) {
      bundle.outputs[name.as_string()] = output(name.as_string(), written);
    }
    return bundle;
  }

 private:
  [[noreturn]] static void fail(const Value& where, std::string message) {
    throw Refused{Rule::syntax, where.line(), std::move(message)};
  }

  static const Value& field(const Value& object, std::string_view name, std::optional<Value::Kind> kind) {
    const Value* found = object.is_hash() ? object.as_hash().find(name) : nullptr;
    if (found == nullptr) fail(object, fmt::format("the field {} is missing", quote(name)));
    if (kind && found->kind() != *kind)
      fail(*found, fmt::format("the field {} cannot be {}", quote(name), describe(*found)));
    return *found;
  }

  static const std::string& text_field(const Value& object, std::string_view name) {
    return field(object, name, Value::Kind::string).as_string();
  }

  /// Only earlier resources are known while one is read, so dependencies cannot form a cycle.
  Bundle::Resource resource(const Value& written) {
    Bundle::Resource result{text_field(written, "address"), text_field(written, "kind"), text_field(written, "name")};
    if (!fmt::format(".{}", result.address).ends_with(fmt::format(".{}.{}", result.kind, result.name))) {
      fail(written, fmt::format("the address {} does not end in its resource's kind and name", quote(result.address)));
    }
    result.sensitive = field(written, "sensitive", Value::Kind::boolean).as_boolean();
    result.arguments = checked(field(written, "arguments", Value::Kind::hash), {}, result.address).as_hash();
    for (const Value& address : field(written, "dependencies", Value::Kind::array).as_array()) {
      result.dependencies.push_back(handle_at(address, "a dependency").as_rich().to_string());
    }
    if (!handles_.emplace(result.address, make_rich<ResourceHandle>(result.kind, result.address)).second) {
      fail(written, fmt::format("the resource {} is listed twice", quote(result.address)));
    }
    return result;
  }

  Bundle::Output output(const std::string& name, const Value& written) {
    Bundle::Output result{.type = text_field(written, "type")};
    InputType type;
    try {
      type = parse_type(hcl::parse_expression(result.type, limits_));
    } catch (const Refused& refused) {
      fail(written, fmt::format("the type of output {} is malformed: {}", quote(name), refused.message));
    }
    result.value = checked(field(written, "value", std::nullopt), type, "output." + name);
    result.sensitive = field(written, "sensitive", Value::Kind::boolean).as_boolean();
    if (written.as_hash().contains("description")) result.description = text_field(written, "description");
    return result;
  }

  Value checked(const Value& written, const InputType& type, const std::string& subject) const {
    std::vector<Mismatch> mismatches;
    const auto value =
        conform(with_handles_decoded(written), type, {.subject = subject, .sensitive = true}, mismatches);
    if (!value) fail(written, mismatches.front().message);
    return unmarked(*value);
  }

  Value with_handles_decoded(const Value& value) const {
    check_stack_room();
    const Value* address = value.is_hash() && value.as_hash().size() == 1 ? value.as_hash().find(handle_key) : nullptr;
    if (address != nullptr) return handle_at(*address, "a handle");
    return with_parts_replaced(value, [this](const Value& part) { return with_handles_decoded(part); });
  }

  const Value& handle_at(const Value& address, std::string_view what) const {
    const auto found = address.is_string() ? handles_.find(address.as_string()) : handles_.end();
    if (found == handles_.end()) fail(address, fmt::format("{} names a resource that is not listed before it", what));
    return found->second;
  }

  const Limits& limits_;
  std::map<std::string, Value> handles_;
};

}  // namespace
}  // namespace inputs

Bundle Bundle::parse(std::string_view json, const std::string& path, const Limits& limits) {
  // The bundle's own objects and a handle's lie around and inside a value.
  constexpr std::uint64_t own_levels = 5;
  Limits outer = limits;
  outer.nesting = std::max(limits.nesting, limits.nesting + own_levels);
  outer.file_values = UINT64_MAX;  // whatever could be written must be readable
  const inputs::StrictData data = inputs::read_strictly(json, inputs::DataFormat::json, outer);
  try {
    if (data.faults.empty()) return inputs::BundleReader(limits).read(*data.mapping);
    throw inputs::Refused{data.faults.front().rule, data.faults.front().line, data.faults.front().message};
  } catch (const inputs::Refused& refused) {
    throw IoError("invalid bundle: " + refused.message, {path, refused.line});
  }
}

Bundle Bundle::read(const std::string& path, const Limits& limits) {
  return parse(os::read_file(path, limits), path, limits);
}

}  // namespace hierax
