#include "codelets/toolkit.hpp"

/// A person's aim is wrong in time, not in angle: he is late or early on a moving target, and stays
/// so for a while. So the worst of shots still hits a man who stands still.
namespace cr::stock {
namespace {

constexpr Tunable lag{"lag", 0.25F, "seconds by which its shot is late, at a skill of a half", 0,
                      5};
constexpr Tunable lag_spread{"lag_spread", 0.4F, "seconds that this varies either way", 0, 5};
constexpr Tunable hold_seconds{"hold_seconds", 0.5F, "seconds that it holds one error"};
constexpr Tunable adjust_seconds{"adjust_seconds", 0.25F,
                                 "seconds that it takes to move to the next", 0.01F};
constexpr Tunable wander{"wander", 0.35F,
                         "the most that one adjustment moves it, as a share of its spread", 0, 2};
constexpr Tunable scatter{
    "scatter", 0, "1 to shoot about the target, as far as that could move, in place of leading it",
    0, 1};

/// The error in a shot's Aim. Its variants are hashes, so that no other set's is taken for one.
struct AimError {
  enum Style : std::uint32_t {
    late_by_seconds = Concept{"aim.late"}.id,
    aside_by_share = Concept{"aim.aside"}.id
  };

  Style style;
  float size;

  static constexpr AimError from(const Aim& aim) {
    return {static_cast<Style>(aim.variant), aim.amount};
  }
  void put_in(Aim& aim) const {
    aim.variant = style;
    aim.amount = size;
  }
};

/// Of 45 degrees.
constexpr float edge_of_arc = 0.7071F;

/// His error moves from `from` to `to`, each -1 to 1.
struct Hand {
  float from = 0;
  float to = 0;
  float moved_at = -forever;
  Vec3 arc;  ///< its middle
};
BOOST_DESCRIBE_STRUCT(Hand, (), (from, to, moved_at, arc))
constexpr State<Hand> hand{"hand"};

float error_of(const Mind& m) {
  const Hand& own = m[hand];
  return own.from + (own.to - own.from) * ramp(m.now() - own.moved_at, 0, m[adjust_seconds]);
}

void adjust(Mind& m) {
  constexpr float rounding = 1e-3F;
  Hand& own = m[hand];
  if (m.now() - own.moved_at < m[adjust_seconds] + m[hold_seconds] - rounding || m.holds(hit_home))
    return;
  const float step = 2 * m.random() - 1;
  const bool starts_afresh = own.moved_at == -forever || m[scatter] > 0;
  const float next = starts_afresh ? step : own.to + m[wander] * step;
  own.from = own.to;
  own.to = std::abs(next) <= 1 ? next : std::copysign(2.0F, next) - next;
  own.moved_at = m.now();
}

void refresh_arc(Mind& m) {
  const Intention* blow = m.intention(weapon);
  const Belief* foe = blow != nullptr ? m.belief(enemy, blow->aim.target) : nullptr;
  m[hand].arc = foe != nullptr ? heading_to(m, foe->position) : Vec3{};
}

/// Motor control: puts into the command the error that his codelets have left him with.
void apply_error(Mind& m, Command& command) {
  if (command.action != cast && (command.action != attack || !shoots(m))) return;
  const AimError error =
      m[scatter] > 0 ? AimError{AimError::aside_by_share, error_of(m)}
                     : AimError{AimError::late_by_seconds,
                                2 * (1 - skill_of(m)) * (m[lag] + m[lag_spread] * error_of(m))};
  error.put_in(command.aim);
  const bool has_arc = command.action == attack && skill_of(m) < 1;
  command.via = has_arc ? m[hand].arc : Vec3{};
}

}  // namespace

bool is_aimed(const Command& command) {
  const AimError::Style style = as<AimError>(command.aim).style;
  return (command.action == attack || command.action == cast) &&
         (style == AimError::late_by_seconds || style == AimError::aside_by_share);
}

Vec3 aim_of(const Command& command, Vec3 shooter, const Body& target, float missile_speed,
            Vec3 up) {
  constexpr float half_arc = 0.125F;
  const Vec3 straight = unit(target.position - shooter, {1, 0, 0});
  float flight = distance(shooter, target.position) / missile_speed;
  flight = distance(shooter, target.position + target.velocity * flight) / missile_speed;
  Vec3 spot = target.position + target.velocity * flight;
  const auto error = as<AimError>(command.aim);
  if (error.style == AimError::late_by_seconds) spot = spot - target.velocity * error.size;
  if (error.style == AimError::aside_by_share) {
    spot = target.position + cross(up, straight) * (error.size * length(target.velocity) * flight);
  }
  const Vec3 wanted = unit(spot - shooter, straight);
  const Vec3 middle = is_aimed(command) ? unit(command.via) : Vec3{};
  if (middle == Vec3{} || dot(heading_of(wanted, up, middle), middle) >= edge_of_arc) return wanted;
  return unit(turned(middle, up, dot(wanted, cross(up, middle)) < 0 ? -half_arc : half_arc));
}

Set aim() {
  Set set{"aim"};
  set.tunables(lag, lag_spread, hold_seconds, adjust_seconds, wander, scatter);
  set.state(hand);
  set.notices(armed, hit_home, enemy);
  set.scout("adjust_aim", when(attack).urgency(urgency::normal - urgency::notch).every(0.25F),
            adjust);
  set.scout("refresh_arc", when(attack).urgency(urgency::prompt - urgency::notch).every(0.5F),
            refresh_arc);
  set.motor(weapon, apply_error);
  set.motor(ability, apply_error);
  return set;
}

}  // namespace cr::stock
