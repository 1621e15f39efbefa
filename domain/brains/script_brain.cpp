#include <algorithm>

#include "codelets/modes.hpp"
#include "codelets/sets.hpp"
#include "codelets/toolkit.hpp"
#include "domain/brains/crowd_brain.hpp"

/// A stand-in for the player. It has the stock pathfinder, attention to spare, and no judgement.
namespace sim {
namespace {

namespace stock = cr::stock;
using cr::Mind;

constexpr int ample_capacity = 32;

constexpr cr::Motive walk_route{"walk_route"};
constexpr cr::Motive attack_nearest{"attack_nearest"};
constexpr cr::Motive glance{"glance"};
constexpr cr::Motive kick_at_net{"kick_at_net"};
constexpr cr::Kind take_part{"take_part"};
constexpr cr::Kind go{"go"};
constexpr cr::Kind set_fire{"set_fire"};

struct Part {
  std::int32_t squad = -1;
  std::uint32_t corner = 0;
  bool is_sent = false;
  Vec3 sent_to;
  bool holds_fire = false;
};
BOOST_DESCRIBE_STRUCT(Part, (), (squad, corner, is_sent, sent_to, holds_fire))
constexpr cr::State<Part> own_part{"part"};

Vec3 next_corner(Mind& m, const SquadSpec& squad) {
  Part& own = m[own_part];
  if (own.is_sent) return own.sent_to;
  const Vec3 corner = squad.corner(own.corner).centre();
  if (stock::range_to(m, corner) < 0.5F || stock::is_out_of_reach(m, {.position = corner})) {
    const auto last = static_cast<std::uint32_t>(squad.corners() - 1);
    own.corner = own.corner < last ? own.corner + 1 : (squad.order == Order::patrol ? 0 : last);
  }
  return squad.corner(own.corner).centre();
}

const cr::Belief* nearest_in_view(const Mind& m) {
  const cr::Belief* nearest = nullptr;
  for (const cr::Belief& foe : m.beliefs(stock::enemy)) {
    if (m.age(foe) < 0.2F && (nearest == nullptr || stock::range_to(m, foe.position) <
                                                        stock::range_to(m, nearest->position))) {
      nearest = &foe;
    }
  }
  return nearest;
}

/// In a game with a ball or tokens, the plainest place to be.
std::optional<Vec3> objective_of_game(Mind& m) {
  constexpr float behind_ball = 0.6F;
  constexpr float stride_of_flight = 3;
  const cr::Belief* net = stock::nearest_that(
      m, stock::net, [](const cr::Belief& seen) { return !stock::as<stock::Net>(seen).is_ours; });
  if (const cr::Belief* ball = m.latest(stock::ball); ball != nullptr && net != nullptr) {
    const Vec3 spot = ball->position - unit(net->position - ball->position) * behind_ball;
    if (stock::range_to(m, ball->position) < 2)
      m.propose(kick_at_net, {.position = net->position}, stock::strength::survival);
    return m.ask(stock::clear_walk, spot, spot) ? spot : ball->position;
  }
  const auto load = stock::last_known<stock::Load>(m);
  const cr::Belief* depot = stock::nearest_that(m, stock::depot, [](const cr::Belief& seen) {
    const auto place = stock::as<stock::Depot>(seen);
    return !place.is_full && !place.is_shut;
  });
  if (load.count > 0 && depot != nullptr) return depot->position;
  if (const cr::Belief* foe = m.nearest(stock::enemy); load.pays && foe != nullptr)
    return stock::way_out(m, foe->position, stride_of_flight);
  const cr::Belief* token = stock::nearest_that(m, stock::token, [&](const cr::Belief& seen) {
    return !stock::as<stock::Token>(seen).is_ours && m.age(seen) < stock::seconds_in_view;
  });
  return token != nullptr && !load.is_full ? std::optional{token->position} : std::nullopt;
}

/// With no orders, it tours its spawns.
Vec3 next_spawn(Mind& m, const SquadSpec& squad) {
  std::uint32_t& corner = m[own_part].corner;
  const auto spawn = [&] {
    return squad.spawns[(corner + m.self().id) % squad.spawns.size()].centre();
  };
  if (stock::range_to(m, spawn()) < 2 || stock::is_out_of_reach(m, {.position = spawn()})) ++corner;
  return spawn();
}

void play(Mind& m, const SquadSpec& squad) {
  const bool roams = squad.order == Order::none && !squad.spawns.empty() && !m[own_part].is_sent;
  Vec3 goal = roams ? next_spawn(m, squad) : next_corner(m, squad);
  if (const cr::Belief* seen = nearest_in_view(m); seen != nullptr && !m[own_part].holds_fire) {
    const cr::Aim foe{seen->subject, seen->position};
    const float range = stock::range_to(m, foe.position);
    if (squad.order == Order::assault || roams)
      goal = range < 0.8F * stock::reach_of(m) ? m.position() : foe.position;
    if (range < stock::reach_of(m) + 1) m.propose(attack_nearest, foe);
  }
  m.propose(walk_route, {.position = objective_of_game(m).value_or(goal)}, stock::strength::duty);
  for (const cr::Fact& cue : {stock::wound, stock::enemy, stock::noise}) {
    if (const cr::Belief* sign = m.nearest(cue); sign != nullptr && m.age(*sign) < 1) {
      return m.propose(glance, {.position = sign->position}, stock::strength::duty);
    }
  }
}

cr::Set script(const TeamSpec& team) {
  cr::Set set{"script"};
  set.state(own_part);
  set.notices(stock::enemy, stock::armed, stock::wound, stock::noise, stock::token, stock::depot,
              stock::load, stock::ball, stock::net);
  set.asks(stock::clear_walk);
  set.motive(kick_at_net, stock::play_ball, 0.2F);
  set.motive(walk_route, stock::move_to);
  set.motive(glance, stock::look_at, 0.5F);
  set.motive(attack_nearest, stock::attack, [](const Mind& m, const cr::Aim& aim) {
    const cr::Belief* foe = nearest_in_view(m);
    return foe != nullptr && foe->subject == aim.target && !m[own_part].holds_fire
               ? stock::strength::fight
               : 0;
  });
  set.codelet(take_part, [](Mind& m) { m[own_part].squad = m.payload().as<std::int32_t>(); });
  set.codelet(set_fire, [](Mind& m) { m[own_part].holds_fire = m.payload().as<bool>(); });
  set.codelet(go, [](Mind& m) {
    m[own_part].is_sent = true;
    m[own_part].sent_to = m.payload().as<Vec3>();
  });
  set.scout("play_part", cr::when().every(0.1F).leads_to(walk_route, attack_nearest, glance),
            [&team](Mind& m) {
              if (m[own_part].squad >= 0) play(m, team.squads[m[own_part].squad]);
            });
  return set;
}

class ScriptBrain final : public CrowdBrain {
 public:
  explicit ScriptBrain(const BrainDef& def)
      : CrowdBrain({{.seed = def.seed,
                     .tick_rate = def.scenario.tick_rate,
                     .policy = cr::Policy::greedy,
                     .parallel_for = def.parallel_for},
                    script(def.team),
                    stock::navigation({.terrain = def.land.grid})}),
        members_(def.team.squads.size()),
        standing_(members_.size()) {
    own_crowd().provide(stock::clear_walk, [grid = def.land.grid](Vec3 from, Vec3 to) {
      return grid->is_clear(from, to);
    });
    own_crowd().observe(def.observer);
  }

  void enlist(cr::Entity fighter, int squad) override {
    own_crowd().add({.entity = fighter, .capacity = ample_capacity});
    own_crowd().post(fighter, "script", take_part, cr::max_urgency, cr::Payload::of(squad));
    if (std::ranges::count(members_[squad], fighter) == 0) members_[squad].push_back(fighter);
    for (const auto& event : standing_[squad]) {
      if (event) tell(fighter, *event);
    }
  }

  void direct(int squad, const EventSpec& event) override {
    standing_[squad][event.to ? 0 : 1] = event;
    for (const cr::Entity fighter : members_[squad]) tell(fighter, event);
  }

 private:
  void tell(cr::Entity fighter, const EventSpec& event) {
    const cr::Payload payload = event.to
                                    ? cr::Payload::of(event.to->centre())
                                    : cr::Payload::of(event.deed == EventSpec::Deed::hold_fire);
    own_crowd().post(fighter, "script", event.to ? go : set_fire, cr::max_urgency, payload);
  }

  // By squad.
  std::vector<std::vector<cr::Entity>> members_;
  /// The last word on where to go and on whether to fire, for those who come on later.
  std::vector<std::array<std::optional<EventSpec>, 2>> standing_;
};

}  // namespace

std::unique_ptr<Brain> make_script_brain(const BrainDef& def) {
  return std::make_unique<ScriptBrain>(def);
}

}  // namespace sim
