#pragma once

#include <boost/json/object.hpp>

#include "domain/run/simulation.hpp"

namespace sim {

boost::json::object behaviours_json(const Scenario& scenario,
                                    const std::vector<BehaviourCounts>& counts);
/// A table after a blank line, which marks those that never get to their end. Empty if there are
/// none.
std::string behaviours_text(const Scenario& scenario, const std::vector<BehaviourCounts>& counts);

}  // namespace sim
