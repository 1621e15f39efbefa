#include <algorithm>

#include "codelets/navigation/pool.hpp"

/// Getting routes from a host that finds them itself.
namespace cr::stock::routes {
namespace {

void take_route(Mind& m, std::span<const Vec3> points) {
  Journey& trip = m[journey];
  trip.route = route_from(points, m.stride(), trip.sought, 0);
  // He may have walked on since he asked.
  Vec3 foot;
  trip.next = nearest_leg(m, trip.route, foot);
  trip.course = Course::routed;
  // Or a new leader would point his squad the way that he was walking before.
  believe(m, RouteBearing{trip.sought, heading_to(m, trip.route.points[trip.next])});
}

}  // namespace

void ask_host(Mind& m, Vec3 goal) {
  Journey& trip = m[journey];
  if (!trip.question.is_open) trip.question.since = m.now();
  // A goal that keeps moving must not keep a slow pathfinder from ever answering.
  if (!trip.question.is_open || distance(trip.sought, goal) > 2 * drift_allowed(m, goal)) {
    trip.question.from = m.position();
    trip.question.is_open = true;
    trip.sought = goal;
  }
  put_question(m);
}

void put_question(Mind& m) {
  Question& question = m[journey].question;
  // Whoever has waited longest goes first, so requests that the host keeps putting off starve none.
  question.is_put_off =
      !m.request(Payload::of(PoolRequest{PoolRequest::Type::ask_host}), m.now() - question.since);
}

bool Pool::call_host(Mind& asker) {
  Journey& trip = asker[journey];
  if (!still_wants(asker, trip.sought)) trip.question = {};
  if (!trip.question.is_open) return true;
  if (called_at_ != asker.now()) calls_ = 0;
  called_at_ = asker.now();
  if (calls_ == def_.routes_per_tick) return false;
  ++calls_;

  const Vec3 from = trip.question.from;
  const RouteRequest request{asker.self(), from * stride_, trip.sought * stride_};
  trip.question = {};
  answer_.clear();
  std::optional<RouteStatus> status = def_.find_route(request, answer_);
  if (!status) {
    trip.question = {from, asker.now(), true, true};
    return true;
  }
  if (status == RouteStatus::found && (answer_.empty() || !std::ranges::all_of(answer_, is_finite)))
    status = RouteStatus::unreachable;
  if (status == RouteStatus::found) {
    if (answer_.size() == 1 || answer_.front() != request.from)
      answer_.insert(answer_.begin(), request.from);
    take_route(asker, answer_);
  } else {
    answer_.clear();
    give_up(asker, trip.sought, 0);
  }
  if (reports()) def_.on_route({request.agent, *status, answer_, 0, 0});
  return true;
}

}  // namespace cr::stock::routes
