#include "referee.hpp"

#include <algorithm>
#include <stdexcept>

#include "level.hpp"

using cr::Vec3;

namespace {

constexpr float time_limit = 120;
constexpr float recovery_limit = 3;

void require(bool holds, cr::Entity man, const char* fault) {
  if (!holds) throw std::runtime_error("agent " + std::to_string(man.id) + " " + fault);
}

bool floor_lies_between(Vec3 a, Vec3 b) {
  return std::max(a.x, b.x) < level::upper_floor_end && std::abs(a.y - b.y) > level::storey / 2;
}

}  // namespace

void Referee::check_body(const Fighter& man) const {
  const Vec3 at = man.body.position;
  const std::optional<Vec3> on_mesh = game_.mesh.snap(at, 0.01F);
  require(on_mesh && distance(*on_mesh, at) < 0.1F, man.entity, "is off the mesh");
  require(level::is_solid(at - level::up * 0.34F) || level::is_solid(at - level::up * 0.15F),
          man.entity, "is in the air");
  require(!level::is_solid(at + level::up), man.entity, "is in a wall");
}

void Referee::check_mind(const Fighter& man) const {
  const cr::Inspection mind = game_.crowd.inspect(man.entity);
  require(has_left_the_hall_ || mind->latest(stock::enemy) == nullptr, man.entity,
          "knows of an enemy through the floor");
  const cr::Intention* blow = mind->intention(stock::weapon);
  require(!man.swing || (blow != nullptr && blow->id == man.swing->command), man.entity,
          "had a committed attack interrupted");
  require(blow == nullptr ||
              !floor_lies_between(man.body.position, game_.fighter(blow->aim.target).body.position),
          man.entity, "fights through the floor");
}

void Referee::check_halt() const {
  for (const Fighter& man : game_.fighters) {
    if (man.is_out || man.side != raiders) continue;
    const cr::Belief* slot = game_.crowd.inspect(man.entity)->belief(stock::station);
    require(slot != nullptr && length(level::flat(slot->position - man.body.position)) < 0.5F,
            man.entity, "is not in his slot at a halt");
    require(length(man.body.velocity) < 0.1F, man.entity, "fidgets at a halt");
  }
}

/// Whether he has a new command in its place, or no more need of one.
bool Referee::is_settled(const Refusal& refusal) {
  const cr::Command& command = refusal.command;
  const Fighter& man = game_.fighter(command.agent);
  if (man.is_out) return true;
  const bool was_attack = command.action == stock::attack;
  if (was_attack) {
    const Fighter& foe = game_.fighter(command.aim.target);
    if (foe.is_out || man.fled_for > 0 ||
        distance(man.body.position, foe.body.position) > 2 * reach)
      return true;
  }
  const float waited = game_.now - refusal.at;
  totals_.slowest_recovery = std::max(totals_.slowest_recovery, waited);
  require(waited < recovery_limit, man.entity,
          was_attack ? "never got over a refused attack" : "never got over a refused move");
  return game_.crowd.inspect(man.entity)->intention(was_attack ? stock::weapon : stock::move) !=
         nullptr;
}

void Referee::check_frame() {
  if (game_.now > time_limit) throw std::runtime_error("the raiders never took the guardroom");
  for (const Fighter& man : game_.fighters) {
    if (man.is_out) continue;
    has_left_the_hall_ |= man.body.position.x > level::upper_floor_end;
    check_body(man);
    check_mind(man);
  }
  if (game_.stage != stage_ && stage_ != Stage::assault) check_halt();
  stage_ = game_.stage;
  std::erase_if(refusals_, [&](const Refusal& refusal) { return is_settled(refusal); });
  for (const cr::Command& command : game_.refused) refusals_.push_back({command, game_.now});
  totals_.refusals += static_cast<int>(game_.refused.size());
}

void Referee::check_outcome() {
  int survivors = 0;
  for (const Fighter& man : game_.fighters) {
    if (man.is_out) continue;
    ++survivors;
    require(std::abs(man.body.position.y - level::storey) < 0.3F, man.entity, "is not upstairs");
  }
  if (survivors == 0 || game_.swings == 0) throw std::runtime_error("there was no fight to win");
  totals_.swings += game_.swings;
  totals_.longest_game = std::max(totals_.longest_game, game_.now);
}
