#include "formats/hocon/hocon.h"

#include "formats/hocon/loader.h"
#include "formats/hocon/substitutions.h"
#include "support/limit_error.h"

namespace hierax::formats {

Value parse_hocon(const Source& source, const HoconOptions& options) {
  hocon::Loader loader(source, options);
  const hocon::NodePtr root = hocon::resolve_substitutions(loader.load(), source.limits, options);
  Value value = hocon::to_value(*root);
  if (value.depth() > source.limits.nesting) {
    throw limit_error("substitutions nest too deeply", source.limits, &Limits::nesting, {source.path});
  }
  return value;
}

}  // namespace hierax::formats
