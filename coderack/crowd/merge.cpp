#include <algorithm>
#include <cstring>

#include "coderack/crowd/roster.hpp"
#include "coderack/mind/guard.hpp"

namespace cr::detail {
namespace {

using Type = Request::Type;

/// A request that has to wait gains on newer ones, so that none starves.
constexpr float strength_per_tick_waited = 0.05F;

template <class T>
T unpack(const Question& data) {
  T value;
  std::memcpy(static_cast<void*>(&value), data.data(), sizeof(T));
  return value;
}

std::string server_of(const Repertoire& repertoire, const Request& request) {
  return request.type == Type::query
             ? "the answer to " + repertoire.queries[request.topic].term.text
             : "the service of " + repertoire.sets[request.set].def.name;
}

bool is_first_write(Board& board, const Request& request) {
  const std::uint64_t subject = std::uint64_t{request.topic} << 32U | request.key;
  if (std::ranges::find(board.written, subject) != board.written.end()) return false;
  board.written.push_back(subject);
  return true;
}

}  // namespace

void Merger::reserve(std::size_t agents, std::size_t queries) {
  pending_.reserve(agents * max_requests);
  answered_.resize(queries);
}

void Merger::merge(const Roster& roster, std::span<const Visit> thinkers) {
  std::ranges::fill(answered_, 0);
  pending_.clear();
  for (const auto [seat] : thinkers) {
    if (!seat->has_requests) continue;
    auto place = static_cast<std::uint32_t>(seat - roster.seats.data()) * max_requests;
    for (const Request& request : seat->agent->outbox)
      pending_.push_back({request.strength, place++});
  }
  std::ranges::sort(pending_, [](const Pending& a, const Pending& b) {
    return a.strength != b.strength ? a.strength > b.strength : a.place < b.place;
  });

  for (const Pending& pending : pending_) {
    Agent& agent = *roster.seats[pending.place / max_requests].agent;
    Request& queued = agent.outbox[pending.place % max_requests];
    const Request request = queued;
    // What follows from a request is traced back to the codelet that made it.
    agent.running = {.serial = request.cause};
    bool is_over = true;
    guarded(
        agent, [&] { is_over = apply(roster, agent, request); },
        [&] { return server_of(agent.repertoire(), request); });
    if (is_over) {
      queued.type = Type::served;
    } else {
      queued.strength += strength_per_tick_waited;
      rouse(agent);
    }
    agent.running = {};
  }
  for (const Pending& pending : pending_) {
    Agent& agent = *roster.seats[pending.place / max_requests].agent;
    const auto is_served = [](const Request& request) { return request.type == Type::served; };
    agent.outbox.erase_from(std::remove_if(agent.outbox.begin(), agent.outbox.end(), is_served));
    agent.board->written.clear();
  }
}

bool Merger::apply(const Roster& roster, Agent& agent, const Request& request) {
  Board& board = *agent.board;
  switch (request.type) {
    case Type::write:
      if (is_first_write(board, request)) {
        if (std::memcmp(&board.state[request.key], &agent.state[request.topic], request.extra) != 0)
          board.stir(*agent.commons);
        std::memcpy(&board.state[request.key], &agent.state[request.topic], request.extra);
      }
      break;
    case Type::pin:
      if (is_first_write(board, request)) {
        board.pin(unpack<Percept>(request.data), agent.tick(), request.extra);
      }
      break;
    case Type::tell:
      if (Agent* listener = roster.find({request.key}))
        hear(*listener, unpack<Percept>(request.data));
      break;
    case Type::claim:
      board.claim(agent, {request.topic}, request.key, request.strength);
      break;
    case Type::trade:
      if (Agent* partner = roster.find({request.extra})) {
        board.trade(agent, unpack<std::uint32_t>(request.data), *partner, request.key,
                    {request.topic});
      }
      break;
    case Type::release:
      if (!board.is_appointed(agent, {request.topic})) board.resign(agent, {request.topic});
      break;
    case Type::query: {
      const QueryEntry& query = agent.repertoire().queries[request.topic];
      if (answered_[request.topic] == query.per_tick) return false;
      ++answered_[request.topic];
      post(agent, static_cast<KindIndex>(request.key), static_cast<int>(request.extra),
           query.answer(request.data), request.cause);
      break;
    }
    case Type::service: {
      const SetInfo& set = agent.repertoire().sets[request.set];
      Mind mind{agent, &set};
      return set.service->serve(mind, unpack<Payload>(request.data));
    }
    case Type::served:
      break;
  }
  return true;
}

}  // namespace cr::detail
