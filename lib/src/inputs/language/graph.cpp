#include "inputs/language/graph.h"

#include <algorithm>
#include <set>
#include <span>
#include <unordered_set>

#include "support/text.h"

namespace hierax::inputs {
namespace {

struct Visit {
  std::size_t vertex;
  std::size_t next_use = 0;
};

void refuse_cycle(const std::vector<Vertex>& vertices, std::span<const Visit> cycle, Refusals& refusals) {
  constexpr std::size_t most_shown = 12;
  const Vertex& first = vertices[cycle.front().vertex];
  std::string message = "cycle: ";
  for (const Visit& visit : cycle.first(std::min(cycle.size(), most_shown))) {
    message += fmt::format("{} -> ", vertices[visit.vertex].address);
  }
  const int line = first.expression != nullptr ? first.expression->line : first.declaration->position.line;
  refusals.add(Rule::cycle, {first.setting.path, line},
               fmt::format("{}{}{}", message, cycle.size() > most_shown ? "... -> " : "", first.address));
}

std::string_view dot_shape(Vertex::Role role) {
  switch (role) {
    case Vertex::Role::input:
    case Vertex::Role::argument: return "parallelogram";
    case Vertex::Role::output: return "note";
    case Vertex::Role::resource: return "box";
    case Vertex::Role::module: return "folder";
    default: return "ellipse";
  }
}

std::string dot_name(std::string_view name) {
  std::string quoted = "\"";
  for (const char character : name) {
    if (character == '"' || character == '\\') quoted += '\\';
    quoted += static_cast<unsigned char>(character) < ' ' ? ' ' : character;
  }
  return quoted + '"';
}

}  // namespace

// The walk keeps its own stack, as a chain of locals may be of any length.
std::vector<std::size_t> evaluation_order(const std::vector<Vertex>& vertices, Refusals& refusals) {
  constexpr std::size_t unseen = SIZE_MAX;
  constexpr std::size_t finished = SIZE_MAX - 1;
  std::vector<std::size_t> place_in_path(vertices.size(), unseen);
  std::vector<Visit> path;
  const auto enter = [&](std::size_t vertex) {
    const std::size_t place = place_in_path[vertex];
    if (place == unseen) {
      place_in_path[vertex] = path.size();
      path.push_back({vertex});
    } else if (place != finished) {
      refuse_cycle(vertices, std::span(path).subspan(place), refusals);
    }
  };

  std::vector<std::size_t> order;
  for (std::size_t start = 0; start < vertices.size(); ++start) {
    for (enter(start); !path.empty();) {
      Visit& visit = path.back();
      const std::vector<std::size_t>& uses = vertices[visit.vertex].uses;
      if (visit.next_use < uses.size()) {
        enter(uses[visit.next_use++]);
        continue;
      }
      place_in_path[visit.vertex] = finished;
      order.push_back(visit.vertex);
      path.pop_back();
    }
  }
  return order;
}

void find_ways_to_resources(std::vector<Vertex>& vertices, const std::vector<std::size_t>& order) {
  for (const std::size_t index : order) {
    std::set<std::size_t> ways;
    for (const std::size_t used : vertices[index].uses) {
      const std::vector<std::size_t>& onward = vertices[used].ways_to_resources;
      if (vertices[used].role == Vertex::Role::resource || onward.size() > 1) {
        ways.insert(used);
      } else {
        ways.insert(onward.begin(), onward.end());
      }
    }
    vertices[index].ways_to_resources.assign(ways.begin(), ways.end());
  }
}

std::vector<std::string> nearest_resources(const std::vector<Vertex>& vertices, const Vertex& start) {
  std::vector<std::string> addresses;
  std::unordered_set<std::size_t> seen;
  for (std::vector<std::size_t> pending = start.ways_to_resources; !pending.empty();) {
    const std::size_t index = pending.back();
    pending.pop_back();
    if (!seen.insert(index).second) continue;
    const Vertex& vertex = vertices[index];
    if (vertex.role == Vertex::Role::resource) {
      addresses.push_back(vertex.address);
    } else {
      pending.insert(pending.end(), vertex.ways_to_resources.begin(), vertex.ways_to_resources.end());
    }
  }
  std::ranges::sort(addresses);
  return addresses;
}

std::string to_dot(const std::vector<Vertex>& vertices) {
  std::set<std::string> nodes;
  std::set<std::string> edges;
  for (const Vertex& vertex : vertices) {
    const std::string name = dot_name(vertex.address);
    nodes.insert(fmt::format("  {} [shape={}];\n", name, dot_shape(vertex.role)));
    for (const std::size_t used : vertex.uses) {
      edges.insert(fmt::format("  {} -> {};\n", name, dot_name(vertices[used].address)));
    }
    for (const std::string& fact : vertex.facts) {
      nodes.insert(fmt::format("  {} [shape=plaintext];\n", dot_name(fact)));
      edges.insert(fmt::format("  {} -> {};\n", name, dot_name(fact)));
    }
  }
  std::string dot = "digraph inputs {\n  rankdir=RL;\n";
  for (const std::string& line : nodes) dot += line;
  for (const std::string& line : edges) dot += line;
  return dot + "}\n";
}

}  // namespace hierax::inputs
