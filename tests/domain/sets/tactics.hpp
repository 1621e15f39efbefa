#pragma once

#include <algorithm>

#include "codelets/tactics.hpp"
#include "tests/domain/scene.hpp"

/// For the built-in scenes of squad tactics, in all of which the player is fighter 1.
namespace tactics {

namespace stock = cr::stock;
using scene::built_in;
using scene::Scene;
using sim::Fighter;
using sim::mean_over;
using stock::Duty;

template <class Test>
int count_guards(Scene& scene, Test test) {
  return static_cast<int>(std::ranges::count_if(scene.men(), [&](const Fighter& man) {
    return man.team == 1 && man.is_present() && test(man);
  }));
}

inline float range_of(Scene& scene, const Fighter& man) {
  return distance(man.position, scene.man(1).position);
}

inline bool has(Scene& scene, const Fighter& man, Duty duty) {
  return scene.mind(man.id.id)->own_key(role_for(duty)).has_value();
}

inline int holders(Scene& scene, Duty duty) {
  return count_guards(scene, [&](const Fighter& man) { return has(scene, man, duty); });
}

inline int moving_for(Scene& scene, std::string_view motive) {
  return count_guards(
      scene, [&](const Fighter& man) { return scene.motive(man.id.id, stock::move) == motive; });
}

inline bool is_hidden(Scene& scene, const Fighter& man) {
  return !is_exposed(scene.fight.world().map, scene.man(1).position, man);
}

inline void run_to(Scene& scene, float seconds) { scene.run(seconds - scene.seconds()); }

/// The first guard who is left, whose board is its squad's.
inline cr::Inspection any_guard(Scene& scene) {
  return scene.mind(std::ranges::find_if(scene.men(), [](const Fighter& man) {
                      return man.team == 1 && man.is_present();
                    })->id.id);
}

inline float wanted(Scene& scene, Duty duty) {
  const cr::Belief* order = any_guard(scene)->note(order_to(duty));
  return order != nullptr ? order->value : 0;
}

}  // namespace tactics
