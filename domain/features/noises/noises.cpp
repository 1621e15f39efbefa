#include "domain/features/noises/noises.hpp"
#include "domain/features/definition.hpp"
#include "domain/world/sound.hpp"

namespace sim {
namespace {

class Noises final : public Feature {
 public:
  Noises(World& of_world, const Setting& setting)
      : Feature(of_world), noises_(setting.parts.all<NoiseSpec>()) {
    std::ranges::stable_sort(noises_, {}, &NoiseSpec::seconds);
  }

  void cue() override {
    for (; made_ < noises_.size() && world.has_come(noises_[made_].seconds); ++made_)
      make_noise(world, noises_[made_].at.centre(), noises_[made_].range);
  }

  void draw(cr::Canvas& canvas) const override {
    for (const NoiseSpec& noise : noises_) {
      if (world.seconds() > noise.seconds && world.seconds() < noise.seconds + 1)
        canvas.circle("noise", noise.at.centre(), 1);
    }
  }

 private:
  std::vector<NoiseSpec> noises_;  ///< earliest first
  std::size_t made_ = 0;
};

void check_noise(const Node& table, NoiseSpec& noise, const Setting& setting) {
  check_inside(*table.find("at"), noise.at, setting.map);
}

}  // namespace

FeatureDef noises_feature() {
  using N = NoiseSpec;
  const Keys<N> keys{required(key("at", &N::at, cell(), "where it is made")),
                     required(key("seconds", &N::seconds, duration(), "when")),
                     key("range", &N::range, number(0, 256), "cells that it carries")};
  return {.tables = {table_of("noise", keys, check_noise)}, .make = make_feature<Noises>};
}

}  // namespace sim
