#include "codelets/stealth/parts.hpp"

/// What makes a guard suspicious, and how that fades.
namespace cr::stock::suspecting {
namespace {

constexpr Tunable spot_seconds{"spot_seconds", 0.5F,
                               "seconds to make out one who runs in the light, close ahead", 0.01F};
constexpr Tunable far_range{"far_range", 14,
                            "distance at which a glimpse counts for only far_share", 1};
constexpr Tunable far_share{"far_share", 0.25F, "share of that rate at far_range", 0, 1};
constexpr Tunable dark_share{"dark_share", 0.3F, "share of that rate for one in the dark", 0, 1};
constexpr Tunable still_share{"still_share", 0.25F, "share of that rate for one who stands still",
                              0, 1};
constexpr Tunable side_share{"side_share", 0.3F,
                             "share of that rate for one who is off to the side", 0, 1};
constexpr Tunable noise_worth{"noise_worth", 0.3F,
                              "suspicion (0-1) that a noise adds, short of the alarm", 0, 1};
constexpr Tunable body_worth{"body_worth", 1, "suspicion (0-1) that a comrade's body adds", 0, 1};
constexpr Tunable fading{"fading", 0.06F, "suspicion that it sheds in a second with no sign"};
constexpr Tunable search_seconds{"search_seconds", 20,
                                 "seconds with no sign of an intruder before it stands down"};

constexpr Motive cry_alarm{"cry_alarm", band::fight};
constexpr float seconds_between_looks = 0.2F;

void suspect(Mind& m, Vec3 place, float more, float at_most = 1) {
  Wariness& own = m[wariness];
  own.suspicion = std::max(own.suspicion, std::min(own.suspicion + more, at_most));
  own.place = place;
  own.last_sign = m.now();
  m.believe(suspicious);
  if (own.suspicion < 1 || m.holds(alerted)) return;
  m.believe(alerted);
  if (!m.holds(alarm)) ask_to_say(m, {alarm, place});
}

/// Suspicion a second.
float rate_for(const Mind& m, const Belief& seen) {
  constexpr float face_to_face = 1.5F;
  constexpr float close = 3;
  constexpr float edge_cosine = 0.4F;
  constexpr float a_run = 3;
  const auto between = [](float least, float share) { return least + (1 - least) * share; };
  const float range = range_to(m, seen.position);
  const float ahead = between(
      m[side_share], ramp(dot(heading_to(m, seen.position), m.body().facing), edge_cosine, 1));
  if (range < face_to_face) return ahead / m[spot_seconds];
  return between(m[far_share], ramp(range, m[far_range], std::min(close, m[far_range] / 2))) *
         (has_tag(seen, tag::unlit) ? m[dark_share] : 1) *
         between(m[still_share], ramp(length(seen.velocity), 0, a_run)) * ahead / m[spot_seconds];
}

void weigh_glimpses(Mind& m) {
  const float seconds =
      std::min(m.now() - std::exchange(m[wariness].last_weighed, m.now()), seconds_between_looks);
  Vec3 place;
  float most = 0;
  for (const Belief& seen : m.beliefs(glimpse)) {
    const float rate = rate_for(m, seen);
    if (rate > most) place = seen.position;
    most = std::max(most, rate);
  }
  if (most > 0) suspect(m, place, most * seconds);
}

/// No number of noises is proof.
void weigh_noise(Mind& m) {
  constexpr float short_of_proof = 0.8F;
  suspect(m, m.latest(noise)->position, m[noise_worth], short_of_proof);
}

void find_body(Mind& m) {
  const auto body = read<Fallen>(m, m.subject());
  auto& found = m[wariness].bodies_found;
  if (!body || !body->is_ally || std::ranges::count(found, body->who) > 0) return;
  std::shift_right(found.begin(), found.end(), 1);
  found[0] = body->who;
  suspect(m, body->position, m[body_worth]);
}

void calm_down(Mind& m) {
  constexpr float seconds_of_doubt = 1.5F;
  Wariness& own = m[wariness];
  const float quiet = quiet_for(m);
  if (m.holds(alerted)) {
    if (quiet < m[search_seconds]) return;
    m.forget(alerted);
    own.suspicion = m[glance_at];
  } else if (quiet > seconds_of_doubt) {
    const float seconds =
        std::min(m.now() - std::exchange(own.last_weighed, m.now()), quiet - seconds_of_doubt);
    own.suspicion = std::max(own.suspicion - m[fading] * seconds, 0.0F);
  }
  if (own.suspicion == 0) m.forget(suspicious);
}

}  // namespace

void add_evidence(Set& set) {
  set.tunables(spot_seconds, far_range, far_share, dark_share, still_share, side_share, noise_worth,
               body_worth, fading, search_seconds);
  add_lines(set, {{cry_alarm, alarm, strength::fight}});
  set.scout("weigh_glimpses",
            when(glimpse).urgency(urgency::prompt).every(seconds_between_looks).leads_to(cry_alarm),
            weigh_glimpses);
  set.scout("weigh_noise", when(noise).urgency(urgency::normal), weigh_noise);
  set.scout("find_body", when(fallen).urgency(urgency::prompt).each().leads_to(cry_alarm),
            find_body);
  for (const Fact* proof : {&wound, &swing, &alarm, &help}) {
    set.scout("start_at_" + std::string(proof->text), when(*proof).urgency(urgency::pressing),
              [proof](Mind& m) { suspect(m, m.latest(*proof)->position, 1); });
  }
  set.scout("note_intruder", when(enemy).urgency(urgency::routine).every(0.5F), [](Mind& m) {
    const Belief foe = *m.latest(enemy);
    if (m.age(foe) < seconds_in_view) suspect(m, foe.position, 1);
  });
  set.scout("calm_down", when(suspicious).urgency(urgency::routine).every(0.5F), calm_down);
}

}  // namespace cr::stock::suspecting
