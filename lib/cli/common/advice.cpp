#include "cli/common/advice.h"

#include "support/text.h"

namespace hierax::cli {

std::string advice_for(const ErrorDetails& details) {
  switch (details.remedy) {
    case Remedy::none: break;
    case Remedy::allow_path: return fmt::format("to read it, pass --allow-path {}", details.subject);
    case Remedy::skip_backend:
      return fmt::format("to do without it, use --skip-backend {}; to have Puppet run a function, use --run-backends",
                         details.subject);
    case Remedy::remap: return "if a datadir is a path on the server, run 'hierax init' or pass --remap FROM=TO";
    case Remedy::name_config: return "name one with --hiera_config, or run 'hierax init'";
    case Remedy::give_as_nodes: return "give the file itself to --nodes";
    case Remedy::give_as_facts: return "for one node's facts, use --facts";
    case Remedy::install_oracle: return "run 'hierax-conform oracle install', or name your Puppet with --puppet";
    case Remedy::update_baseline: return "write it with --update-baseline";
  }
  return "";
}

std::string describe(const Error& error) {
  const std::string advice = advice_for(error.details());
  return advice.empty() ? error.what() : fmt::format("{}; {}", error.what(), advice);
}

}  // namespace hierax::cli
