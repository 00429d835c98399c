#include "support/tree.h"

#include <filesystem>
#include <fstream>

#include "value/text.h"

namespace hierax::test {

Tree::Tree(std::initializer_list<std::pair<std::string, std::string>> files) {
  for (const auto& [name, bytes] : files) write(name, bytes);
}

std::string Tree::path(std::string_view name) const {
  return concat(root(), '/', name);
}

std::string Tree::write(std::string_view name, std::string_view bytes) const {
  std::string file = path(name);
  std::filesystem::create_directories(std::filesystem::path(file).parent_path());
  std::ofstream stream(file, std::ios::binary);
  stream.exceptions(std::ios::failbit | std::ios::badbit);
  stream << bytes;
  return file;
}

std::string Tree::write_program(std::string_view name, std::string_view script) const {
  std::string file = write(name, script);
  std::filesystem::permissions(file, std::filesystem::perms::owner_all);
  return file;
}

std::string Tree::read(std::string_view name) const {
  return system::read_file(path(name));
}

std::string source_path(std::string_view name) {
  return concat(HIERAX_SOURCE_DIR, '/', name);
}

std::string binary_path(std::string_view name) {
  return concat(HIERAX_BINARY_DIR, '/', name);
}

}  // namespace hierax::test
