#include "codelets/communication/parts.hpp"

/// Finding cover, lying in it, and the leader's choice of the moment.
namespace cr::stock::talking {
namespace {

constexpr Tunable patience{"patience", 15,
                           "seconds that a leader waits in cover for prey to come near"};
constexpr Tunable pounce_range{"pounce_range", 5.5F,
                               "distance of an enemy from the cover at which an ambush is sprung"};
constexpr Tunable cover_range{"cover_range", 5,
                              "distance from the cover at which it leaves the ranks to hide"};

constexpr Motive lie_in_wait{"lie_in_wait", band::fight};
constexpr Motive give_signal{"give_signal", band::survival};
constexpr Role hideout{"hideout"};
constexpr Kind choose_cover{"choose_cover"};
constexpr Kind creep_to_hideout{"creep_to_hideout"};
/// A note by which the leader knows that someone is not hidden yet.
constexpr Fact exposed{"exposed", {.memory = 1}};

constexpr std::uint32_t hideouts_tried = 16;
constexpr float creeping_pace = 0.55F;

struct Vigil {
  float since = -1;  ///< when he began to hide
};
BOOST_DESCRIBE_STRUCT(Vigil, (), (since))
constexpr State<Vigil> vigil{"vigil"};

void announce_signal(Mind& m) {
  m.believe(go_ahead);
  m.pin(go_ahead, {}, 1);
}

void on_cover_found(Mind& m) {
  const auto place = m.payload().as<HidingPlace>();
  if (!awaits_signal(m)) return m.fizzle();
  // With nowhere to hide, an ambush is an assault.
  if (place.found == 0) return announce_signal(m);
  m[vigil] = {};
  m.pin(muster, {.position = place.position}, 1);
}

void claim_hideout(Mind& m) {
  const std::uint32_t size = m.squad_size();
  const auto first = static_cast<std::uint32_t>(m.random() * static_cast<float>(size));
  for (std::uint32_t step = 0; step < std::min(size, hideouts_tried); ++step) {
    if (m.claim_on(hideout, (first + step) % size) != nullptr) continue;
    m.claim(hideout, (first + step) % size, 1);
    return;
  }
}

void take_cover(Mind& m) {
  constexpr float still = 0.1F;
  if (!awaits_signal(m)) return;
  const Vec3 quarry = m.latest(order)->position;
  const Belief* cover = m.latest(muster);
  if (cover == nullptr) {
    if (is_leader(m))
      m.ask(hiding_place, choose_cover, urgency::prompt + urgency::notch, quarry, m.position(), 0);
    return;
  }
  if (is_leader(m) && is_out_of_reach(m, {.position = cover->position})) return announce_signal(m);
  const bool hiding = intends(m, move, lie_in_wait);
  if (hiding && m[vigil].since < 0) m[vigil].since = m.now();
  if (hiding && is_slower_than(m, still)) return;
  m.pin(exposed, {}, 1);
  if (hiding || range_to(m, cover->position) > m[cover_range]) return;
  if (const auto key = m.own_key(hideout)) {
    m.ask(hiding_place, creep_to_hideout, urgency::prompt - urgency::notch, quarry, cover->position,
          *key);
  } else {
    claim_hideout(m);
  }
}

void on_hideout_found(Mind& m) {
  const auto place = m.payload().as<HidingPlace>();
  m.propose(lie_in_wait,
            to_aim(Move{place.found != 0 ? place.position : m.position(), creeping_pace}));
}

bool is_discovered(const Mind& m) {
  for (const Belief& foe : m.beliefs(enemy)) {
    if (target_of(foe)) return true;
  }
  return m.holds(wound) || m.holds(help);
}

float weigh_signal(const Mind& m, const Aim& /*aim*/) {
  if (intends(m, voice, give_signal) || (awaits_signal(m) && is_discovered(m)))
    return strength::survival;
  if (!awaits_signal(m) || m[vigil].since < 0 || !m.holds(objective)) return 0;
  const float waited = m.now() - m[vigil].since;
  const Belief* prey = m.nearest(enemy);
  const bool ripe = m.note(exposed) == nullptr && waited > 1 && prey != nullptr &&
                    distance(m.latest(objective)->position, prey->position) < m[pounce_range];
  return ripe || waited > m[patience] ? strength::fight : 0;
}

void judge_the_moment(Mind& m) {
  if (!awaits_signal(m) || weigh_signal(m, {}) <= 0) return;
  // A human leader has no voice of ours, but his squad need not lie still once it is found.
  if (m.holds(taken_over)) return announce_signal(m);
  m.propose(give_signal, to_aim(Say{signal, m.latest(order)->position}));
}

/// Until the signal it goes for no enemy but one who has found it.
bool would_give_it_away(const Mind& m, const Option& option) {
  const Belief* foe =
      option.aim.target && awaits_signal(m) ? m.belief(enemy, option.aim.target) : nullptr;
  return foe != nullptr && target_of(*foe) != m.self();
}

}  // namespace

void add_ambush(Set& set) {
  set.tunables(patience, pounce_range, cover_range);
  set.state(vigil);
  set.declare(exposed, hideout);
  set.motive(lie_in_wait, hide, [](const Mind& m, const Aim&) {
    return awaits_signal(m) ? strength::fight + 0.05F : 0;
  });
  set.motive(give_signal, say, weigh_signal);
  for (const Action& action : {move_to, attack})
    set.veto(action, "await_the_signal", "the ambush has not been sprung", would_give_it_away);

  set.scout(
      "take_cover",
      when(in_ambush).urgency(urgency::normal - urgency::notch).every(0.4F).leads_to(lie_in_wait),
      take_cover);
  set.codelet(choose_cover, on_cover_found);
  set.codelet(creep_to_hideout, on_hideout_found);
  set.scout("judge_the_moment",
            when(in_ambush, leader)
                .urgency(urgency::prompt - urgency::notch)
                .every(0.25F)
                .leads_to(give_signal),
            judge_the_moment);
  set.scout("spring_ambush", when(give_signal).urgency(urgency::reflex), announce_signal);
  set.scout("hear_signal", when(signal, in_ambush).urgency(urgency::reflex - urgency::notch),
            announce_signal);
}

}  // namespace cr::stock::talking
