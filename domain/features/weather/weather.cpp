#include "domain/features/weather/weather.hpp"
#include "domain/features/definition.hpp"
#include "domain/world/sight.hpp"

namespace sim {
namespace {

constexpr cr::Fact rain{"rain"};
constexpr cr::Fact wind{"wind"};
constexpr cr::Fact dark{"dark"};
constexpr cr::Fact torch{"torch"};
constexpr cr::Fact lantern{"lantern"};
constexpr cr::Fact brazier{"brazier"};
constexpr cr::Fact shelter{"shelter"};

constexpr float light_range = 6;
constexpr float shelter_range = 14;
constexpr float seconds_to_douse = 10;

/// Rain and wind put out torches, and in the dark only what is lit can be seen.
class Elements final : public Feature {
 public:
  Elements(World& of_world, const Setting& setting)
      : Feature(of_world), weather_(setting.parts.get<Weather>()), flames_(world.fighters) {
    if (is_fair()) return;
    for (Fighter& fighter : world.fighters) {
      flames_[fighter].light = fighter.squad_parts->get<LightSpec>().light;
      fighter.is_lit = !weather_.dark;
    }
    has_shelter_ = std::ranges::count(world.map.cells, Cell::shelter) > 0;
    for (int index = 0; index < std::ssize(world.map.cells); ++index) {
      if (world.map.cells[index] == Cell::brazier)
        braziers_.push_back(CellAt{index % world.map.width, index / world.map.width}.centre());
    }
  }

  [[nodiscard]] float seconds_between_reports(const Fighter& /*fighter*/) const override {
    return is_fair() ? cr::forever : 0;
  }
  void sense(const Fighter& fighter, std::vector<cr::Percept>& percepts) const override {
    if (is_fair()) return;
    const auto report = [&](bool is_there, const cr::Fact& fact) {
      if (is_there) percepts.push_back({.fact = fact});
    };
    report(weather_.rain, rain);
    report(weather_.wind, wind);
    report(weather_.dark, dark);
    report(flames_[fighter].light == Light::torch, torch);
    report(flames_[fighter].light == Light::lantern, lantern);
    if (const auto spot = nearest_in_sight(Cell::brazier, fighter.position, light_range))
      percepts.push_back({.fact = brazier, .position = *spot});
    if (const auto spot = nearest_in_sight(Cell::shelter, fighter.position, shelter_range))
      percepts.push_back({.fact = shelter, .position = *spot});
  }

  void act() override {
    if (is_fair()) return;
    world.each_present([&](Fighter& fighter) {
      wear_torch_down(fighter);
      if (weather_.dark) fighter.is_lit = is_lit(fighter.position);
    });
  }

  void hash_fighter(const Fighter& fighter, cr::Hasher& hasher) const override {
    hasher.add(flames_[fighter].exposed);
  }

  void introduce(Story& story) const override {
    if (weather_.dark) story.tell("it is dark");
    if (weather_.rain) story.tell("it is raining");
    if (weather_.wind) story.tell("a wind is blowing");
  }

  void draw(cr::Canvas& canvas) const override {
    if (is_fair()) return;
    for (const Vec3 spot : braziers_) canvas.circle("light", spot, light_range);
    for (const Fighter& fighter : world.fighters) {
      if (fighter.is_present() && flames_[fighter].light != Light::none)
        canvas.circle("light", fighter.position, light_range);
    }
  }

 private:
  struct Flame {
    Light light = Light::none;
    float exposed = 0;  ///< seconds
  };

  [[nodiscard]] bool is_fair() const { return !weather_.rain && !weather_.wind && !weather_.dark; }

  [[nodiscard]] std::optional<Vec3> nearest_in_sight(Cell wanted, Vec3 from, float range) const {
    if (!(wanted == Cell::shelter ? has_shelter_ : !braziers_.empty())) return std::nullopt;
    const Map& map = world.map;
    const auto edge = [](float along, int side) {
      return std::clamp(static_cast<int>(along), 0, side - 1);
    };
    const int left = edge(from.x - range, map.width);
    const int right = edge(from.x + range, map.width);
    std::optional<Vec3> nearest;
    for (int y = edge(from.y - range, map.height); y <= edge(from.y + range, map.height); ++y) {
      const Cell* row = &map.cells[static_cast<std::size_t>(y) * map.width];
      for (int x = left; x <= right; ++x) {
        const Vec3 spot = CellAt{x, y}.centre();
        if (row[x] != wanted || distance(spot, from) >= range || !line_of_sight(map, from, spot))
          continue;
        range = distance(spot, from);
        nearest = spot;
      }
    }
    return nearest;
  }

  void wear_torch_down(const Fighter& fighter) {
    Flame& flame = flames_[fighter];
    if (flame.light != Light::torch || !(weather_.rain || weather_.wind) ||
        world.map.at(fighter.position) == Cell::shelter)
      return;
    flame.exposed += world.tick_seconds;
    if (flame.exposed > seconds_to_douse) flame.light = Light::none;
  }

  [[nodiscard]] bool is_lit(Vec3 spot) const {
    bool lit = nearest_in_sight(Cell::brazier, spot, light_range).has_value();
    world.bodies.around(spot, light_range, [&](std::uint32_t index) {
      const Fighter& bearer = world.fighters[index];
      lit = lit || (flames_[bearer].light != Light::none &&
                    distance(bearer.position, spot) < light_range &&
                    line_of_sight(world.map, bearer.position, spot));
    });
    return lit;
  }

  Weather weather_;
  PerFighter<Flame> flames_;
  bool has_shelter_ = false;
  std::vector<Vec3> braziers_;
};

Key<Weather> weather_key() {
  return {
      .name = "weather",
      .expects = "a list of any of rain, wind and dark",
      .doc = "in the dark, only what is lit can be seen",
      .read =
          [](Weather& weather, const Node& node) {
            const Names names = read_names(node, "weather", {"rain", "wind", "dark"});
            weather = {contains(names, "rain"), contains(names, "wind"), contains(names, "dark")};
          },
      .write =
          [](const Weather& now) {
            Names names{now.rain ? "rain" : "", now.wind ? "wind" : "", now.dark ? "dark" : ""};
            std::erase(names, "");
            return toml_list(names);
          }};
}

Names weather_facts(const Parts& /*parts*/) {
  Names names;
  for (const cr::Fact& fact : {rain, wind, dark, torch, lantern, brazier, shelter})
    names.emplace_back(fact.text);
  return names;
}

}  // namespace

FeatureDef weather_feature() {
  return {
      .scenario_keys = keys_of<Weather>({weather_key()}, "tick_rate"),
      .squad_keys = keys_of<LightSpec>(
          {key("light", &LightSpec::light, one_of<Light>("light"), "what each carries")}, "health"),
      .facts = weather_facts,
      .make = make_feature<Elements>};
}

}  // namespace sim
