// The mind's side: one man leaves the ranks for a downed ally, unless he is in danger himself.
#include "revive.hpp"

#include <codelets/toolkit.hpp>

namespace medicine {
namespace {

namespace stock = cr::stock;
namespace urgency = stock::urgency;
using cr::Belief;
using cr::Mind;

constexpr cr::Tunable devotion{"devotion", 0.65F, "strength of helping a downed ally", 0, 1};
constexpr cr::Tunable safe_distance{"safe_distance", 3,
                                    "distance within which an enemy comes before a downed ally"};
constexpr cr::Tunable dressings{"dressings", 2, "allies that one agent can revive"};

/// The one downed ally whom he has made his business.
constexpr cr::Fact patient{"patient", {.memory = 2}};
/// Its key is the patient's id, so that a squad sends one man to each.
constexpr cr::Role medic{"medic"};
constexpr cr::Motive reach_patient{"reach_patient"};
constexpr cr::Motive save_ally{"save_ally"};

struct Kit {
  std::uint32_t dressings_used = 0;
};
BOOST_DESCRIBE_STRUCT(Kit, (), (dressings_used))
constexpr cr::State<Kit> kit{"kit"};

bool is_threatened(const Mind& m) {
  const Belief* foe = m.nearest(stock::enemy);
  return m.holds(stock::swing) || m.holds(stock::wound) ||
         (foe != nullptr && stock::range_to(m, foe->position) < m[safe_distance]);
}

bool is_free_to_help(const Mind& m) {
  return static_cast<float>(m[kit].dressings_used + 1) <= m[dressings] && !is_threatened(m);
}

bool needs_help(const Mind& m, const Belief& fallen) {
  const Belief* standing = m.belief(stock::ally, fallen.subject);
  return (standing == nullptr || standing->confirmed <= fallen.confirmed) &&
         m.belief(stock::no_route, fallen.subject) == nullptr;
}

void volunteer(Mind& m) {
  if (!is_free_to_help(m)) return;
  const Belief* best = stock::nearest_that(m, downed, [&](const Belief& fallen) {
    return needs_help(m, fallen) && !m.claim_on(medic, fallen.subject.id);
  });
  // The nearest man has the strongest claim.
  if (best != nullptr)
    m.claim(medic, best->subject.id, 1 / (1 + stock::range_to(m, best->position)));
}

void attend(Mind& m) {
  const cr::Entity him{m.own_key(medic).value_or(0)};
  const Belief* fallen = m.belief(downed, him);
  if (fallen == nullptr || !needs_help(m, *fallen) || !is_free_to_help(m)) {
    m.release(medic);
    return;
  }
  const cr::Vec3 spot = fallen->position;
  m.believe(patient, {.subject = him, .position = spot});
  const bool is_there = stock::range_to(m, spot) < 0.9F * arms_length;
  // The walk is as strong as the kneeling, so it has to make way.
  if (is_there && stock::intends(m, stock::move, reach_patient))
    m.finish(stock::move, cr::Outcome::done);
  // At any pace but 0, navigation would take a kneeling man for a stalled one.
  m.propose(
      is_there ? save_ally : reach_patient,
      stock::to_aim(stock::Move{.goal = spot, .pace = is_there ? 0.0F : 1.0F, .target = him}));
}

/// Enough to displace `teamwork`; but under threat, less than any fighting.
float weigh_helping(const Mind& m, const cr::Aim& aim) {
  if (m.belief(patient, aim.target) == nullptr) return 0;
  if (is_threatened(m)) return std::min(m[devotion], stock::strength::idle);
  return m.own_key(medic) == aim.target.id ? m[devotion] : 0;
}

void give_up_on(Mind& m, cr::Entity him) {
  m.forget(downed, him);
  m.forget(patient, him);
  m.release(medic);
}

cr::plugin::Plugin make() {
  cr::Set set{"revive"};
  set.tunables(devotion, safe_distance, dressings);
  set.state(kit);
  set.declare(patient);
  set.motive(reach_patient, stock::move_to, weigh_helping);
  set.motive(save_ally, revive, weigh_helping);
  set.scout("volunteer",
            cr::when(downed)
                .unless(medic)
                .urgency(urgency::normal + urgency::notch)
                .every(0.5F)
                .leads_to(reach_patient, save_ally),
            volunteer);
  set.scout("attend",
            cr::when(medic).urgency(urgency::prompt).every(0.1F).leads_to(reach_patient, save_ally),
            attend);
  set.scout("use_dressing", cr::when(saved).urgency(urgency::reflex - urgency::notch).each(),
            [](Mind& m) {
              ++m[kit].dressings_used;
              give_up_on(m, m.subject());
            });
  set.scout("lose_patient", cr::when(cr::failed(revive)).urgency(urgency::pressing).each(),
            [](Mind& m) { give_up_on(m, m.subject()); });
  return {std::move(set), first_aid};
}

}  // namespace
}  // namespace medicine

CODERACK_PLUGIN(medicine::make)
