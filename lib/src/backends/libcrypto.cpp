#include "backends/libcrypto.h"

#include <dlfcn.h>

#include "hierax/error.h"
#include "support/text.h"

namespace hierax::backends {
namespace {

void* load_first(std::initializer_list<const char*> files) {
  std::vector<std::string> faults;
  for (const char* file : files) {
    if (void* handle = ::dlopen(file, RTLD_LAZY | RTLD_LOCAL)) return handle;
    faults.emplace_back(::dlerror());
  }
  throw BackendError(
      fmt::format("cannot load libcrypto from OpenSSL 3 or 1.1, which eyaml and goldens need: {}", join(faults, "; ")),
      {}, {Explained::never});
}

}  // namespace

const Libcrypto& Libcrypto::system() {
  static const Libcrypto library({"libcrypto.so.3", "libcrypto.so.1.1"});
  return library;
}

Libcrypto::Libcrypto(std::initializer_list<const char*> files) : handle_(load_first(files)) {}

Libcrypto::Symbol Libcrypto::find(const char* name, const char* older_name) const {
  void* address = ::dlsym(handle_, name);
  if (address == nullptr && older_name != nullptr) address = ::dlsym(handle_, older_name);
  if (address != nullptr) return {address};
  throw BackendError(fmt::format("the system's libcrypto has no function {}", name), {}, {Explained::never});
}

}  // namespace hierax::backends
