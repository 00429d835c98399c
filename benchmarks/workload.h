// What a benchmark is, and how it is registered and checked.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "hierax/value.h"

namespace hierax::benchmarks {

/// One benchmark. Its constructor prepares the input, and only `run` is measured.
class Workload {
 public:
  virtual ~Workload() = default;

  virtual void run() = 0;
  /// Does the work once more, and throws if the answer is wrong.
  virtual void check() = 0;

  /// How many operations one `run` does. Times and counts are given for one.
  virtual std::size_t operations() const { return 1; }
  /// The input of one operation, for a throughput. 0 gives none.
  virtual std::size_t bytes() const { return 0; }
};

/// The workload is made when its benchmark first runs, so one that is filtered out costs nothing.
void register_workload(const std::string& name, const std::function<std::unique_ptr<Workload>()>& make);

/// Stored runs are matched by name, so a name must keep its meaning.
template <class Kind, class... Arguments>
void add(const std::string& name, Arguments... arguments) {
  register_workload(name, [=] { return std::make_unique<Kind>(arguments...); });
}

/// Both throw std::runtime_error, naming `what`. Nothing stands for a miss.
void require(bool holds, std::string_view what);
void require_answer(const std::optional<Value>& given, const std::optional<Value>& right, std::string_view what);

/// The path of `hierax` or `hierax-conform`.
std::string program_beside_this_one(std::string_view name);

void add_lookups();
void add_parsers();
void add_manifests();
void add_fleets();
void add_programs();
void add_large_inputs();
void add_scaling();

}  // namespace hierax::benchmarks
