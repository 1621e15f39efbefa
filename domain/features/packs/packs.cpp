#include <cmath>

#include "codelets/facts.hpp"
#include "domain/features/abilities/abilities.hpp"
#include "domain/features/nearest.hpp"
#include "domain/features/packs/packs.hpp"
#include "domain/world/sight.hpp"

namespace sim {
namespace {

namespace stock = cr::stock;

constexpr cr::Concept took_pack{"took_pack"};
constexpr float arms_length = 0.8F;
constexpr float buff_seconds = 15;
constexpr int packs_in_view = 4;  ///< the nearest
constexpr float pack_radius = 0.3F;

class Packs final : public Feature {
 public:
  Packs(World& of_world, const Setting& setting) : Feature(of_world) {
    for (const PackSpec& spec : setting.parts.all<PackSpec>())
      packs_.push_back({spec, spec.at.centre()});
    by_place_.fill(packs_.size(), [&](std::uint32_t index) { return &packs_[index].position; });
  }

  [[nodiscard]] float seconds_between_reports(const Fighter& /*fighter*/) const override {
    return 0;
  }
  void sense(const Fighter& fighter, std::vector<cr::Percept>& percepts) const override {
    NearestFew seen{percepts, fighter.position, packs_in_view};
    by_place_.around(fighter.position, fighter.kind->sight, [&](std::uint32_t index) {
      const Pack& pack = packs_[index];
      if (pack.gone_for == 0 && can_see_spot(world, fighter, pack.position))
        seen.add(stock::percept(stock::PackSeen{index + 1, pack.position, pack.spec.gives}));
    });
  }

  void score() override {
    for (std::uint32_t index = 0; index < packs_.size(); ++index) {
      Pack& pack = packs_[index];
      pack.gone_for = std::max(0.0F, pack.gone_for - world.tick_seconds);
      if (pack.gone_for > 0) continue;
      world.each_player_near(pack.position, arms_length, [&](Fighter& fighter) {
        if (pack.gone_for > 0 || !give(pack.spec, fighter)) return;
        pack.gone_for = pack.spec.respawn > 0 ? pack.spec.respawn : cr::forever;
        world.happenings.push_back({.type = took_pack, .actor = fighter.id, .index = index});
      });
    }
  }

  void hash(cr::Hasher& hasher) const override {
    for (const Pack& pack : packs_) hasher.add(pack.gone_for);
  }

  void narrate(const Happening& happening, Story& story) const override {
    if (happening.type != took_pack) return;
    const std::string& name = story.name_of(happening.actor);
    switch (packs_[happening.index].spec.gives) {
      case Supply::health:
        return story.tell(name + " takes a health pack");
      case Supply::ammunition:
        return story.tell(name + " picks up arrows");
      case Supply::buff:
        return story.tell(name + " takes a buff");
    }
  }

  void draw(cr::Canvas& canvas) const override {
    for (const Pack& pack : packs_) {
      if (pack.gone_for == 0) canvas.circle(enum_name(pack.spec.gives), pack.position, pack_radius);
    }
  }

 private:
  struct Pack {
    PackSpec spec;
    Vec3 position;
    float gone_for = 0;  ///< seconds until it is back
  };

  /// Returns whether the fighter had need of it.
  bool give(const PackSpec& pack, Fighter& fighter) {
    if (pack.gives == Supply::buff) {
      abilities_.set_buff(fighter, buff_seconds);
      return true;
    }
    if (pack.gives == Supply::health) {
      const float full = fighter.kind->health;
      if (fighter.hit_points >= full) return false;
      fighter.hit_points = std::min(full, fighter.hit_points + pack.amount * full);
      return true;
    }
    const Kit& kit = loadout_[fighter];
    if (kit.arrows >= kit.full_load()) return false;
    const auto arrows =
        static_cast<int>(std::ceil(pack.amount * static_cast<float>(kit.full_load())));
    loadout_.set_arrows(fighter, std::min(kit.full_load(), kit.arrows + arrows));
    show_enemies(
        world, fighter,
        stock::percept(stock::Rearmed{fighter.id, fighter.position, pack.amount, world.tick}));
    return true;
  }

  Loadout& loadout_ = world.feature<Loadout>();
  Abilities& abilities_ = world.feature<Abilities>();
  std::vector<Pack> packs_;
  cr::host::Neighbours by_place_ = world.index_for_sight();
};

}  // namespace

FeatureDef packs_feature() {
  using P = PackSpec;
  const Keys<P> keys{
      required(key("at", &P::at, cell(), "where it lies")),
      key("gives", &P::gives, one_of<Supply>("supply"), "what it restores"),
      key("amount", &P::amount, number(0.01F, 1), "share of full health, or of a full load"),
      key("respawn", &P::respawn, duration(), "seconds until it is back; 0 for never")};
  return {.tables = {drawable(table_of("pack", keys, check_at<P>))}, .make = make_feature<Packs>};
}

}  // namespace sim
