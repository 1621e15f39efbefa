#include "codelets/judgement/parts.hpp"

/// What he does only now and then.
namespace cr::stock::judging {
namespace {

constexpr Tunable dodge_chance{
    "dodge_chance", 0.4F,
    "chance, at full skill, that it sidesteps a shot; four times that for a power", 0, 1};
constexpr Tunable slip_chance{"slip_chance", 0.8F,
                              "chance, at full skill, that it steps back from a blow", 0, 1};
constexpr Tunable lurk_chance{
    "lurk_chance", 0,
    "chance that an idle agent goes to lurk in brush, each second or every third if calm", 0, 1};
constexpr Tunable lurk_seconds{"lurk_seconds", 8, "seconds that it stays there"};

constexpr Motive dodge{"dodge", band::reflex};
constexpr Motive lurk{"lurk", band::teamwork};
constexpr Kind slip_into_brush{"slip_into_brush"};

constexpr float farthest_brush = 10;

struct Lurking {
  float until = 0;
};
BOOST_DESCRIBE_STRUCT(Lurking, (), (until))
constexpr State<Lurking> lurking{"lurking"};

/// A shot leads him, so he goes the other way from the one that he was going.
void think_of_dodging(Mind& m) {
  constexpr float times_for_a_power = 4;
  constexpr float too_near = 3;
  constexpr float drifting = 0.3F;
  constexpr float stride = 1.3F;
  const Incoming shot = *read<Incoming>(m);
  const float chance = m[dodge_chance] * (shot.is_power ? times_for_a_power : 1) * skill_of(m);
  if (m.random() >= chance || range_to(m, shot.source) < too_near) return;
  const float drift = dot(m.body().velocity, cross(m.up(), heading_to(m, shot.source)));
  const float side =
      std::abs(drift) > drifting ? (drift > 0 ? -1.0F : 1.0F) : (m.random() < 0.5F ? -1.0F : 1.0F);
  if (const auto spot = sidestep(m, shot.source, side, stride)) m.react(dodge, {.position = *spot});
}

/// A blow falls short of one who steps back as it begins.
void think_of_slipping(Mind& m) {
  constexpr float step_back = 1.2F;
  const Vec3 spot = m.position() - heading_to(m, m.latest(swing)->position) * step_back;
  if (m.random() < m[slip_chance] * skill_of(m) && m.ask(clear_walk, m.position(), spot))
    m.react(dodge, {.position = spot, .variant = swing.id});
}

void think_of_lurking(Mind& m) {
  const Intention* going = m.intention(move);
  if ((going != nullptr && going->strength > strength::duty + 0.05F) ||
      m.body().velocity != Vec3{} || m.random() >= m[lurk_chance])
    return;
  const auto ground = read<Home>(m);
  const Vec3 toward_them = ground ? unit(ground->to_enemy, m.body().facing) : m.body().facing;
  m.ask(hiding_place, slip_into_brush, urgency::routine - urgency::notch,
        m.position() + toward_them * farthest_brush, m.position(), m.self().index() % 4);
}

void on_brush_found(Mind& m) {
  constexpr float least_speed = 0.1F;
  const auto place = m.payload().as<HidingPlace>();
  if (place.found == 0 || range_to(m, place.position) > farthest_brush) return m.fizzle();
  m[lurking].until = m.now() + range_to(m, place.position) / std::max(m.body().speed, least_speed) +
                     m[lurk_seconds];
  m.propose(lurk, {.position = place.position});
}

}  // namespace

void add_flourishes(Set& set) {
  set.tunables(dodge_chance, slip_chance, lurk_chance, lurk_seconds);
  set.state(lurking);
  set.motive(dodge, move_to, [](const Mind& m, const Aim& aim) {
    return m.holds(aim.variant == swing.id ? swing : incoming) ? 1.0F : 0;
  });
  set.motive(lurk, hide, [](const Mind& m, const Aim&) {
    return m.now() < m[lurking].until ? strength::teamwork + 0.05F : 0;
  });
  set.scout("think_of_dodging", when(incoming).urgency(urgency::reflex).leads_to(dodge),
            think_of_dodging);
  set.scout("think_of_slipping", when(swing).urgency(urgency::reflex).leads_to(dodge),
            think_of_slipping);
  set.scout(
      "think_of_lurking",
      when().unless(enemy).unless(danger).urgency(urgency::whim).every(1).dozes(3).leads_to(lurk),
      think_of_lurking);
  set.codelet(slip_into_brush, on_brush_found);
}

}  // namespace cr::stock::judging
