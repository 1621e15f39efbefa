#pragma once

#include <optional>

#include "domain/features/definition.hpp"

namespace sim {

struct TokenSpec {
  CellAt at;
};

struct TokenRules {
  int carry_limit = 1;
  float carrier_pace = 1;
  float token_returns = 20;
  int fallen_drop = 0;
};

/// Things that are picked up by touching them. Other features say how they score.
class Tokens final : public Feature {
 public:
  static constexpr float touch = 0.9F;

  Tokens(World& of_world, const Setting& setting);

  [[nodiscard]] int load_of(const Fighter& fighter) const { return loads_[fighter]; }
  /// Takes all that it carries out of play. One that has a home goes back there.
  void cash_in(const Fighter& fighter);
  /// Leaves one that it carries at that spot, where only another side can take it.
  void put_down(const Fighter& fighter, Vec3 spot);
  [[nodiscard]] bool is_kept_at(Vec3 spot) const;
  void send_home_from(Vec3 spot);
  /// Has fighters told that holding one scores.
  void make_them_pay() { pays_ = true; }

  [[nodiscard]] float seconds_between_reports(const Fighter& /*fighter*/) const override {
    return 0;
  }
  void sense(const Fighter& fighter, std::vector<cr::Percept>& percepts) const override;
  void cue() override;
  void prepare() override;
  void score() override;
  void take_note(const Happening& happening) override;
  void hash(cr::Hasher& hasher) const override;
  void narrate(const Happening& happening, Story& story) const override;
  void draw(cr::Canvas& canvas) const override;
  void list(std::vector<Thing>& things) const override;

 private:
  static constexpr int nobody = -1;

  /// One of the scenario's, which the scoreboard shows, or a heap that has been dropped.
  struct Token {
    std::uint32_t id = 0;
    std::optional<Vec3> home;
    Vec3 position;
    int count = 1;  ///< 0 once it is out of play
    cr::Entity carrier;
    int keeper = nobody;  ///< a side
    float lying_for = 0;  ///< seconds
  };

  static void take_out_of_play(Token& token);
  void tell_of(const Fighter& fighter, bool is_ours, std::vector<cr::Percept>& percepts) const;
  void drop_load(const Fighter& fighter, int more);
  void add_heap(Vec3 spot, int count);
  void let_lie(Token& token);
  void pick_up(Token& token, const Fighter& finder);

  TokenRules rules_;
  bool pays_ = false;
  std::vector<Token> tokens_;  ///< those with a home first
  cr::host::Neighbours heaps_ = world.index_for_sight();
  PerFighter<int> loads_;
};

/// The check for a feature that scores with tokens, blaming its table or key.
void check_has_tokens(const Node& entry, const Setting& setting);

}  // namespace sim
