#include "domain/features/retrieve/retrieve.hpp"

#include "codelets/facts.hpp"
#include "codelets/modes.hpp"
#include "domain/features/tokens/tokens.hpp"

namespace sim {
namespace {

constexpr cr::Concept deliveries{"deliveries"};
constexpr cr::Concept filled_stands{"filled_stands"};
/// For one team. Each takes up a belief in its members' minds.
constexpr int most_stands = 6;

/// A stand keeps one token, which another team can steal. A team scores by filling all of its own.
class Retrieve final : public Feature {
 public:
  Retrieve(World& of_world, const Setting& setting) : Feature(of_world), teams_(setting.teams) {
    for (const StandSpec& spec : setting.parts.all<StandSpec>())
      stands_.push_back({world.new_objective(), spec.at.centre(), setting.number_of(spec.team)});
  }

  void sense(const Fighter& fighter, std::vector<cr::Percept>& percepts) const override {
    for (const Stand& stand : stands_) {
      if (stand.side != fighter.side) continue;
      percepts.push_back(
          cr::stock::percept(cr::stock::Depot{.id = stand.id,
                                              .position = stand.position,
                                              .radius = Tokens::touch,
                                              .keeps = true,
                                              .is_full = tokens_.is_kept_at(stand.position)}));
    }
  }

  void score() override {
    for (const Stand& stand : stands_) {
      world.each_player_near(stand.position, Tokens::touch, [&](const Fighter& one) {
        if (one.side == stand.side && tokens_.load_of(one) > 0 &&
            !tokens_.is_kept_at(stand.position))
          deliver(one, stand);
      });
    }
  }

  void narrate(const Happening& happening, Story& story) const override {
    if (happening.type == deliveries)
      story.tell(story.name_of(happening.actor) + " brings a token home");
    if (happening.type == filled_stands)
      story.tell("every stand is filled" + story.score_of(happening.actor));
  }

  void draw(cr::Canvas& canvas) const override {
    for (const Stand& stand : stands_)
      canvas.circle("stand of " + teams_[stand.side], stand.position, Tokens::touch);
  }

 private:
  struct Stand {
    std::uint32_t id;
    Vec3 position;
    int side;
  };

  void deliver(const Fighter& carrier, const Stand& to) {
    tokens_.put_down(carrier, to.position);
    world.happenings.push_back({deliveries, carrier.id});
    if (std::ranges::any_of(stands_, [&](const Stand& stand) {
          return stand.side == to.side && !tokens_.is_kept_at(stand.position);
        }))
      return;
    for (const Stand& stand : stands_) {
      if (stand.side == to.side) tokens_.send_home_from(stand.position);
    }
    world.add_score(to.side);
    world.happenings.push_back({filled_stands, carrier.id});
  }

  Tokens& tokens_ = world.feature<Tokens>();
  Names teams_;
  std::vector<Stand> stands_;
};

void check_stand(const Node& table, StandSpec& stand, const Setting& setting) {
  const std::vector<StandSpec>& before = setting.parts.all<StandSpec>();
  check_at(table, stand, setting);
  check_side(table, stand.team, setting);
  check_has_tokens(table, setting);
  if (std::ranges::count(before, stand.at, &StandSpec::at) > 0)
    table.find("at")->fail("another stand is there; expected a cell of its own");
  const auto own =
      static_cast<std::size_t>(std::ranges::count(before, stand.team, &StandSpec::team));
  check_room(table, own, most_stands, "stands for a team");
  if (setting.parts.get<TokenRules>().fallen_drop == 0 &&
      own >= setting.parts.all<TokenSpec>().size())
    table.fail("\"" + stand.team +
               "\" could never fill its stands; expected no more of them than there are tokens");
}

}  // namespace

FeatureDef retrieve_feature() {
  using S = StandSpec;
  const Keys<S> keys{required(key("at", &S::at, cell(), "where a token is kept")),
                     required(key("team", &S::team, name_text(), "whose it is"))};
  return {.tables = {table_of("stand", keys, check_stand)},
          .counted = {deliveries, filled_stands},
          .keeps_score = true,
          .make = make_feature<Retrieve>};
}

}  // namespace sim
