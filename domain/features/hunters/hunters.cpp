#include "domain/features/hunters/hunters.hpp"

#include <cmath>

#include "codelets/facts.hpp"
#include "codelets/modes.hpp"
#include "domain/features/tokens/tokens.hpp"

namespace sim {
namespace {

constexpr cr::Concept loads_banked{"loads_banked"};
constexpr std::size_t most_nexuses = 6;
constexpr int most_banked_at_once = 1000;

/// A nexus turns a whole load into points, while it is open.
class Hunters final : public Feature {
 public:
  Hunters(World& of_world, const Setting& setting) : Feature(of_world) {
    for (const NexusSpec& spec : setting.parts.all<NexusSpec>()) {
      nexuses_.push_back(
          {world.new_objective(), spec,
           spec.team.empty() ? std::nullopt : std::optional{setting.number_of(spec.team)}});
    }
  }

  void sense(const Fighter& fighter, std::vector<cr::Percept>& percepts) const override {
    for (const Nexus& nexus : nexuses_) {
      if (nexus.serves(fighter)) percepts.push_back(cr::stock::percept(view_of(nexus)));
    }
  }

  void score() override {
    for (const Nexus& nexus : nexuses_) {
      if (view_of(nexus).is_shut) continue;
      world.each_player_near(nexus.spec.at.centre(), nexus.spec.radius, [&](const Fighter& one) {
        if (nexus.serves(one) && tokens_.load_of(one) > 0) bank(one, nexus.spec.bonus);
      });
    }
  }

  void narrate(const Happening& happening, Story& story) const override {
    if (happening.type != loads_banked) return;
    story.tell(story.name_of(happening.actor) + " banks " + std::to_string(happening.index) +
               story.score_of(happening.actor));
  }

  void draw(cr::Canvas& canvas) const override {
    for (const Nexus& nexus : nexuses_)
      canvas.circle(view_of(nexus).is_shut ? "nexus, shut" : "nexus, open", nexus.spec.at.centre(),
                    nexus.spec.radius);
  }

 private:
  struct Nexus {
    [[nodiscard]] bool serves(const Fighter& fighter) const {
      return !team || team == fighter.team;
    }

    std::uint32_t id;
    NexusSpec spec;
    std::optional<int> team;
  };

  [[nodiscard]] cr::stock::Depot view_of(const Nexus& nexus) const {
    const NexusSpec& spec = nexus.spec;
    cr::stock::Depot view{nexus.id, spec.at.centre(), spec.radius};
    if (spec.shut_for == 0) return view;
    const float period = spec.shut_for + spec.open_for;
    const float phase = world.seconds() - period * std::floor(world.seconds() / period);
    view.is_shut = phase < spec.shut_for;
    view.changes_in = std::max(std::ceil((view.is_shut ? spec.shut_for : period) - phase), 1.0F);
    return view;
  }

  void bank(const Fighter& fighter, int bonus) {
    const int count = std::min(tokens_.load_of(fighter), most_banked_at_once);
    tokens_.cash_in(fighter);
    world.add_score(fighter.side, count + bonus * count * (count - 1) / 2);
    world.happenings.push_back(
        {.type = loads_banked, .actor = fighter.id, .index = static_cast<std::uint32_t>(count)});
  }

  Tokens& tokens_ = world.feature<Tokens>();
  std::vector<Nexus> nexuses_;
};

void check_nexus(const Node& table, NexusSpec& nexus, const Setting& setting) {
  check_at(table, nexus, setting);
  check_name(table, "team", nexus.team, setting.teams);
  check_has_tokens(table, setting);
  check_room(table, setting.parts.all<NexusSpec>().size(), most_nexuses, "nexuses");
}

}  // namespace

FeatureDef hunters_feature() {
  using N = NexusSpec;
  const Keys<N> keys{
      required(key("at", &N::at, cell(), "the middle of a place where tokens are banked")),
      key("radius", &N::radius, number(1, 64), "cells"),
      key("team", &N::team, optional_name(), "the one team that may use it"),
      key("shut_for", &N::shut_for, duration(), "seconds before each opening; 0 for always open"),
      key("open_for", &N::open_for, number(1, 86'400), "seconds that an opening lasts"),
      key("bonus", &N::bonus, whole_number(0, 10),
          "points by which each token of a load is worth more than the last")};
  return {.tables = {table_of("nexus", keys, check_nexus)},
          .counted = {loads_banked},
          .keeps_score = true,
          .make = make_feature<Hunters>};
}

}  // namespace sim
