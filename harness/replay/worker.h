// Our side of a replay: the resolver, answering requests in the harness's own process.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "cli/request/lookup_request.h"
#include "exchange/protocol.h"

namespace hierax::harness {

/// Our resolver, answering in this process as `hierax lookup` would.
class Worker {
 public:
  /// With `share_sites`, requests with the same tree and settings go through one Site and its caches.
  explicit Worker(bool share_sites = false) : share_sites_(share_sites) {}

  /// An exception that the library does not document is a crash.
  Answer answer(const Request& request);

  /// Speaks the protocol on standard input and output, until the input ends.
  void serve();

 private:
  struct SharedSite {
    cli::SiteFlags flags;
    Surroundings surroundings;
    Site site;
  };

  Answer answer_or_throw(const Request& request);
  SiteOptions options_for(const cli::SiteFlags& flags, const Surroundings& surroundings);
  Site site_for(const cli::SiteFlags& flags, const Surroundings& surroundings);

  bool share_sites_;
  std::map<std::string, std::vector<SharedSite>> sites_by_root_;
  /// Those of the present request.
  std::vector<LoggedWarning> warnings_;
};

}  // namespace hierax::harness
