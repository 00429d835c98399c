#include "fuzzers/targets.h"
#include "hierax/resolver.h"
#include "support/os/file.h"
#include "support/text.h"

namespace hierax::fuzzers {
namespace {

/// A site of one level, whose data the caller replaces.
class SiteInMemory {
 public:
  /// What `name` gives, or else the kind of its error as a symbol, which no data here holds.
  std::optional<Value> find(const Hash& data, const Scope& scope, std::string_view name, bool traced) {
    data_ = data;
    site_.clear_cache();
    const Resolver resolver(site_, scope);
    try {
      return traced ? resolver.trace(name).value : resolver.find(name);
    } catch (const Error& error) {
      return Value::symbol(std::string(to_string(error.kind())));
    }
  }

 private:
  SiteOptions options() {
    SiteOptions options{.hiera_config = folder_.path() + "/hiera.yaml", .revalidate = false, .limits = tight_limits};
    os::write_file_atomically(*options.hiera_config, "version: 5\nhierarchy: [{name: all, data_hash: memory}]\n");
    options.backends.add_data_hash("memory", [this](const Hash&, Context&) { return data_; });
    return options;
  }

  os::TemporaryFolder folder_;
  Value data_;
  Site site_{options()};
};

}  // namespace

/// The lines are the values of the keys `a` and `b`, a key inside `h`, the fact `f`, and a name to look up.
void fuzz_interpolation(std::string_view input) {
  static SiteInMemory site;
  std::vector<std::string> lines = split(input, '\n');
  lines.resize(5);
  const Hash data{{"a", lines[0]}, {"b", lines[1]}, {"h", Hash{{lines[2], Array{1, lines[1]}}, {"k", {}}}}};
  const Scope scope({.name = "web01.example.com",
                     .facts = {{"f", lines[3]}, {"os", Hash{{"name", "Debian"}, {"list", Array{1.5, true}}}}},
                     .strict = input.size() % 2 == 0 ? Strict::error : Strict::off});

  for (const std::string& name : {std::string("a"), std::string("h"), lines[4]}) {
    const auto found = site.find(data, scope, name, false);
    require(found == site.find(data, scope, name, true), "tracing a lookup leaves its answer alone");
    if (name == "a" && lines[0].find("%{") == std::string::npos) {
      require(found == Value(lines[0]), "text without an expression stays as it is");
    }
  }
}

}  // namespace hierax::fuzzers
