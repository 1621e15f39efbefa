#include "codelets/communication/parts.hpp"

/// An order is an intent: what cannot be done to the letter is done as nearly as may be.
namespace cr::stock::talking {
namespace {

constexpr Tunable retry_seconds{"retry_seconds", 5,
                                "seconds between tries at a goal that has no route"};
constexpr Tunable give_up_seconds{"give_up_seconds", 15,
                                  "seconds without headway before it reports its order as failed"};

struct MakingDo {
  Vec3 goal;
  Vec3 spot;            ///< that it is making for
  float failed_at = 0;  ///< when there was last no route, or 0
  Vec3 mark;            ///< where it last made headway
  float marked_at = 0;
  float minded = 0;  ///< when
};
BOOST_DESCRIBE_STRUCT(MakingDo, (), (goal, spot, failed_at, mark, marked_at, minded))
constexpr State<MakingDo> approach{"approach"};

}  // namespace

Vec3 within_reach(Mind& m, Vec3 goal) {
  constexpr float seconds_away = 3;
  constexpr float some_ground = 4;
  constexpr float seconds_to_try = 1;
  MakingDo& own = m[approach];
  if (distance(own.goal, goal) > m[arrival] || m.now() - own.minded > seconds_away ||
      own.minded == 0)
    own = {.goal = goal, .spot = goal, .mark = m.position(), .marked_at = m.now()};
  own.minded = m.now();
  // One that follows the ranks has no need of a way of its own.
  const bool follows = m.holds(station) && !is_leader(m);
  if (follows) own.failed_at = 0;
  if (follows || own.spot == own.goal) own.spot = own.goal = goal;

  const bool is_there = range_to(m, own.spot) < m[arrival];
  if (is_out_of_reach(m, {.position = own.spot})) {
    own.spot = short_of(m, own.goal, own.spot);
    own.failed_at = m.now();
    m.forget(no_route);
  } else if (own.spot != own.goal && is_there && m.now() - own.failed_at > m[retry_seconds]) {
    own.spot = own.goal = goal;
  } else if (own.spot == own.goal && m.now() - own.failed_at > m[retry_seconds] + seconds_away) {
    own.failed_at = 0;
  }

  if (range_to(m, own.mark) > some_ground || range_to(m, own.spot) < some_ground ||
      m.holds(enemy) || m.holds(detached)) {
    own.mark = m.position();
    own.marked_at = m.now();
  }
  if (own.failed_at > 0 && (is_leader(m) || m.claim_on(leader) == nullptr)) {
    m.pin(order_failed, percept(OrderFailed{goal, OrderFailed::Cause::unreachable}), 1);
  } else if (is_leader(m) && m.now() - own.marked_at > m[give_up_seconds] &&
             m.seconds_since(leader) > seconds_to_try) {
    m.pin(order_failed, percept(OrderFailed{goal, OrderFailed::Cause::blocked}), 1);
  }
  return own.spot;
}

void add_making_do(Set& set) {
  set.tunables(retry_seconds, give_up_seconds);
  set.state(approach);
  set.declare(order_failed);
}

}  // namespace cr::stock::talking
