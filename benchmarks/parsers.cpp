#include "formats/hocon/hocon.h"
#include "formats/json.h"
#include "formats/yaml.h"
#include "generator.h"
#include "workload.h"

namespace hierax::benchmarks {
namespace {

/// The same 2,000 keys in each format.
class Parsing : public Workload {
 public:
  using Write = std::string (*)(const Hash&);
  using Parse = Value (*)(const formats::Source&);

  Parsing(Write write, Parse parse) : text_(write(data_)), parse_(parse) {}

  void run() override { parse_({text_}); }
  void check() override { require(identical(parse_({text_}), data_), "the document was read as other data"); }
  std::size_t bytes() const override { return text_.size(); }

 private:
  Hash data_ = Generator().data(2000);
  std::string text_;
  Parse parse_;
};

}  // namespace

void add_parsers() {
  using formats::Source;
  add<Parsing>("parse/yaml", yaml_document, [](const Source& source) { return formats::parse_yaml(source).value(); });
  add<Parsing>("parse/json", json_document, [](const Source& source) { return formats::parse_json(source); });
  add<Parsing>("parse/hocon", hocon_document, [](const Source& source) { return formats::parse_hocon(source); });
}

}  // namespace hierax::benchmarks
