#include "codelets/cover/parts.hpp"

/// Getting into cover, seeing that it still hides him, and shooting from it.
namespace cr::stock::covering {
namespace {

constexpr Tunable peek_seconds{"peek_seconds", 3, "seconds that it stays up to shoot"};
constexpr Tunable duck_seconds{"duck_seconds", 1.2F, "seconds that it stays down between"};
constexpr Tunable turn_at{"turn_at", 7,
                          "distance of an enemy at which a withdrawing agent turns round"};

constexpr Motive face_threat{"face_threat", band::fight};
/// He has a spot on lease.
constexpr Fact has_cover{"has_cover", {.memory = forever, .tolerance = forever}};

constexpr std::uint32_t probes_in_earnest = 5;
constexpr float at_the_spot = 0.6F;
constexpr float seconds_to_make_a_stand = 7;

bool is_in_place(const Mind& m) {
  const Cover& place = m[shelter].own;
  return place.key != 0 && (range_to(m, place.spot) < at_the_spot || intends(m, move, peek));
}

bool is_threat_near(const Mind& m) {
  const Belief* threat = threat_to(m);
  return threat != nullptr && range_to(m, threat->position) < m[turn_at];
}

void give_up_cover(Mind& m) {
  if (m[shelter].wanted.key != 0) Ground::ask_for(m, Holding::spot, 0, 1);
  m[shelter].own = m[shelter].wanted = {};
  m[shelter].merit = 0;
  m.forget(has_cover);
}

/// With no orders, a man who shoots does it from cover when the enemy shoots too.
void think_of_cover(Mind& m) {
  const Belief& foe = *m.nearest(enemy);
  if (m.belief(posture) != nullptr || !shoots(m) || !has_tag(foe, tag::ranged) ||
      has_enemy_within(m, m[too_close])) {
    return m.forget(posture, m.self());
  }
  believe(
      m, Tactic{.how = Posture::shoot, .strength = strength::fight + 0.06F, .chosen_by = m.self()});
}

void use_cover(Mind& m) {
  Shelter& own = m[shelter];
  if (has_posture(m, Posture::shoot) && is_in_place(m) &&
      m.now() - own.peeked_at > m[peek_seconds] + m[duck_seconds]) {
    own.peeked_at = m.now();
  }
  const bool is_up = has_posture(m, Posture::shoot) && m.now() - own.peeked_at < m[peek_seconds];
  if (is_up) m.propose(peek, {.position = own.own.loophole});
  if (!is_up || m.holds(wound)) m.propose(take_cover, {.position = own.own.spot});
}

void mind_cover(Mind& m) {
  const Belief* known = threat_to(m);
  if (known == nullptr || !wants_cover(m)) return give_up_cover(m);
  const Belief threat = *known;
  Shelter& own = m[shelter];
  own.merit = own.own.key == 0 ? 0 : merit_of(m, own.own, threat.position);
  if (own.merit <= 0) own.own = {};

  const bool withdraws = has_posture(m, Posture::withdraw);
  if (own.own.key == 0) {
    look_for_cover(m, probes_in_earnest, cover_urgency);
  } else {
    m.believe(detached);
    use_cover(m);
    if (!withdraws || !is_in_place(m)) own.last_on_the_way = m.now();
    // Having found nowhere farther for a while, he makes his stand.
    if (m.now() - own.last_on_the_way < seconds_to_make_a_stand)
      look_for_cover(m, withdraws ? probes_in_earnest : 1,
                     withdraws ? urgency::routine : urgency::background);
  }
  if (is_in_place(m) || is_threat_near(m)) m.propose(face_threat, {.position = threat.position});
}

void settle_in(Mind& m) {
  Shelter& own = m[shelter];
  if (own.wanted.key != key_held(m, Holding::spot)) {
    // He has since set his heart on another, and this one cost him the old.
    own.own = {};
    return m.fizzle();
  }
  own.own = own.wanted;
  own.peeked_at = std::min(own.peeked_at, m.now() - m[peek_seconds] - m[duck_seconds]);
  m.believe(has_cover);
  use_cover(m);
}

float weigh_cover(const Mind& m, const Aim& /*aim*/) {
  constexpr float upon_him = 0.8F;
  const bool applies =
      wants_cover(m) && m[shelter].own.key != 0 && !has_enemy_within(m, upon_him * m[too_close]);
  return applies ? posture_of(m)->strength : 0;
}

float weigh_peeking(const Mind& m, const Aim& aim) {
  const float up_for = m.now() - m[shelter].peeked_at;
  const Belief* hit = m.latest(wound);
  if (!has_posture(m, Posture::shoot) || up_for >= m[peek_seconds] ||
      (hit != nullptr && m.age(*hit) < up_for)) {
    return 0;
  }
  return weigh_cover(m, aim) > 0 ? strength::survival : 0;
}

/// Down in cover, or stealing round a flank, he does not give himself away.
bool would_show_itself(const Mind& m, const Option& /*option*/) {
  const bool keeps_hidden = intends(m, move, take_cover) || intends(m, move, flank);
  const float near = has_posture(m, Posture::withdraw) ? m[turn_at] : m[too_close];
  return keeps_hidden && !has_enemy_within(m, near);
}

}  // namespace

void add_sheltering(Set& set) {
  set.tunables(peek_seconds, duck_seconds, turn_at);
  set.declare(wound, detached);
  add_shooting(set);
  set.motive(take_cover, hide, weigh_cover);
  set.motive(peek, move_to, weigh_peeking);
  set.motive(face_threat, look_at, [](const Mind& m, const Aim&) {
    return wants_cover(m) && threat_to(m) != nullptr ? strength::fight : 0;
  });
  set.veto(attack, "keep_hidden", "it would give itself away", would_show_itself);
  set.scout("think_of_cover", when(enemy, shooting).urgency(urgency::routine).every(0.6F),
            think_of_cover);
  set.scout("mind_the_ground",
            when(posture)
                .urgency(cover_urgency)
                .every(0.3F)
                .leads_to(take_cover, peek, face_threat, flank, rush),
            [](Mind& m) {
              mind_cover(m);
              if (posture_of(m) && !wants_cover(m)) mind_the_way(m);
            });
  set.scout("leave_cover", when(has_cover).unless(posture).urgency(urgency::idle).every(1),
            give_up_cover);
  set.codelet(granted[0], settle_in);
}

}  // namespace cr::stock::covering
