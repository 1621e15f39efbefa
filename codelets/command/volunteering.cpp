#include <string>

#include "codelets/command/parts.hpp"

/// Taking one of an order's places, or declining it, and giving it up again.
namespace cr::stock::commanding {
namespace {

constexpr Tunable too_hurt{"too_hurt", 0.25F, "health (0-1) under which it declines to charge", 0,
                           1};

constexpr Motive acknowledge{"acknowledge", band::teamwork};
constexpr Motive refuse{"decline", band::teamwork};
/// He has put in for a place, and has yet to learn whether he got it.
constexpr Fact volunteered{"volunteered", {.memory = 0.1F}};

constexpr std::uint32_t places_tried = 16;
/// An order that has gone unfilled for this long is meant for him too.
constexpr float seconds_unanswered = 1;
constexpr float seconds_to_acknowledge = 2;

bool can_do(const Mind& m, Duty duty) {
  if (is_exempt(m, duty) || is_fleeing(m) || m.holds(shaken) || m.holds(taken_over)) return false;
  if (duty == Duty::shoot) return shoots(m);
  // A shooter does more where it stands, so it leaves the flank to others if they will take it.
  const Belief* given = m.belief(order_to(duty));
  const bool is_left_to_it =
      m.own_key(role_for(duty)) || (given != nullptr && m.age(*given) > seconds_unanswered);
  if (duty == Duty::flank && shoots(m) && !is_ordered(m, Duty::lie_low) && !is_left_to_it)
    return false;
  if (m.holds(posted) || m.body().speed <= 0) return false;
  return duty == Duty::inspect || (reach_of(m) > 0 && m.body().health > m[too_hurt]);
}

/// The chance that he steps forward now, so that the fittest mostly get there first.
float eagerness_for(const Mind& m, Duty duty) {
  constexpr float from_afar = 0.2F;
  constexpr float for_being_near = 0.8F;
  constexpr float far_off = 25;
  constexpr float close_by = 5;
  constexpr float if_needed_elsewhere = 0.2F;
  const Belief* threat = threat_to(m);
  const Vec3 where = duty == Duty::inspect || threat == nullptr ? m.belief(order_to(duty))->position
                                                                : threat->position;
  const bool is_needed_elsewhere = is_leader(m) || (shoots(m) && duty != Duty::shoot);
  return (from_afar + for_being_near * ramp(range_to(m, where), far_off, close_by)) *
         m.body().health * (is_needed_elsewhere ? if_needed_elsewhere : 1);
}

std::uint32_t places_of(const Mind& m, Duty duty) {
  const auto given = as<DutyOrder>(m.belief(order_to(duty)));
  return given ? static_cast<std::uint32_t>(std::max(given->wanted, 0.0F)) : 0;
}

std::optional<std::uint32_t> free_place(Mind& m, Duty duty) {
  const std::uint32_t places = places_of(m, duty);
  const auto first = static_cast<std::uint32_t>(m.random() * static_cast<float>(places));
  for (std::uint32_t step = 0; step < std::min(places, places_tried); ++step) {
    if (m.claim_on(role_for(duty), (first + step) % places) == nullptr)
      return (first + step) % places;
  }
  return std::nullopt;
}

void consider(Mind& m, Duty duty) {
  constexpr float per_second_waited = 0.2F;
  constexpr float most_seconds = 2.0F;
  if (!is_ordered(m, duty)) return m.forget(order_to(duty));
  const auto place =
      has_role(m) || m.belief(volunteered) != nullptr ? std::nullopt : free_place(m, duty);
  if (!place) return;
  const Intention* going = m.intention(move);
  const float waited = m.age(*m.belief(order_to(duty)));
  if (!can_do(m, duty) || (going != nullptr && going->strength > worth_of(duty))) {
    if (waited > seconds_unanswered) decline(m);
    return;
  }
  const float eagerness = eagerness_for(m, duty);
  const bool is_for_all = places_of(m, Duty::charge) + places_of(m, Duty::flank) >= m.squad_size();
  if (!is_for_all && m.random() > eagerness + per_second_waited * std::min(waited, most_seconds))
    return;
  m.claim(role_for(duty), *place, eagerness);
  m.believe(volunteered);
}

void keep_or_give_up(Mind& m, Duty duty) {
  const Role& role = role_for(duty);
  if (!can_do(m, duty)) {
    m.release(role);
    return decline(m);
  }
  if (m.own_key(role) >= places_of(m, duty)) {
    if (const auto place = free_place(m, duty)) {
      m.claim(role, *place, 1);
    } else {
      m.release(role);
    }
    return;
  }
  if (!is_leader(m) && !m.holds(will_do) && m.seconds_since(role) < seconds_to_acknowledge)
    ask_to_say(m, {will_do, m.position()});
}

}  // namespace

void decline(Mind& m) {
  if (m.holds(cannot) || is_leader(m)) return;
  m.believe(cannot);
  ask_to_say(m, {cannot, m.position()});
}

void add_volunteering(Set& set) {
  set.tunables(too_hurt);
  set.declare(volunteered, will_do, cannot, shaken, taken_over);
  add_lines(set,
            {{acknowledge, will_do, strength::teamwork}, {refuse, cannot, strength::teamwork}});
  set.scout("note_acknowledged", when(acknowledge).urgency(urgency::prompt),
            [](Mind& m) { m.believe(will_do); });
  for (const Duty duty : {Duty::charge, Duty::flank, Duty::shoot, Duty::inspect}) {
    set.scout("consider_" + std::string(order_to(duty).text),
              when(order_to(duty))
                  .unless(role_for(Duty::charge))
                  .unless(role_for(Duty::flank))
                  .unless(role_for(Duty::shoot))
                  .urgency(urgency::normal - urgency::notch)
                  .every(0.5F)
                  .leads_to(refuse),
              [duty](Mind& m) { consider(m, duty); });
    set.scout("stay_" + std::string(role_for(duty).text),
              when(role_for(duty))
                  .urgency(urgency::normal - urgency::notch)
                  .every(0.5F)
                  .leads_to(acknowledge),
              [duty](Mind& m) { keep_or_give_up(m, duty); });
  }
}

}  // namespace cr::stock::commanding
