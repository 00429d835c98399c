// Thin wrappers around Oniguruma's C interface.
#pragma once

#include <oniguruma.h>

#include <memory>
#include <new>
#include <string>
#include <string_view>

namespace hierax::ruby {

struct OnigurumaDeleter {
  void operator()(OnigRegexType* compiled) const { onig_free(compiled); }
  void operator()(OnigRegion* region) const { onig_region_free(region, 1); }
  void operator()(OnigMatchParam* parameters) const { onig_free_match_param(parameters); }
};

template <class Object>
using Owned = std::unique_ptr<Object, OnigurumaDeleter>;

template <class Object>
Owned<Object> own(Object* object) {
  if (object == nullptr) throw std::bad_alloc();
  return Owned<Object>(object);
}

inline const OnigUChar* bytes_of(std::string_view text) {
  return reinterpret_cast<const OnigUChar*>(text.empty() ? "" : text.data());
}

/// The text for one of Oniguruma's error codes.
std::string engine_message(int code, OnigErrorInfo* details = nullptr);

/// Compiles text in Oniguruma's dialect. Throws RegexError, which names Ruby's `pattern` that it was made from.
Owned<OnigRegexType> compile(std::string_view rewritten, std::string_view pattern);

}  // namespace hierax::ruby
