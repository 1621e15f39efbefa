#include "tests/support/generated.hpp"

#include <array>
#include <initializer_list>
#include <stdexcept>

#include "coderack/rack/random.hpp"
#include "domain/features/abilities/abilities.hpp"
#include "domain/features/doors/doors.hpp"
#include "domain/features/flags/flags.hpp"
#include "domain/features/ground/ground.hpp"
#include "domain/features/hunters/hunters.hpp"
#include "domain/features/loadout/loadout.hpp"
#include "domain/features/noises/noises.hpp"
#include "domain/features/packs/packs.hpp"
#include "domain/features/places/places.hpp"
#include "domain/features/points/points.hpp"
#include "domain/features/retrieve/retrieve.hpp"
#include "domain/features/soccer/soccer.hpp"
#include "domain/features/tokens/tokens.hpp"
#include "domain/features/weather/weather.hpp"
#include "domain/run/deployment.hpp"

// Compilers evaluate a call's arguments in different orders, so no call has two that draw.
namespace {

using namespace sim;

class Generator {
 public:
  explicit Generator(cr::Random& random) : random_(random) {}

  Scenario make() {
    made_ = {.name = "generated",
             .seconds = one_of({6.0F, 12.0F, 20.0F}),
             .tick_rate = one_of({20, 20, 20, 20, 1, 5, 60}),
             .score = one_of({0, 0, 5})};
    made_.parts.get<FriendlyFire>() = {one_of({0.0F, 0.5F})};
    made_.parts.get<Weather>() = {chance(0.2F), chance(0.1F), chance(0.15F)};
    draw_map();
    add_kinds();
    for (int left = one_of({2, 2, 2, 2, 1, 3}); left > 0; --left) add_team();
    add_features();
    if (chance(0.3F)) add_behaviours();
    if (chance(0.3F)) add_game();
    if (chance(0.3F)) add_mission();
    return made_;
  }

 private:
  bool chance(float share) { return random_.unit() < share; }
  int within(int low, int high) { return low + static_cast<int>(random_.below(high - low + 1)); }
  template <class T>
  T one_of(std::initializer_list<T> all) {
    return all.begin()[random_.below(static_cast<std::uint32_t>(all.size()))];
  }
  template <class Enum>
  Enum up_to(Enum last) {
    return static_cast<Enum>(within(0, static_cast<int>(last)));
  }
  template <class Spec>
  std::string name_among(const std::vector<Spec>& all) {
    return all[random_.below(static_cast<std::uint32_t>(all.size()))].name;
  }
  float moment() { return static_cast<float>(within(0, 20)) / 2; }
  CellAt any_cell() { return {within(0, made_.map.width - 1), within(0, made_.map.height - 1)}; }
  CellAt open_cell() { return open_[random_.below(static_cast<std::uint32_t>(open_.size()))]; }

  void draw_map() {
    Map& map = made_.map = {within(6, 32), within(3, 20)};
    map.cells.resize(static_cast<std::size_t>(map.width) * map.height);
    for (int left = within(0, map.width * map.height / 12); left > 0; --left) {
      const Cell cell = chance(0.3F) ? Cell::wall : up_to(Cell::low_wall);
      const CellAt low = any_cell();
      const CellAt high{low.x + within(0, 3), low.y + within(0, 3)};
      for (int y = low.y; y <= high.y && y < map.height; ++y) {
        for (int x = low.x; x <= high.x && x < map.width; ++x) map.cells[y * map.width + x] = cell;
      }
    }
    map.cells[0] = Cell::open;
    for (int index = 0; index < std::ssize(map.cells); ++index) {
      const CellAt at{index % map.width, index / map.width};
      if (map.walkable(at.x, at.y)) open_.push_back(at);
      if (is_door(map.cells[index]) && chance(0.5F))
        made_.parts.all<DoorSpec>().push_back({at, moment(), up_to(DoorSpec::Move::open)});
    }
  }

  void add_kinds() {
    for (const char* name : {"odd", "other"}) {
      const bool shoots = chance(0.5F);
      FighterKind kind{.name = name,
                       .health = one_of({1.0F, 60.0F, 100.0F, 1000.0F}),
                       .speed = one_of({0.0F, 1.0F, 3.0F, 4.0F, 20.0F}),
                       .sight = one_of({0.0F, 6.0F, 14.0F, 256.0F})};
      kind.parts.get<WeaponSpec>() = {.damage = one_of({0.0F, 20.0F, 50.0F}),
                                      .reach = shoots ? 12 : one_of({0.75F, 1.2F, 3.0F}),
                                      .windup = one_of({0.0F, 0.45F}),
                                      .recovery = one_of({0.0F, 0.55F}),
                                      .arrow_speed = shoots ? one_of({1.0F, 18.0F, 200.0F}) : 0,
                                      .ammunition = one_of({0, 3}),
                                      .effective_range = one_of({0.0F, 6.0F, 12.0F})};
      kind.role = chance(0.2F) ? up_to(Role::base) : Role::fighter;
      kind.parts.get<AbilitySpec>() = {.dash = one_of({0.0F, 4.0F, 10.0F}),
                                       .power = one_of({0.0F, 30.0F}),
                                       .heal = one_of({0.0F, 30.0F}),
                                       .shield = one_of({0.0F, 2.0F})};
      if (chance(0.3F)) kind.parts.get<WeaponSpec>().weapons = {"archer"};
      made_.kinds.push_back(kind);
    }
  }

  SquadSpec squad_of(const TeamSpec& team) {
    SquadSpec squad{.name = "squad" + std::to_string(team.squads.size()),
                    .kind = name_among(made_.kinds),
                    .count = one_of({1, 1, 2, 3, 5, 9}),
                    .at = any_cell(),
                    .order = chance(0.4F) ? Order::assault : up_to(Order::none),
                    .to = open_cell(),
                    .formation = up_to(Formation::ring),
                    .health = one_of({1.0F, 1.0F, 0.3F, 0.01F})};
    squad.parts.get<LightSpec>() = {up_to(Light::lantern)};
    if (chance(0.1F)) squad.trigger = up_to(Trigger::half_lost);
    if (chance(0.1F)) squad.after = moment();
    if (chance(0.2F)) squad.respawn = moment();
    squad.profile = name_among(made_.profiles);
    if (squad.order == Order::patrol && chance(0.5F))
      squad.route = {open_cell(), open_cell(), open_cell()};
    if (!team.squads.empty() && chance(0.3F)) squad.joins = team.squads[0].name;
    return squad;
  }

  void add_team() {
    TeamSpec team{.name = "team" + std::to_string(made_.teams.size()),
                  .capacity = one_of({4, 4, 4, 0, 1, 8, 64}),
                  .policy = chance(0.3F) ? up_to(cr::Policy::uniform) : cr::Policy::weighted,
                  .curve = up_to(cr::Curve::sharp),
                  .chain = up_to(cr::Chain::three_step),
                  .rack_size = one_of({32, 32, 32, 1, 4, 256}),
                  .brain = chance(0.3F) ? up_to(BrainKind::utility) : BrainKind::coderack,
                  .every = one_of({1, 4}),
                  .skill = one_of({1.0F, 0.5F, 0.0F})};
    for (const char* set : {"command", "cover", "judgement", "arms", "aim", "personality"}) {
      if (chance(0.4F)) team.with.emplace_back(set);
    }
    if (chance(0.4F)) team.with.emplace_back(one_of({"holding", "flags"}));
    for (const char* set :
         {"assessment", "combat", "communication", "formation", "navigation", "needs"}) {
      if (chance(0.05F)) team.without.emplace_back(set);
    }
    for (int left = within(1, 3); left > 0; --left) team.squads.push_back(squad_of(team));
    made_.teams.push_back(team);
  }

  void add_features() {
    while (chance(0.4F))
      made_.parts.all<PackSpec>().push_back({open_cell(), up_to(Supply::buff), 0.5F, moment()});
    while (chance(0.2F)) made_.parts.all<NoiseSpec>().push_back({any_cell(), moment()});
    while (chance(0.2F)) made_.parts.all<SpotSpec>().push_back({open_cell()});
    while (chance(0.2F))
      made_.parts.all<MarkerSpec>().push_back({open_cell(), up_to(MarkerSpec::Purpose::wander)});
    if (chance(0.25F)) made_.parts.all<PointSpec>() = {{open_cell()}, {open_cell()}};
    if (chance(0.2F))
      made_.parts.all<ZoneSpec>() = {
          {"zone", {0, 0}, any_cell(), moment(), {open_cell()}, {open_cell()}}};
    if (made_.teams.size() > 1 && chance(0.25F)) {
      for (const TeamSpec& team : made_.teams)
        made_.parts.all<FlagSpec>().push_back({open_cell(), team.name});
    }
    while (chance(0.3F)) {
      EventSpec event{moment(), name_among(made_.teams), "", up_to(EventSpec::Deed::leave)};
      if (event.deed == EventSpec::Deed::go) event.to = open_cell();
      const bool is_for_scripts =
          event.deed == EventSpec::Deed::hold_fire || event.deed == EventSpec::Deed::open_fire;
      if (!is_for_scripts || made_.teams[made_.number_of(event.team)].brain == BrainKind::script)
        made_.events.push_back(event);
    }
  }

  void add_game() {
    made_.leader_wins = chance(0.5F);
    for (TeamSpec& team : made_.teams) {
      for (const char* set : {"seeking", "carrying", "ballplay"}) {
        if (chance(0.7F)) team.with.emplace_back(set);
      }
    }
    if (chance(0.3F) && made_.parts.all<FlagSpec>().empty() &&
        made_.parts.all<PointSpec>().empty()) {
      made_.teams[0].free_for_all = true;
      for (SquadSpec& squad : made_.teams[0].squads) squad.joins.clear();
    }
    made_.parts.all<TokenSpec>() = {{open_cell()}, {open_cell()}};
    made_.parts.get<TokenRules>() = {one_of({1, 5}), one_of({0.5F, 2.0F}), moment(), within(0, 2)};
    if (chance(0.5F)) made_.parts.all<NexusSpec>() = {{open_cell(), 2, "", moment()}};
    if (made_.teams[0].free_for_all) return;
    if (chance(0.5F)) made_.parts.all<StandSpec>() = {{open_cell(), "team0"}};
    const std::array cells{open_cell(), open_cell(), open_cell()};
    if (made_.teams.size() > 1 && cells[0] != cells[1] && cells[0] != cells[2]) {
      made_.parts.all<BallSpec>() = {{cells[0]}};
      made_.parts.all<NetSpec>() = {{cells[1], "team0", 1}, {cells[2], "team1", 1}};
    }
  }

  void add_mission() {
    const std::string other = made_.teams.back().name;
    made_.parts.all<PlaceSpec>().push_back({"gate", open_cell()});
    made_.kinds.back().cone = one_of({1.0F, 90.0F, 360.0F});
    made_.kinds.back().night_sight = moment();
    made_.teams.back().with.emplace_back("stealth");
    if (!made_.teams[0].free_for_all) {
      made_.goals = {{"there", "team0", GoalSpec::Sort::reach, {"", "gate"}},
                     {"quiet", "team0", GoalSpec::Sort::stay_unseen, {}, 1, 0, "", chance(0.7F)}};
    }
    made_.events.push_back({.team = other,
                            .deed = EventSpec::Deed::scale,
                            .amount = one_of({0.01F, 3.0F, 100.0F}),
                            .on = EventSpec::Sign::alarm,
                            .subject = {other},
                            .figure = up_to(Figure::tempo)});
    made_.behaviours.push_back(
        {.name = "fight",
         .when = {"enemies within 9 > 0 or ally.health < 1"},
         .strength = {0.9F},
         .steps = {one_of({"attack weakest enemy 2", "guard team0 2", "flee enemy 1",
                           "keep_range enemy 4 2", "cast", "heal", "dash", "shield"}),
                   "phase next", "scale speed 2", "hold_fire 1", "sneak_to gate"}});
  }

  void add_behaviours() {
    made_.parts.all<PlaceSpec>() = {{"bell", open_cell(), 20}};
    made_.needs = {{"thirst", 4}};
    made_.behaviours = {{.name = "ring",
                         .when = {one_of({"hurt", "enemies > 1", "alarm"})},
                         .strength = {one_of({0.5F, 1.0F})},
                         .steps = {"run_to bell", "use bell", "hide 2"},
                         .cooldown = moment()},
                        {.name = "drink",
                         .when = {"thirst > 0.6", "not enemy"},
                         .steps = {"wait 1", "satisfy thirst"}}};
  }

  cr::Random& random_;
  Scenario made_;
  std::vector<CellAt> open_;
};

bool has_room(const Scenario& scenario) {
  try {
    return !deploy(scenario).empty();
  } catch (const std::invalid_argument&) {
    return false;
  }
}

}  // namespace

Scenario generated_scenario(std::uint64_t seed) {
  cr::Random random{seed};
  Scenario made = Generator{random}.make();
  while (!has_room(made)) made = Generator{random}.make();
  return made;
}
