#include "bench/claims/claims.hpp"
#include "codelets/sets.hpp"

namespace sim::claims {
namespace {

namespace stock = cr::stock;

constexpr cr::Fact daylight{"daylight"};
constexpr int most_ticks = 10'000;

/// A tenth of the rules ask for daylight and one more thing; the rest for two things.
cr::Set idle_rules(const RuleLoad& load, int& fired) {
  cr::Set set{"rules"};
  const int things = load.rules / 10;
  for (int rule = 0; rule < load.rules; ++rule) {
    const std::string name = "rule" + std::to_string(rule);
    const std::string first = "thing" + std::to_string(rule % things);
    const std::string second = "thing" + std::to_string((rule % things + rule / things) % things);
    const cr::Fact thing{first};
    const auto fire = [&fired, wanted = cr::Word{thing}](cr::Mind& m) {
      fired += m.holds(wanted) ? 1 : 0;
    };
    if (rule >= things) {
      set.scout(name, cr::when(thing, cr::Fact{second}), [](cr::Mind&) {});
    } else if (load.indexed) {
      set.scout(name, cr::when(daylight, thing).urgency(20), fire);
    } else {
      set.scout(name, cr::when(daylight).urgency(20).every(1), fire);
    }
  }
  return set;
}

}  // namespace

RuleCrowd::RuleCrowd(const RuleLoad& load, std::uint64_t seed)
    : chosen_thing_("thing" + std::to_string(seed * 397 % (load.rules / 10))),
      crowd_({.seed = seed}, stock::assessment(), stock::combat(), idle_rules(load, fired_)),
      view_{{.fact = daylight}, {.fact = stock::armed, .value = 1.2F}} {
  crowd_.provide(stock::line_of_sight, [](Vec3, Vec3) { return true; });
  crowd_.provide(stock::clear_walk, [](Vec3, Vec3) { return true; });
}

void RuleCrowd::add_agents(std::uint32_t count) {
  for (; count > 0; --count) crowd_.add({{++agents_}});
}

void RuleCrowd::tick() {
  for (std::uint32_t id = 1; id <= agents_; ++id) crowd_.sense({id}, {}, view_);
  crowd_.tick();
}

int RuleCrowd::ticks_to_react() {
  view_.push_back(
      {.fact = stock::enemy, .subject = {agents_ + 1}, .position = {1, 0, 0}, .value = 1});
  int ticks = 0;
  for (; ticks < most_ticks && crowd_.inspect({1})->intention(stock::weapon) == nullptr; ++ticks)
    tick();
  return ticks;
}

int RuleCrowd::ticks_to_fire() {
  view_.push_back({.fact = cr::Fact{chosen_thing_}});
  int ticks = 0;
  for (; ticks < most_ticks && fired_ == 0; ++ticks) tick();
  return ticks;
}

}  // namespace sim::claims
