#pragma once

#include <boost/config.hpp>
#include <cstdint>
#include <cstring>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "coderack/plugin_stamp.hpp"
#include "coderack/set.hpp"

/// What `coderack --plugin` loads. Link `coderack::plugin`. Distances are in cells.
namespace cr::plugin {

enum class Fate : std::uint8_t { fighting, dead, fled };

/// A copy of how one agent is now.
struct Fighter {
  Entity id;
  int team = 0;
  Body body;
  Fate fate = Fate::fighting;
  float seconds_out = 0;  ///< since it died or fled
};

/// The simulation's world, for the length of one call.
class World {
 public:
  [[nodiscard]] virtual float tick_seconds() const = 0;
  [[nodiscard]] virtual std::optional<Fighter> fighter(Entity id) const = 0;
  /// The others of that fate whom it can see, in order of id. Nobody sees an agent who has fled.
  [[nodiscard]] virtual std::vector<Fighter> seen_by(Entity viewer, Fate fate) const = 0;

  /// Adds a share (above 0, up to 1) of its full health. False unless it is fighting.
  virtual bool heal(Entity id, float health) = 0;
  /// Stands a dead agent up in its squad, with that share of its health and an empty mind. False
  /// unless it is dead and there is room at or beside its body.
  virtual bool revive(Entity id, float health) = 0;

 protected:
  ~World() = default;
};

/// What a plug-in adds to the world of one fight. It is called on one thread, and only for teams
/// that think with its set. Fights run side by side, so keep all state in here.
class Rules {
 public:
  virtual ~Rules() = default;
  /// `percepts` comes empty. What is put in it is added to what the agent perceives in this tick.
  virtual void sense(const World& /*world*/, const Fighter& /*self*/,
                     std::vector<Percept>& /*percepts*/) {}
  /// Called in every tick for each command whose action the simulation does not know. Returns
  /// nothing if this plug-in does not know it either.
  virtual std::optional<CommandStatus> carry_out(World& /*world*/, const Command& /*command*/) {
    return std::nullopt;
  }
  /// Of its state, for the run's hash.
  [[nodiscard]] virtual std::uint64_t hash() const { return 0; }
};

struct Plugin {
  Set set;
  /// Called once for each fight, perhaps from several threads. A set that needs no new percept or
  /// action leaves it empty.
  std::function<std::unique_ptr<Rules>()> make_rules;
};

}  // namespace cr::plugin

// Standard containers cross the boundary, so whatever changes their layout is in the stamp.
#if defined(_LIBCPP_ABI_VERSION)
#define CODERACK_LIBRARY_STAMP "libc++ ABI " BOOST_STRINGIZE(_LIBCPP_ABI_VERSION)
#elif defined(__GLIBCXX__) && defined(_GLIBCXX_DEBUG)
#define CODERACK_LIBRARY_STAMP "debug libstdc++ ABI " BOOST_STRINGIZE(_GLIBCXX_USE_CXX11_ABI)
#elif defined(__GLIBCXX__)
#define CODERACK_LIBRARY_STAMP "libstdc++ ABI " BOOST_STRINGIZE(_GLIBCXX_USE_CXX11_ABI)
#elif defined(_MSVC_STL_VERSION)
#define CODERACK_LIBRARY_STAMP "MSVC STL, debug level " BOOST_STRINGIZE(_ITERATOR_DEBUG_LEVEL)
#else
#define CODERACK_LIBRARY_STAMP BOOST_STDLIB
#endif
#define CODERACK_PLUGIN_STAMP CODERACK_ENGINE_STAMP " with " CODERACK_LIBRARY_STAMP

/// Defines the one exported function; `make` returns a cr::plugin::Plugin. The function gives its
/// own stamp, and touches nothing of C++ unless the program's is the same.
#define CODERACK_PLUGIN(make)                                                                \
  extern "C" BOOST_SYMBOL_EXPORT const char* coderack_plugin(const char* stamp, void* out) { \
    if (std::strcmp(stamp, CODERACK_PLUGIN_STAMP) == 0)                                      \
      static_cast<std::optional<cr::plugin::Plugin>*>(out)->emplace((make)());               \
    return CODERACK_PLUGIN_STAMP;                                                            \
  }
