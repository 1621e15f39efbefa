#pragma once

#include "codelets/fighters.hpp"
#include "codelets/tactics.hpp"
#include "coderack/crowd.hpp"
#include "domain/scenario/scenario.hpp"

/// A scenario's orders, in the words of the stock sets.
namespace sim {

void give_orders(cr::Crowd& crowd, cr::Squad squad, const SquadSpec& spec);
/// Tells him his kind, his profile, where home is, and what he is exempt from.
void brief(cr::Crowd& crowd, cr::Entity fighter, const Scenario& scenario, const TeamSpec& team,
           const SquadSpec& spec);
cr::stock::Profile profile_of(const ProfileSpec& spec);

/// Answers `goes_by`.
void provide_labels(cr::Crowd& crowd, const Scenario& scenario);

}  // namespace sim
