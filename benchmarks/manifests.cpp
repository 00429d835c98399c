// Parsing and evaluating manifests. scripts/check-manifests compares the parser's speed with Puppet's.
#include <memory>
#include <optional>
#include <string>

#include "manifests/code.h"
#include "manifests/evaluation.h"
#include "support/file_system/memory.h"
#include "support/text.h"
#include "syntax/parse.h"
#include "workload.h"

namespace hierax::benchmarks {
namespace {

constexpr std::size_t profile_count = 200;

std::string profile_text(std::size_t number) {
  return replace_all(R"pp(# @summary Configures one service, with the usual share of comments.
#
# @param port
#   The port on which the service listens.
# @param users
#   Each user's name, with the attributes of the account.
class profile::service_N (
  Integer[1, 65535]    $port    = 8080,
  Hash[String, Hash]   $users   = { 'alice' => { 'shell' => '/bin/bash' }, 'bob' => {} },
  Optional[String[1]]  $version = undef,
) {
  $package = $facts['os']['family'] ? {
    'Debian' => 'service-N',
    default  => 'service_N',
  }
  package { $package:
    ensure => pick($version, 'installed'),
  }
  -> file { "/etc/${package}/service.conf":
    ensure  => file,
    mode    => '0644',
    content => @("END"),
      port = ${port}
      | END
  }
  $users.each |String $name, Hash $attributes| {
    user { "${name}_N":
      * => $attributes + lookup("users::${name}", Hash, 'deep', {}),
    }
  }
}
)pp",
                     "_N", fmt::format("_{}", number));
}

class ParsingManifest : public Workload {
 public:
  ParsingManifest() {
    for (std::size_t number = 0; number < profile_count; ++number) text_ += profile_text(number);
  }

  void run() override { syntax::parse_manifest({text_}); }
  void check() override {
    const auto tree = syntax::parse_manifest({text_});
    require(tree->errors().empty() && tree->definitions().size() == profile_count, "the classes were not all read");
  }
  std::size_t bytes() const override { return text_.size(); }

 private:
  std::string text_;
};

/// One node that includes every class. The files are parsed already, and Hiera has no data.
class EvaluatingNode : public Workload, manifests::Variables, manifests::Hiera {
 public:
  void run() override { evaluate_node(); }
  void check() override {
    const manifests::Evaluation result = evaluate_node();
    require(result.lookups.size() == profile_count * 5 && result.failures.empty(), "the lookups were not all made");
  }

 private:
  static hierax::Files sample_files() {
    const auto files = MemoryFiles::with();
    std::string site;
    for (std::size_t number = 0; number < profile_count; ++number) {
      files->write(fmt::format("/modules/profile/manifests/service_{}.pp", number), profile_text(number));
      site += fmt::format("include profile::service_{}\n", number);
    }
    files->write("/site.pp", site);
    return files;
  }

  manifests::Evaluation evaluate_node() { return evaluate(code_, {"web01.example.com", *this}, *this); }
  std::optional<Value> find(std::string_view name) const override {
    return name == "facts" ? std::optional(facts_) : std::nullopt;
  }
  manifests::HieraReply lookup(const manifests::HieraRequest& /*request*/) override { return {}; }

  Value facts_ = Hash{{"os", Hash{{"family", "Debian"}}}};
  manifests::Code code_{sample_files(), {.manifest = "/site.pp", .modulepath = {"/modules"}}};
};

}  // namespace

void add_manifests() {
  add<ParsingManifest>("parse/manifest");
  add<EvaluatingNode>("manifests/evaluate");
}

}  // namespace hierax::benchmarks
