#pragma once

#include <memory>

namespace cr {

class Crowd;

namespace detail {

struct Agent;
struct Commons;

/// How a crowd's agents spend the Think phase. Another can be plugged in to measure against.
class Thinker {
 public:
  virtual ~Thinker() = default;

  /// Called when it is plugged in, and again after each reload.
  virtual void prepare(Commons& /*commons*/) const {}
  /// Called for different agents at once.
  virtual void think(Agent& agent, int most_codelets) const = 0;
};

/// The coderack: posts what is due, and draws from the rack.
std::shared_ptr<const Thinker> rack_thinker();

void plug_in(Crowd& crowd, std::shared_ptr<const Thinker> thinker);

}  // namespace detail
}  // namespace cr
