#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "system/file.h"

namespace hierax::test {

/// Files in a temporary folder: `Tree tree{{"hiera.yaml", "version: 5\n"}, {"data/common.yaml", "a: 1\n"}};`
class Tree {
 public:
  Tree() = default;
  Tree(std::initializer_list<std::pair<std::string, std::string>> files);

  const std::string& root() const { return folder_.path(); }
  std::string path(std::string_view name) const;
  /// Makes the file's folders too, and returns its path.
  std::string write(std::string_view name, std::string_view bytes) const;
  std::string write_program(std::string_view name, std::string_view script) const;
  std::string read(std::string_view name) const;

 private:
  system::TemporaryFolder folder_;
};

/// A path in the checkout.
std::string source_path(std::string_view name);

/// A path in the build folder, such as "hierax".
std::string binary_path(std::string_view name);

}  // namespace hierax::test
