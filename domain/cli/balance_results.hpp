#pragma once

#include <boost/json/object.hpp>

#include "domain/cli/command.hpp"
#include "domain/experiments/summary.hpp"

// Goals and ledgers in results. One run is a summary of one.
namespace sim {

Flag balance_flag();

/// Adds to each team's object in `teams`.
void add_balance(boost::json::object& teams, const Scenario& scenario, const BatchSummary& summary);
/// Empty if the summary has no balance.
std::string balance_text(const Scenario& scenario, const BatchSummary& summary);

enum class Told : std::uint8_t { whether, how_often };
void add_goals(boost::json::object& teams, const Scenario& scenario, const BatchSummary& summary,
               Told told);
/// Empty if the scenario has no goals.
std::string goals_text(const Scenario& scenario, const BatchSummary& summary, Told told);

}  // namespace sim
