#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "coderack/crowd.hpp"
#include "coderack/observer.hpp"

/// A toy host that has nothing to do with the ambush: sheep graze and run from a wolf.
namespace meadow {

inline constexpr cr::Channel legs{"legs"};
inline constexpr cr::Channel mouth{"mouth"};
inline constexpr cr::Action walk{"walk", legs};
inline constexpr cr::Action bleat{"bleat", mouth};
inline constexpr cr::Action eat{"eat", legs, mouth};
inline constexpr cr::Fact grass{"grass"};
inline constexpr cr::Fact wolf{"wolf", {.urgency = 90, .memory = 1}};
inline constexpr cr::Fact howl{"howl", {.event = true, .urgency = 70}};
inline constexpr cr::Query<bool(cr::Vec3)> fenced{"fenced"};

struct Belly {
  bool hungry = true;
  float seen = 0;
};
BOOST_DESCRIBE_STRUCT(Belly, (), (hungry, seen))
inline constexpr cr::State<Belly> belly{"belly"};

/// Walks to the grass whose `value` is highest.
inline cr::Set grazing() {
  cr::Set set{"grazing"};
  set.state(belly);
  set.asks(fenced);
  const auto appetite = set.tunable("appetite", 1);
  const auto graze =
      set.motive(cr::Motive{"graze"}, walk, [=](const cr::Mind& m, const cr::Aim& aim) {
        const cr::Belief* patch = m.belief(grass, aim.target);
        return patch == nullptr || m.ask(fenced, aim.position) ? 0 : patch->value * m[appetite];
      });
  set.scout("find_grass", cr::when(grass).every(0.2F), [=](cr::Mind& m) {
    m[belly].seen += 1;
    for (const cr::Belief& patch : m.beliefs(grass))
      m.propose(graze, {patch.subject, patch.position});
  });
  return set;
}

inline cr::Set fear() {
  cr::Set set{"fear"};
  const auto bolt = set.motive(cr::Motive{"bolt"}, walk, 1.0F);
  set.notices(howl);
  set.scout("see_wolf", cr::when(wolf).urgency(90), [=](cr::Mind& m) {
    const cr::Vec3 away = cr::unit(m.position() - m.nearest(wolf)->position);
    m.propose(bolt, {.position = m.position() + away * 10}, 0.9F);
  });
  return set;
}

inline cr::Percept patch(std::uint32_t id, cr::Vec3 position, float lushness) {
  return {.fact = grass, .subject = {id}, .position = position, .value = lushness};
}

/// A set with one scout, which runs once for each howl.
inline cr::Set on_howl(const std::string& name, cr::Run run) {
  cr::Set set{name};
  set.scout("hear", cr::when(howl), std::move(run));
  return set;
}

struct Log : cr::Observer {
  void observe(const cr::Crowd& /*crowd*/, const cr::Event& event) override {
    events.push_back(event);
  }

  template <class Detail>
  std::vector<Detail> all(const std::function<bool(const Detail&)>& matches = nullptr) const {
    std::vector<Detail> found;
    for (const cr::Event& event : events) {
      const auto* detail = std::get_if<Detail>(&event.detail);
      if (detail != nullptr && (!matches || matches(*detail))) found.push_back(*detail);
    }
    return found;
  }

  template <class Detail>
  std::size_t count(typename Detail::What what) const {
    return all<Detail>([&](const Detail& detail) { return detail.what == what; }).size();
  }

  std::vector<cr::Event> events;
};

inline constexpr cr::Entity dolly{1};

/// Every sheep is in one flock and perceives everything in `view`.
struct Meadow {
  explicit Meadow(std::vector<cr::Set> sets, std::uint32_t sheep = 1, cr::CrowdDef def = {},
                  int capacity = 4)
      : crowd(std::move(def), std::move(sets)), flock(crowd.add_squad()) {
    crowd.provide(fenced, [](cr::Vec3 place) { return place.x > 100; });
    for (std::uint32_t id = 1; id <= sheep; ++id) {
      crowd.add({{id}, flock, capacity});
      bodies[{id}] = {};
    }
  }

  void run(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      for (const auto& [entity, body] : bodies) crowd.sense(entity, body, view);
      std::erase_if(view, [](const cr::Percept& percept) { return percept.fact == howl; });
      crowd.tick();
      for (const cr::Command& command : crowd.commands()) {
        cr::Vec3& position = bodies[command.agent].position;
        if (command.action == walk) position = position + cr::unit(command.via - position) * 0.05F;
      }
    }
  }

  void howl_then_run(int ticks) {
    view.push_back({.fact = howl});
    run(ticks);
  }

  [[nodiscard]] const cr::Intention* doing(cr::Word channel, cr::Entity sheep = dolly) const {
    return crowd.inspect(sheep)->intention(channel);
  }

  cr::Crowd crowd;
  cr::Squad flock;
  std::map<cr::Entity, cr::Body> bodies;
  std::vector<cr::Percept> view;
};

}  // namespace meadow
