// A plug-in whose rules go wrong as its environment says. Its men want to do what only it could.
#include <codelets/vocabulary.hpp>
#include <coderack/plugin.hpp>
#include <cstdlib>
#include <limits>
#include <string_view>

namespace {

using cr::plugin::Fighter;
using cr::plugin::Rules;
using cr::plugin::World;

struct Eraser : Rules {
  void sense(const World& /*world*/, const Fighter& /*self*/,
             std::vector<cr::Percept>& percepts) override {
    percepts.clear();
  }
};

struct NanSenser : Rules {
  void sense(const World& /*world*/, const Fighter& /*self*/,
             std::vector<cr::Percept>& percepts) override {
    percepts.push_back(
        {.fact = cr::stock::noise, .value = std::numeric_limits<float>::quiet_NaN()});
  }
};

struct BadReporter : Rules {
  std::optional<cr::Status> carry_out(World& /*world*/, const cr::Command& /*command*/) override {
    return static_cast<cr::Status>(static_cast<int>(cr::Status::refused) + 1);
  }
};

std::unique_ptr<Rules> make_rules() {
  const char* setting = std::getenv("UNRULY_FAULT");
  const std::string_view fault = setting != nullptr ? setting : "";
  if (fault == "erase") return std::make_unique<Eraser>();
  if (fault == "nan") return std::make_unique<NanSenser>();
  if (fault == "status") return std::make_unique<BadReporter>();
  return std::make_unique<Rules>();
}

constexpr cr::Action whistle{"whistle", cr::stock::voice};
constexpr cr::Motive cheer{"cheer"};

cr::plugin::Plugin make() {
  cr::Set set{"unruly"};
  set.motive(cheer, whistle, 1.0F);
  set.scout("feel_cheerful", cr::when().every(0.25F), [](cr::Mind& m) { m.propose(cheer, {}, 1); });
  return {std::move(set), make_rules};
}

}  // namespace

CODERACK_PLUGIN(make)
