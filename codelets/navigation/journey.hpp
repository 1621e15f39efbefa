#pragma once

#include <array>
#include <cstdint>

#include "codelets/navigation/search.hpp"
#include "codelets/toolkit.hpp"

namespace cr::stock::routes {

/// The first legs of a route, from the spot where it was planned. The rest of a longer one is
/// planned as it nears the end of these.
struct Route {
  Vec3 goal;
  std::array<Vec3, 20> points{};
  std::uint32_t count = 0;
  std::uint32_t revision = 0;  ///< of the graph that it was planned on
  bool complete = false;       ///< its last point is the goal
};
BOOST_DESCRIBE_STRUCT(Route, (), (goal, points, count, revision, complete))

enum class Course : std::uint8_t {
  straight,  ///< the way to the goal is clear, as far as it knows
  waiting,   ///< for a route
  partial,   ///< on the best way found so far
  routed,
  settled,  ///< as near the goal as others let it get
};

inline constexpr std::int32_t no_search = -1;

/// Its request to a host that finds routes itself. It leads to Journey::sought.
struct Question {
  Vec3 from;
  float since = 0;  ///< when it began to wait for its turn
  bool is_open = false;
  bool is_put_off = false;  ///< the host said "not yet"
};
BOOST_DESCRIBE_STRUCT(Question, (), (from, since, is_open, is_put_off))

/// In strides. On a shorter way haste saves little, and its routes are shared less often.
inline constexpr float a_long_way = 200;
/// Legs left at which one that plans ahead starts on the rest.
inline constexpr std::uint32_t legs_in_hand = 8;

/// Whether the rest is so long that it is searched for from this route's end, on the way there.
inline bool plans_ahead(const Route& route) {
  return !route.complete && route.count > 0 &&
         distance(route.points[route.count - 1], route.goal) > a_long_way;
}

struct Journey {
  [[nodiscard]] bool holds_together() const {
    return std::max(route.count, next) <= route.points.size() && course <= Course::settled;
  }

  Route route;
  Question question;
  Vec3 sought;             ///< the goal that it last wanted a route to
  std::uint32_t next = 0;  ///< the point that it is walking to
  Course course = Course::straight;
  std::int32_t search = no_search;  ///< the one that the pool has lent it
  bool misled = false;              ///< its last partial route led away from the finished one
  bool wants_search = false;
  float closest = forever;  ///< that it has come to the goal as that now lies
  float came_closest = 0;   ///< when
  Vec3 watched_goal;
  Vec3 last_position;
  float last_progress = 0;  ///< when it was last seen to be getting somewhere
};
BOOST_DESCRIBE_STRUCT(Journey, (),
                      (route, question, sought, next, course, search, misled, wants_search, closest,
                       came_closest, watched_goal, last_position, last_progress))
inline constexpr State<Journey> journey{"journey"};

inline constexpr Motive give_way{"give_way", band::reflex};

inline constexpr Tunable height_slack{
    "height_slack", 1.4F, "height above or below it within which a spot is on its own floor"};

/// How far it has to walk to a spot nearby. A slot on a slope, or a corner of a navmesh, is seldom
/// at exactly the height that its body will have there.
inline float ground_range(const Mind& m, Vec3 spot) {
  const Vec3 offset = spot - m.position();
  const float height = dot(offset, m.up());
  return length(height != 0 && std::abs(height) <= m[height_slack] ? offset - m.up() * height
                                                                   : offset);
}

/// How far a goal may move before the route to it is out of date: more, the further off it is.
inline float drift_allowed(const Mind& m, Vec3 goal) {
  constexpr float share_of_range = 0.2F;
  return std::max(1.0F, share_of_range * range_to(m, goal));
}

/// The point that it is walking toward, if any.
inline std::optional<Vec3> next_point(const Mind& m, const Intention& going) {
  const Journey& trip = m[journey];
  if (trip.course == Course::straight) return going.aim.position;
  const bool has_route = trip.course == Course::routed || trip.course == Course::partial;
  return has_route && trip.next < trip.route.count ? std::optional{trip.route.points[trip.next]}
                                                   : std::nullopt;
}

/// The index of the point that ends the leg nearest it, and its nearest spot on that leg.
std::uint32_t nearest_leg(const Mind& m, const Route& route, Vec3& foot);
/// Whether the route that has come for `goal` is still of use to it.
bool still_wants(const Mind& m, Vec3 goal);
/// Ends its move, for which there is no route.
void give_up(Mind& m, Vec3 goal, std::uint32_t revision);
/// Asks the host for a route to that goal, or sees that its open question goes on.
void ask_host(Mind& m, Vec3 goal);
/// Queues its open question for the next Merge phase.
void put_question(Mind& m);
/// Sets it on `route` if it can walk straight to the leg nearest it.
bool join(Mind& m, const Route& route, int& steps);
/// Starts a search for that goal, or sees that the one under way goes on.
void seek_route(Mind& m, Vec3 goal);
/// Gives the pool its search back.
void end_search(Mind& m);
/// Where a search for the way to Journey::sought starts.
Vec3 search_start(const Mind& m);
void begin_search(const Mind& m, Search& search);
/// Posts the codelet for the search's next step.
void continue_search(Mind& m, const Search& search);
/// Notices when it is getting nowhere. Returns whether it has settled for where it stands.
bool watch_progress(Mind& m, const Intention& going);

void add_planning(Set& set);
void add_following(Set& set);
void add_yielding(Set& set);
void add_detours(Set& set);

}  // namespace cr::stock::routes
