#include "formats/json_writer.h"
#include "hierax/inputs.h"
#include "inputs/bundle.h"
#include "inputs/language/values.h"
#include "support/os/file.h"
#include "support/stack.h"

namespace hierax {
namespace {

Value with_handles_encoded(const Value& value) {
  check_stack_room();
  if (const ResourceHandle* handle = ResourceHandle::from(value)) return Hash{{inputs::handle_key, handle->address()}};
  return inputs::with_parts_replaced(value, with_handles_encoded);
}

}  // namespace

std::string Bundle::to_json() const {
  Hash written_outputs;
  for (const auto& [name, output] : outputs) {
    Hash fields{{"type", output.type}, {"value", with_handles_encoded(output.value)}, {"sensitive", output.sensitive}};
    if (!output.description.empty()) fields.set("description", output.description);
    written_outputs.set(name, std::move(fields));
  }
  Array written_resources;
  for (const Resource& resource : resources) {
    written_resources.emplace_back(
        Hash{{"address", resource.address},
             {"kind", resource.kind},
             {"name", resource.name},
             {"arguments", with_handles_encoded(resource.arguments)},
             {"sensitive", resource.sensitive},
             {"dependencies", Array(resource.dependencies.begin(), resource.dependencies.end())}});
  }
  return formats::to_pretty_json(Hash{{"format", inputs::bundle_format},
                                      {"outputs", std::move(written_outputs)},
                                      {"resources", std::move(written_resources)}}) +
         '\n';
}

void Bundle::write(const std::string& path) const {
  constexpr mode_t owner_only = 0600;
  os::write_file_atomically(path, to_json(), owner_only);
}

}  // namespace hierax
