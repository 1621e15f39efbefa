#include "domain/features/flags/flags.hpp"
#include "codelets/facts.hpp"
#include "domain/features/definition.hpp"
#include "domain/world/sight.hpp"

namespace sim {
namespace {

namespace stock = cr::stock;

constexpr float touch = 0.9F;
constexpr float seconds_until_flag_returns = 15;

/// Capture the flag: a team scores by carrying another's flag to its own stand.
class Flags final : public Feature {
 public:
  Flags(World& of_world, const Setting& setting) : Feature(of_world), teams_(setting.teams) {
    for (const FlagSpec& spec : setting.parts.all<FlagSpec>()) {
      flags_.push_back({setting.number_of(spec.team), spec.at.centre(), spec.at.centre()});
      ids_.push_back(world.new_objective());
    }
  }

  [[nodiscard]] float seconds_between_reports(const Fighter& /*fighter*/) const override {
    return 0;
  }
  void sense(const Fighter& fighter, std::vector<cr::Percept>& percepts) const override {
    for (std::size_t index = 0; index < flags_.size(); ++index) {
      const Flag& flag = flags_[index];
      const bool is_ours = flag.team == fighter.side;
      const bool carries = flag.carrier == fighter.id;
      percepts.push_back(stock::percept(stock::Flag{
          ids_[index], flag.stand, carries ? fighter.id : cr::Entity{}, is_ours, flag.is_away()}));
      if (flag.is_away() && !carries && can_see_spot(world, fighter, flag.position)) {
        percepts.push_back(
            stock::percept(stock::StrayFlag{ids_[index], flag.position, flag.carrier, is_ours}));
      }
    }
  }

  void score() override {
    for (Flag& flag : flags_) {
      const Fighter* carrier = world.present(flag.carrier);
      carrier != nullptr ? carry(flag, *carrier) : let_lie(flag);
    }
  }

  void hash(cr::Hasher& hasher) const override {
    for (const Flag& flag : flags_) hasher.add(flag);
  }

  void narrate(const Happening& happening, Story& story) const override {
    const std::string& name = story.name_of(happening.actor);
    if (happening.type == happened::took_flag) story.tell(name + " takes the flag");
    if (happening.type == happened::returned_flag) story.tell(name + " returns the flag");
    if (happening.type == happened::captured_flag) {
      story.tell(name + " captures the flag" + story.score_of(happening.actor));
    }
  }

  void draw(cr::Canvas& canvas) const override {
    for (const Flag& flag : flags_) {
      std::array pennant{Vec3{}, Vec3{0, -1}, Vec3{0.6F, -0.75F}, Vec3{0, -0.5F}};
      for (Vec3& corner : pennant) corner = flag.position + corner;
      const std::string layer = "flag of " + teams_[flag.team];
      canvas.circle(layer, flag.stand, touch);
      canvas.line(layer, pennant);
    }
  }

 private:
  struct Flag {
    [[nodiscard]] bool is_away() const { return carrier || position != stand; }
    void go_home() { *this = {team, stand, stand}; }

    int team;
    Vec3 stand;
    Vec3 position;
    cr::Entity carrier;
    float lying_for = 0;  ///< seconds
  };

  void carry(Flag& flag, const Fighter& carrier) {
    flag.position = carrier.position;
    const auto own = std::ranges::find(flags_, carrier.side, &Flag::team);
    if (own == flags_.end() || distance(carrier.position, own->stand) >= touch) return;
    flag.go_home();
    world.add_score(carrier.side);
    world.happenings.push_back({happened::captured_flag, carrier.id});
  }

  void let_lie(Flag& flag) {
    flag.carrier = {};
    flag.lying_for = flag.is_away() ? flag.lying_for + world.tick_seconds : 0;
    if (flag.lying_for > seconds_until_flag_returns) flag.go_home();
    const Fighter* finder = nullptr;
    world.each_player_near(flag.position, touch, [&](const Fighter& one) {
      if (one.side != flag.team || flag.is_away()) finder = &one;
    });
    if (finder == nullptr) return;
    if (finder->side == flag.team) {
      flag.go_home();
      world.happenings.push_back({happened::returned_flag, finder->id});
    } else {
      flag = {flag.team, flag.stand, flag.position, finder->id};
      world.happenings.push_back({happened::took_flag, finder->id});
    }
  }

  Names teams_;
  std::vector<Flag> flags_;
  std::vector<std::uint32_t> ids_;
};

void check_flag(const Node& table, FlagSpec& flag, const Setting& setting) {
  check_at(table, flag, setting);
  check_side(table, flag.team, setting);
  if (std::ranges::count(setting.parts.all<FlagSpec>(), flag.team, &FlagSpec::team) > 0)
    table.fail("expected one flag for each team");
}

Names check_flags(const Node& document, const Setting& setting) {
  if (setting.parts.all<FlagSpec>().size() == 1)
    document.find("flag")->fail("a flag is captured at another's stand; expected two or more");
  return {};
}

}  // namespace

FeatureDef flags_feature() {
  using F = FlagSpec;
  const Keys<F> keys{required(key("at", &F::at, cell(), "its stand")),
                     required(key("team", &F::team, name_text(), "whose it is"))};
  return {.tables = {drawable(table_of("flag", keys, check_flag))},
          .check = check_flags,
          .keeps_score = true,
          .make = make_feature<Flags>};
}

}  // namespace sim
