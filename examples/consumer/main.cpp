// Prints one node's value for a key: consumer HIERA_CONFIG FACTS KEY

#include <hierax/render.h>
#include <hierax/resolver.h>

#include <iostream>

int main(int argc, char** argv) {
  if (argc != 4) {
    std::cerr << "usage: consumer HIERA_CONFIG FACTS KEY\n";
    return 2;
  }
  try {
    const hierax::Resolver node(hierax::Site(argv[1]), hierax::Scope({.facts = hierax::load_facts(argv[2])}));
    std::cout << hierax::render(node.lookup(argv[3]), hierax::RenderFormat::json);
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
