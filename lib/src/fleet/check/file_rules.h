#pragma once

#include <string>
#include <vector>

#include "fleet/check/definitions.h"

namespace hierax::fleet {

/// The data files in the site's datadirs that no node reads.
std::vector<std::string> find_unreached_files(const Fleet& fleet, const Census& census);

/// Scans the census's files, the configs and `other_files`, for the rules that judge a file's text.
std::vector<Finding> judge_file_texts(const Fleet& fleet, Census& census, const std::vector<std::string>& other_files,
                                      const Execution& execution);

}  // namespace hierax::fleet
