#include "domain/features/soccer/soccer.hpp"

#include <cmath>

#include "codelets/facts.hpp"
#include "codelets/geometry.hpp"
#include "codelets/modes.hpp"
#include "domain/features/weapons/weapons.hpp"
#include "domain/world/sight.hpp"

namespace sim {
namespace {

namespace stock = cr::stock;

constexpr cr::Concept goals{"goals"};
constexpr cr::Concept own_goals{"own_goals"};
constexpr cr::Concept dead_ball{"dead_ball"};
constexpr std::size_t most_nets = 4;
constexpr float ball_radius = 0.4F;
constexpr float kick_range = 1.2F;
/// Of the angle within which a kick can turn the ball from straight on, and a shot is worth taking.
constexpr float kick_cosine = 0.7F;
constexpr float shot_cosine = 0.93F;
constexpr float seconds_between_kicks = 0.5F;
constexpr float bounce = 0.7F;
constexpr float fastest_roll = 15;
/// A ball that stays this near one spot for this long is out of play, and goes back to the middle.
constexpr float dead_within = 2;
constexpr float seconds_until_dead = 12;
constexpr float seconds_to_kick_off = 3;

/// A ball with momentum, moved by bodies, kicks and shots. In a net, it scores against that team.
class Soccer final : public Feature, Obstacle {
 public:
  Soccer(World& of_world, const Setting& setting)
      : Feature(of_world),
        spec_(setting.parts.all<BallSpec>().front()),
        teams_(setting.teams),
        plays_(world.listen_for({stock::play_ball})),
        kicked_at_(world.fighters) {
    for (const NetSpec& net : setting.parts.all<NetSpec>())
      nets_.push_back(
          {world.new_objective(), net.at.centre(), net.radius, setting.number_of(net.team)});
    weapons_.set_obstacle(*this);
    put_back(0);
  }

  [[nodiscard]] float seconds_between_reports(const Fighter& /*fighter*/) const override {
    return 0;
  }
  void sense(const Fighter& fighter, std::vector<cr::Percept>& percepts) const override {
    percepts.push_back(stock::percept(stock::Ball{ball_.position, ball_.velocity}));
    percepts.push_back(
        {.fact = stock::lead_in_score, .value = static_cast<float>(world.lead_of(fighter.side))});
    for (const Net& net : nets_)
      percepts.push_back(
          stock::percept(stock::Net{net.id, net.position, net.radius, net.side == fighter.side}));
  }

  void act() override {
    if (!is_in_play()) return;
    world.each_present([&](Fighter& fighter) {
      if (const cr::Command* command = plays_[fighter]) play(fighter, command->aim.position);
    });
    constexpr float longest_roll = 0.3F;
    const float steps = std::ceil(fastest_roll * world.tick_seconds / longest_roll);
    for (int step = 0; step < static_cast<int>(steps) && is_in_play(); ++step)
      roll(world.tick_seconds / steps);
    if (distance(ball_.position, ball_.stuck_near) > dead_within) {
      ball_.stuck_near = ball_.position;
      ball_.stuck_since = world.seconds();
    } else if (world.seconds() - ball_.stuck_since > seconds_until_dead && ball_.last) {
      world.happenings.push_back({dead_ball, ball_.last});
      put_back(0);
    }
  }

  bool stops(const Missile& missile, Vec3 from) override {
    if (!is_in_play() || distance(stock::nearest_on_segment(ball_.position, from, missile.position),
                                  ball_.position) > ball_radius)
      return false;
    send(world.fighter(missile.shooter), ball_.velocity + unit(missile.velocity) * spec_.shot);
    return true;
  }

  void hash(cr::Hasher& hasher) const override { hasher.add(ball_); }

  void narrate(const Happening& happening, Story& story) const override {
    const std::string& name = story.name_of(happening.actor);
    if (happening.type == goals) story.tell(name + " scores" + story.score_of(happening.actor));
    if (happening.type == own_goals) story.tell(name + " scores an own goal");
    if (happening.type == dead_ball) story.tell("the ball is dead, and goes back to the middle");
  }

  void draw(cr::Canvas& canvas) const override {
    canvas.circle("ball", ball_.position, ball_radius);
    for (const Net& net : nets_)
      canvas.circle("net of " + teams_[net.side], net.position, net.radius);
  }
  void list(std::vector<Thing>& things) const override {
    things.push_back({"ball", ball_.position});
  }

 private:
  struct Ball {
    Vec3 position;
    Vec3 velocity;
    cr::Entity last;  ///< who is answerable for where it is going
    Vec3 stuck_near;
    float stuck_since = 0;
    float in_play_from = 0;
  };
  struct Net {
    std::uint32_t id;
    Vec3 position;
    float radius;
    int side;
  };

  [[nodiscard]] bool is_in_play() const { return world.has_come(ball_.in_play_from); }

  void put_back(float seconds_of_pause) {
    const float start = world.seconds() + seconds_of_pause;
    ball_ = {spec_.at.centre(), {}, {}, spec_.at.centre(), start, start};
  }

  /// As in football, a defender who only deflects a ball that was going in has not scored.
  void send(const Fighter& by, Vec3 velocity) {
    const Vec3 rest = ball_.position + ball_.velocity * (1 / spec_.drag);
    const bool was_going_in = std::ranges::any_of(nets_, [&](const Net& net) {
      return net.side == by.side &&
             distance(stock::nearest_on_segment(net.position, ball_.position, rest), net.position) <
                 net.radius;
    });
    if (!was_going_in) ball_.last = by.id;
    ball_.velocity = unit(velocity) * std::min(length(velocity), fastest_roll);
  }

  void play(Fighter& fighter, Vec3 toward) {
    constexpr float stray_at_no_skill = 0.05F;
    const Vec3 way = unit(toward - ball_.position);
    const float range = distance(fighter.position, ball_.position);
    const float straightness = dot(unit(ball_.position - fighter.position), way);
    const Kit& kit = loadout_[fighter];
    if (range < kick_range) {
      if (straightness < kick_cosine ||
          !world.has_come(kicked_at_[fighter] + seconds_between_kicks))
        return;
      kicked_at_[fighter] = world.seconds();
      const float stray = stray_at_no_skill * (1 - fighter.skill);
      send(fighter, stock::turned(way, up, world.random.between(-stray, stray)) * spec_.kick);
    } else if (kit.shoots() && range < kit.reach() && straightness > shot_cosine &&
               line_of_sight(world.map, fighter.position, ball_.position)) {
      weapons_.shoot_at(fighter,
                        ball_.position + ball_.velocity * (range / kit.weapon().arrow_speed));
    }
  }

  void roll(float seconds) {
    for (float Vec3::*axis : {&Vec3::x, &Vec3::y}) {
      Vec3 edge = ball_.position;
      float& speed = ball_.velocity.*axis;
      edge.*axis += speed * seconds + (speed < 0 ? -ball_radius : ball_radius);
      if (edge.*axis >= 0 && traits(world.map.at(edge)).walkable) {
        ball_.position.*axis += speed * seconds;
      } else {
        speed *= -bounce;
      }
    }
    ball_.velocity = ball_.velocity * std::max(1 - spec_.drag * seconds, 0.0F);
    world.each_player_near(ball_.position, ball_radius + body_radius, [&](const Fighter& one) {
      const Vec3 outward = unit(ball_.position - one.position);
      const float closing = dot(one.velocity - ball_.velocity, outward);
      // A body deadens a ball that hits it, and sends one that it runs into a little ahead.
      const float nudge = std::max(dot(one.velocity, outward), 0.0F) / 2;
      if (closing > 0)
        send(one, ball_.velocity * 0.5F +
                      outward * (closing + dot(ball_.velocity, outward) * 0.5F + nudge));
    });
    for (const Net& net : nets_) {
      if (ball_.last && distance(ball_.position, net.position) < net.radius) concede(net);
    }
  }

  void concede(const Net& net) {
    const Fighter& scorer = world.fighter(ball_.last);
    for (int side = 0; side < std::ssize(world.scores); ++side) {
      if (side != net.side && (scorer.side == net.side || side == scorer.side))
        world.add_score(side);
    }
    world.happenings.push_back({scorer.side == net.side ? own_goals : goals, scorer.id});
    put_back(seconds_to_kick_off);
  }

  Weapons& weapons_ = world.feature<Weapons>();
  Loadout& loadout_ = world.feature<Loadout>();
  BallSpec spec_;
  Names teams_;
  const Commands& plays_;
  PerFighter<float> kicked_at_;
  std::vector<Net> nets_;
  Ball ball_;
};

void check_ball(const Node& table, BallSpec& ball, const Setting& setting) {
  check_at(table, ball, setting);
  if (!setting.parts.all<BallSpec>().empty()) table.fail("expected one ball");
}

void check_net(const Node& table, NetSpec& net, const Setting& setting) {
  check_at(table, net, setting);
  check_side(table, net.team, setting);
  check_room(table, setting.parts.all<NetSpec>().size(), most_nets, "nets");
  const std::vector<BallSpec>& balls = setting.parts.all<BallSpec>();
  if (balls.empty()) table.fail("there is nothing to put in it; expected a [[ball]]");
  if (distance(balls[0].at.centre(), net.at.centre()) < net.radius)
    table.fail("the ball starts in this net; expected it outside");
}

Names check_pitch(const Node& document, const Setting& setting) {
  const std::vector<NetSpec>& nets = setting.parts.all<NetSpec>();
  if (std::ranges::all_of(nets, [&](const NetSpec& net) { return net.team == nets[0].team; }))
    document.find("ball")->fail("expected a [[net]] for each of two teams or more");
  return {};
}

}  // namespace

FeatureDef soccer_feature() {
  using B = BallSpec;
  using N = NetSpec;
  const Keys<B> ball_keys{
      required(key("at", &B::at, cell(), "where it starts, and goes after a goal")),
      key("drag", &B::drag, number(0.05F, 10), "share of its speed that it loses a second"),
      key("kick", &B::kick, number(0, fastest_roll), "cells a second at which a kick sends it"),
      key("shot", &B::shot, number(0, fastest_roll), "cells a second that a missile adds")};
  const Keys<N> net_keys{required(key("at", &N::at, cell(), "its middle")),
                         required(key("team", &N::team, name_text(), "who defends it")),
                         key("radius", &N::radius, number(1, 64), "cells")};
  return {.tables = {table_of("ball", ball_keys, check_ball), table_of("net", net_keys, check_net)},
          .check = check_pitch,
          .counted = {goals, own_goals},
          .keeps_score = true,
          .make = make_feature<Soccer>};
}

}  // namespace sim
