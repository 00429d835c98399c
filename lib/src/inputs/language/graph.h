// Orders a contract's declarations by what they refer to, and draws that graph.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "inputs/language/program.h"

namespace hierax::inputs {

/// Each vertex after those that it uses. Refuses each cycle.
std::vector<std::size_t> evaluation_order(const std::vector<Vertex>& vertices, Refusals& refusals);

/// Sets `ways_to_resources`, so that nearest_resources does not walk a chain of locals once for each resource.
void find_ways_to_resources(std::vector<Vertex>& vertices, const std::vector<std::size_t>& order);

/// The sorted addresses of the resources that a vertex reaches without passing through another resource.
std::vector<std::string> nearest_resources(const std::vector<Vertex>& vertices, const Vertex& start);

/// Graphviz's DOT, with an arrow from each vertex to each that it uses.
std::string to_dot(const std::vector<Vertex>& vertices);

}  // namespace hierax::inputs
