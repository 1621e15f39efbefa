// A plug-in that goes wrong as its environment and tuning say.
#include <coderack/plugin.hpp>
#include <cstdlib>
#include <stdexcept>

namespace {

cr::plugin::Plugin make() {
  const char* name = std::getenv("FAULTY_SET_NAME");
  cr::Set set{name != nullptr ? name : "faulty"};
  const cr::Tunable after = set.tunable("after", 1, "seconds until it throws");
  set.scout("blunder", cr::when().every(0.25F), [=](cr::Mind& m) {
    if (m.now() > m[after]) throw std::runtime_error("out of luck");
  });
  return {std::move(set)};
}

}  // namespace

CODERACK_PLUGIN(make)
