#pragma once

#include "coderack/plugin.hpp"
#include "domain/world/world.hpp"

namespace sim {

/// The world as a plug-in knows it. Effects are told as the doing of `actor`.
class WorldView final : public cr::plugin::World {
 public:
  WorldView(sim::World& world, cr::Entity actor) : world_(world), actor_(actor) {}

  [[nodiscard]] cr::plugin::Fighter copy_of(const Fighter& man) const;

  [[nodiscard]] float tick_seconds() const override { return world_.tick_seconds; }
  [[nodiscard]] std::optional<cr::plugin::Fighter> fighter(cr::Entity id) const override;
  [[nodiscard]] std::vector<cr::plugin::Fighter> seen_by(cr::Entity viewer,
                                                         cr::plugin::Fate fate) const override;
  bool heal(cr::Entity id, float health) override;
  bool revive(cr::Entity id, float health) override;

 private:
  [[nodiscard]] Fighter* find(cr::Entity id) const;

  sim::World& world_;
  cr::Entity actor_;
};

}  // namespace sim
