#include "codelets/cover/parts.hpp"

/// Places that the designer wants defended, or visited now and then.
namespace cr::stock::covering {
namespace {

constexpr Tunable marker_range{"marker_range", 20, "distance from which a marker draws an agent"};
constexpr Tunable wander_seconds{"wander_seconds", 30,
                                 "mean seconds between one idle agent's wanderings", 1};
constexpr Tunable linger_seconds{"linger_seconds", 4, "seconds that it stays where it wandered to"};

constexpr Motive defend{"defend", band::fight, category::defence};
constexpr Motive wander{"wander", band::teamwork};
/// He has a marker on lease.
constexpr Fact marked{"marked", {.memory = forever, .tolerance = forever}};

using Purpose = CoverDef::Marker::Purpose;

constexpr std::uint32_t seats = 64;
constexpr std::size_t markers_tried = 4;
constexpr std::uint32_t seats_tried = 4;
constexpr float longest_stroll = 60;

struct Visit {
  float leave_at = 0;
};
BOOST_DESCRIBE_STRUCT(Visit, (), (leave_at))
constexpr State<Visit> visit{"visit"};

/// Even, which no spot's key is.
constexpr std::uint32_t key_of(std::size_t marker, std::uint32_t seat) {
  return 2 * (static_cast<std::uint32_t>(marker + 1) * seats + seat);
}

const CoverDef::Marker* own_marker(const Mind& m) {
  const auto& markers = m.service<Ground>().def().markers;
  const std::uint32_t number = key_held(m, Holding::marker) / 2 / seats;
  return number >= 1 && number <= markers.size() ? &markers[number - 1] : nullptr;
}

/// Several stand in a ring, if there is room.
Vec3 own_seat(const Mind& m, const CoverDef::Marker& marker) {
  const auto seat = static_cast<float>(key_held(m, Holding::marker) / 2 % seats);
  const Vec3 spot = marker.position +
                    turned(any_heading(m.up()), m.up(), seat / static_cast<float>(marker.count)) *
                        (0.5F * marker.radius);
  return marker.count > 1 && m.ask(clear_walk, marker.position, spot) ? spot : marker.position;
}

bool is_idle(const Mind& m) {
  const Intention* going = m.intention(move);
  return !m.holds(danger) && threat_to(m) == nullptr &&
         (going == nullptr || going->motive == wander || going->strength < strength::duty + 0.05F);
}

/// 0 if the few that he tries are taken.
std::uint32_t free_seat(Mind& m, std::size_t index, std::uint32_t count) {
  const auto first = static_cast<std::uint32_t>(random_below(m, count));
  for (std::uint32_t step = 0; step < std::min(count, seats_tried); ++step) {
    const std::uint32_t key = key_of(index, (first + step) % count);
    if (m.service<Ground>().is_free(m, key)) return key;
  }
  return 0;
}

void look_for_marker(Mind& m) {
  const auto& markers = m.service<Ground>().def().markers;
  const bool is_restless = is_idle(m) && m.random() * m[wander_seconds] < 1;
  const std::size_t first = random_below(m, markers.size());
  for (std::size_t step = 0; step < std::min(markers.size(), markers_tried); ++step) {
    const std::size_t index = (first + step) % markers.size();
    const CoverDef::Marker& marker = markers[index];
    const bool is_duty = marker.purpose == Purpose::defend;
    const float range = range_to(m, marker.position);
    if (range > m[marker_range] || !is_for_him(m, marker.for_kind) || !(is_duty || is_restless) ||
        is_out_of_reach(m, {.position = marker.position})) {
      continue;
    }
    // A later bid replaces an earlier one, so a place to defend has the last word.
    if (const std::uint32_t key = free_seat(m, index, marker.count); key != 0) {
      Ground::ask_for(m, Holding::marker, key, 1 / (1 + range));
      if (is_duty) return;
    }
  }
}

void leave_marker(Mind& m) {
  Ground::ask_for(m, Holding::marker, 0, 1);
  m.forget(marked);
  m.forget(posted);
}

void attend_to_marker(Mind& m) {
  constexpr float strolling_pace = 0.5F;
  const CoverDef::Marker* marker = own_marker(m);
  if (marker == nullptr || is_fleeing(m) || m.holds(taken_over)) return leave_marker(m);
  const Aim aim =
      to_aim(Move{own_seat(m, *marker), marker->purpose == Purpose::defend ? 1 : strolling_pace});
  if (is_out_of_reach(m, aim)) return leave_marker(m);
  m.believe(detached);
  if (marker->purpose == Purpose::defend) {
    m.believe(posted, {.position = marker->position});
    return m.propose(defend, aim);
  }
  float& leave_at = m[visit].leave_at;
  if (range_to(m, aim.position) < 1) leave_at = std::min(leave_at, m.now() + m[linger_seconds]);
  if (m.now() > leave_at || !is_idle(m)) return leave_marker(m);
  m.propose(wander, aim, strength::teamwork + 0.01F);
}

/// Inside its bounds he is free to fight and take cover; outside, little matters more than getting
/// back.
float weigh_defence(const Mind& m, const Aim& /*aim*/) {
  if (!m.holds(posted)) return 0;
  return is_within_bounds(m, m.position()) ? strength::teamwork + 0.01F : strength::fight + 0.1F;
}

}  // namespace

bool is_within_bounds(const Mind& m, Vec3 spot) {
  // Shot at from beyond its reach, it defends nothing by standing there.
  const CoverDef::Marker* marker = m.holds(posted) && !is_outranged(m) ? own_marker(m) : nullptr;
  return marker == nullptr || distance(spot, marker->position) <= marker->radius;
}

void add_markers(Set& set, bool has_any) {
  set.tunables(marker_range, wander_seconds, linger_seconds);
  set.state(visit);
  set.declare(posted, marked, danger, taken_over);
  set.motive(defend, move_to, weigh_defence);
  set.motive(wander, move_to, 1.0F);
  set.codelet(granted[1], [](Mind& m) {
    m[visit].leave_at = m.now() + longest_stroll;
    m.believe(marked);
  });
  set.scout(
      "attend_to_marker",
      when(marked).urgency(urgency::normal - urgency::notch).every(0.5F).leads_to(defend, wander),
      attend_to_marker);
  if (has_any) {
    set.scout("look_for_marker",
              when().unless(marked).unless(taken_over).urgency(urgency::idle).every(1),
              look_for_marker);
  }
}

}  // namespace cr::stock::covering
