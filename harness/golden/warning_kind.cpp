#include "golden/warning_kind.h"

namespace hierax::harness {

std::string classify_puppet_warning(std::string_view message) {
  return message.find("Undefined variable") != std::string_view::npos ? "undefined-variable" : "";
}

}  // namespace hierax::harness
