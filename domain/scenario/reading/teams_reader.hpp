#pragma once

#include <span>
#include <string>
#include <vector>

#include "domain/formats/node.hpp"
#include "domain/scenario/scenario.hpp"

namespace sim {

/// Reads `[[team]]` and checks it against the map and kinds that `scenario` already has.
std::vector<TeamSpec> read_teams(const Node& teams, const Scenario& scenario);

/// One `[[team.squad]]`, apart from its team.
SquadSpec read_squad(const Node& table, std::size_t index, const Scenario& scenario);

/// The tunables in the tables of `owner` that are named for sets.
Tuning read_tuning(const Node& owner);

/// What a squad is called if it gives no name.
std::string default_squad_name(std::size_t index);

/// The tables of `[[NAME]]`, or the one table of `[NAME]`.
template <class MaybeConstNode>
std::span<MaybeConstNode> tables_of(MaybeConstNode& node) {
  if (node.type == Node::Type::table) return {&node, 1};
  if (node.type != Node::Type::list || node.children.empty()) {
    node.reject("one or more [[" + node.path + "]] tables");
  }
  return node.children;
}

}  // namespace sim
