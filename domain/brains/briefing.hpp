#pragma once

#include "codelets/facts.hpp"
#include "codelets/fighters.hpp"
#include "codelets/tactics.hpp"
#include "coderack/crowd.hpp"
#include "domain/scenario/scenario.hpp"

/// A scenario's orders, in the words of the stock sets.
namespace sim {

void give_orders(cr::Crowd& crowd, cr::Squad squad, const SquadSpec& spec);
/// Tells an agent its kind, its profile, where home is, and what it is exempt from.
void brief(cr::Crowd& crowd, cr::Entity fighter, const cr::stock::Home& home, const TeamSpec& team,
           const SquadSpec& spec);
cr::stock::Profile profile_of(const ProfileSpec& spec);

/// The enemy's numbers are not told. Where it lives is, since that is part of the map.
cr::stock::Home home_of(const Scenario& scenario, const TeamSpec& team);
/// Answers `goes_by`.
void provide_labels(cr::Crowd& crowd, const Scenario& scenario);

}  // namespace sim
