#include <utility>

#include "codelets/facts.hpp"
#include "domain/features/definition.hpp"
#include "domain/features/places/places.hpp"
#include "domain/world/sight.hpp"
#include "domain/world/sound.hpp"

namespace sim {
namespace {

namespace stock = cr::stock;

constexpr std::size_t most_places = 1024;
constexpr float farthest_use = 3.5F;
constexpr float place_radius = 0.45F;

class Places final : public Feature {
 public:
  Places(World& of_world, const Setting& setting)
      : Feature(of_world), commands_(world.listen_for({stock::use})), last_used_(world.fighters) {
    for (const PlaceSpec& spec : setting.parts.all<PlaceSpec>()) {
      const cr::Word seen_as =
          setting.asks_for(spec.name) ? cr::Word{cr::Fact{spec.name}} : cr::Word{};
      places_.push_back({&spec, cr::Concept{spec.name}, seen_as, spec.at.centre()});
    }
  }

  /// The nearest in sight, of each name that is asked for.
  [[nodiscard]] float seconds_between_reports(const Fighter& /*fighter*/) const override {
    return 0;
  }
  void sense(const Fighter& fighter, std::vector<cr::Percept>& percepts) const override {
    const auto first = std::ssize(percepts);
    for (const Place& one : places_) {
      if (!one.seen_as || !can_see_spot(world, fighter, one.position)) continue;
      const auto known = std::ranges::find(percepts.begin() + first, percepts.end(), one.seen_as,
                                           &cr::Percept::fact);
      if (known == percepts.end()) {
        percepts.push_back({.fact = one.seen_as, .position = one.position});
      } else if (distance(one.position, fighter.position) <
                 distance(known->position, fighter.position)) {
        known->position = one.position;
      }
    }
  }

  void act() override {
    world.each_present([&](const Fighter& fighter) {
      const cr::Command* command = commands_[fighter];
      if (command != nullptr && std::exchange(last_used_[fighter], command->id) != command->id)
        use(fighter, *command);
    });
  }

  void come_to_rest(Fighter& fighter) override { last_used_[fighter] = 0; }

  void narrate(const Happening& happening, Story& story) const override {
    if (happening.type == happened::used && happening.word)
      story.tell(story.name_of(happening.actor) + " rings the " +
                 places_[happening.index].spec->name);
  }

  void draw(cr::Canvas& canvas) const override {
    for (const Place& one : places_) {
      canvas.circle("place", one.position, place_radius);
      canvas.label("place", one.position, one.spec->name);
    }
  }

 private:
  struct Place {
    const PlaceSpec* spec;
    cr::Word name;
    cr::Word seen_as;  ///< a fact; null if nobody asks for it
    Vec3 position;
  };

  void use(const Fighter& fighter, const cr::Command& command) {
    const auto wanted = stock::as<stock::UsePlace>(command.aim);
    const auto found = std::ranges::find_if(places_, [&](const Place& one) {
      return one.name == wanted.place && one.position == wanted.position;
    });
    if (found == places_.end() || distance(found->position, fighter.position) > farthest_use) {
      world.reports.push_back({fighter.id, command.id, cr::Status::refused});
      return;
    }
    const float range = found->spec->rings;
    world.happenings.push_back({happened::used,
                                fighter.id,
                                {},
                                range > 0 ? cr::Word{stock::alarm} : cr::Word{},
                                static_cast<std::uint32_t>(found - places_.begin())});
    if (range > 0)
      tell_comrades(world, fighter,
                    stock::percept(stock::Speech{stock::alarm, fighter.id, found->position}),
                    range);
  }

  const Commands& commands_;
  PerFighter<std::uint32_t> last_used_;  ///< command id
  std::vector<Place> places_;
};

void check_place(const Node& table, PlaceSpec& spec, const Setting& setting) {
  check_room(table, setting.parts.all<PlaceSpec>().size(), most_places, "places");
  check_at(table, spec, setting);
}

}  // namespace

FeatureDef places_feature() {
  using P = PlaceSpec;
  const Keys<P> keys{
      required(key("name", &P::name, word(), "for behaviours and links; several may share it")),
      required(key("at", &P::at, cell(), "where it is")),
      key("rings", &P::rings, number(0, 256), "cells within which using it raises the alarm")};
  return {.tables = {drawable(table_of("place", keys, check_place))},
          .facts = [](const Parts& parts) { return names_of(parts.all<P>()); },
          .make = make_feature<Places>};
}

}  // namespace sim
