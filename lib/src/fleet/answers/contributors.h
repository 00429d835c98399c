#pragma once

#include <set>
#include <string>
#include <vector>

#include "hierax/resolver.h"

namespace hierax::fleet {

/// The files that alone give some part of a merged value, such as a hash key at any depth or an array element. The
/// answer would change without any of them. Others may matter too.
std::set<std::string> sole_contributors(const Value& merged, const std::vector<Source>& sources);

}  // namespace hierax::fleet
