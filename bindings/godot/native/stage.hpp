#pragma once

#include <deque>
#include <fstream>
#include <functional>
#include <map>
#include <memory>

#include "bindings/godot/native/limbs.hpp"
#include "bindings/godot/native/puppet.hpp"
#include "coderack/rack/random.hpp"

namespace cr::godot {

struct StageDef {
  std::uint64_t seed = 1;
  int tick_rate = 0;
  std::uint32_t tick = 0;  ///< to start from
  GroundDef ground;
};
BOOST_DESCRIBE_STRUCT(StageDef, (), (seed, tick_rate, tick, ground))

struct OrderSpec {
  int order = -1;  ///< a stock::Order, or none
  stock::Formation formation{};
  Vec3 goal;
  Vec3 facing;
  std::vector<Vec3> corners;
};
BOOST_DESCRIBE_STRUCT(OrderSpec, (), (order, formation, goal, facing, corners))

/// A command, an intention or a belief, in the host's units.
struct Thought {
  std::string name;  ///< an action or a fact
  std::string motive;
  std::string word;  ///< that is said, or the place that is used
  Entity about;
  Vec3 position;
  float value = 0;  ///< an amount, a strength or a value
};
BOOST_DESCRIBE_STRUCT(Thought, (), (name, motive, word, about, position, value))

/// All that a crowd's node drives. It holds the loop over bodies, which in GDScript would cost
/// several times what their thinking does. crowd.gd is its only caller.
class Stage {
 public:
  explicit Stage(const StageDef& def);

  // stage.cpp

  int add_brain(const BrainSpec& spec);
  std::string give_design(int brain, const DesignSpec& spec);
  std::uint32_t add_board(int brain);
  void remove_board(int brain, std::uint32_t board);
  void give_order(int brain, std::uint32_t board, const OrderSpec& spec);
  void add_agent(const PuppetSpec& spec);
  /// May be called at any time, even by a script in the middle of a tick.
  void remove_agent(Entity agent);
  void set_traits(Entity agent, const Traits& traits);
  void set_health(Entity agent, float share);
  [[nodiscard]] float health(Entity agent) const;
  void set_frame_budget(float milliseconds) { budget_seconds_ = milliseconds / 1000; }
  /// The notices, or null if there are none.
  Variant step(float seconds, Object space, const Variant& map);

  [[nodiscard]] std::uint32_t ticks() const { return ticks_; }
  Bytes save(int brain);
  /// Returns what is wrong with it, if anything. Whom no add_agent() claims, the next step drops.
  std::string restore(int brain, const Bytes& snapshot, const std::vector<Entity>& agents);

  // acting.cpp

  /// Leaves it to a script, for a few seconds.
  void hold(Entity agent, std::uint32_t command);
  void answer(Entity agent, std::uint32_t command, Status status);
  /// `attacker` may be null.
  void hurt(Entity victim, Entity attacker, float damage);
  void make_noise(Entity source, Vec3 where, float strides);
  void tell(Entity agent, const Thought& news);

  // inspecting.cpp

  [[nodiscard]] Variant describe_command(Entity agent, std::uint32_t command) const;
  [[nodiscard]] Variant describe_body(Entity agent) const;
  [[nodiscard]] Variant describe_mind(Entity agent) const;
  [[nodiscard]] Variant describe_drawing(Entity agent) const;
  /// Of the mind in hand, or else of that agent's.
  [[nodiscard]] std::vector<Thought> beliefs(Entity agent, const std::string& fact) const;
  [[nodiscard]] bool holds(Entity agent, const std::string& name) const;
  void propose(const std::string& motive, Entity target, Vec3 position) const;
  /// An empty path ends the trace.
  void trace_to(const std::string& path, const std::string& title);
  void trace_map(Vec3 low, Vec3 high);
  /// Starts the stopwatch. Returns the seconds of each of its parties since the last call.
  std::array<double, 4> take_times();

 private:
  struct Noise {
    Vec3 where;
    float range;
    std::optional<int> side;
  };
  using Turn = Stopwatch::Turn;
  using Party = Stopwatch::Party;

  [[nodiscard]] Puppet* find(Entity agent) const;
  [[nodiscard]] float now() const { return static_cast<float>(clock_); }
  [[nodiscard]] std::uint32_t last_tick() const { return std::max(ticks_, 1U) - 1; }
  void check_is_between_ticks() const;
  void read_bodies(float seconds);
  void clear_away();
  void tick();
  void keep_to_budget(double seconds);

  void act(Brain& brain, float seconds);
  void obey(Puppet& puppet, std::span<const Command> commands, float seconds);
  void pursue(Puppet& puppet, const Command& command);
  void begin_blow(Puppet& puppet, const Command& command);
  void begin(Puppet& puppet, const Command& command, float seconds);
  void settle_errands(Puppet& puppet);
  [[nodiscard]] bool lands(const Puppet& puppet, Entity target);
  void end_blow(Puppet& puppet, const Command& attack, bool has_hit);
  void spread_sounds();
  void move(Puppet& puppet, Vec3 velocity, Vec3 gaze, float seconds);

  void trace_look(const Puppet& puppet);
  void trace_bodies();
  template <class Read>
  auto read_mind(Entity agent, Read read) const;

  StageDef def_;
  Stopwatch watch_;
  Ground ground_;
  Limbs limbs_;
  MindInHand in_hand_;
  std::ofstream trace_file_;
  std::optional<TraceWriter> trace_;
  std::deque<Brain> brains_;
  std::map<Entity, std::unique_ptr<Puppet>> puppets_;
  std::vector<std::reference_wrapper<Puppet>> cast_;  ///< those that the kits were last given
  bool has_cast_changed_ = false;
  std::vector<std::pair<Brain*, Entity>> unclaimed_;
  std::vector<std::pair<Brain*, Squad>> spare_boards_;
  std::vector<Notice> notices_;
  // These wait for the physics frame, in which rays can be cast.
  std::vector<Noise> noises_;
  std::vector<Command> speeches_;
  bool is_ticking_ = false;
  std::uint32_t ticks_;
  Random dice_{def_.seed, def_.tick};
  double ticks_owed_ = 1;
  double clock_ = 0;
  float budget_seconds_ = 0;
  float effort_ = 1;  ///< the share of its full work that the budget leaves room for
};

}  // namespace cr::godot
