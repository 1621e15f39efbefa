#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <functional>
#include <limits>
#include <list>
#include <string>
#include <vector>

#include "coderack/coderack.h"

#define EXPECT_OK(call) EXPECT_EQ(call, CR_OK) << message()

namespace cr::test {

using testing::HasSubstr;

inline constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();

template <class Def>
Def fresh(void (*init)(Def*, std::uint32_t)) {
  Def def;
  init(&def, sizeof def);
  return def;
}

class CApi : public testing::Test {
 public:
  using Codelet = std::function<cr_status(cr_mind)>;

  CApi() { EXPECT_OK(cr_context_create(&cr)); }
  ~CApi() override { EXPECT_EQ(cr_context_destroy(cr), CR_OK); }

  [[nodiscard]] std::string message() const {
    std::array<char, 512> why{};
    return cr_message(cr, why.data(), why.size());
  }

  cr_word word(int sort, const char* name) const {
    cr_word found = 0;
    EXPECT_OK(cr_word_find(cr, sort, name, &found));
    return found;
  }

  cr_word define(int sort, const char* name) const {
    auto def = fresh(cr_word_def_init);
    def.sort = sort;
    def.name = name;
    cr_word made = 0;
    EXPECT_OK(cr_word_define(cr, &def, &made));
    return made;
  }

  cr_set stock(const char* name, const cr_stock_def* def = nullptr) const {
    cr_set set = 0;
    EXPECT_OK(cr_set_create_stock(cr, name, def, &set));
    return set;
  }

  [[nodiscard]] cr_set new_set(const char* name = "own", bool thread_safe = false) const {
    const cr_set_def def{sizeof def, thread_safe, name};
    cr_set set = 0;
    EXPECT_OK(cr_set_create(cr, &def, &set));
    return set;
  }

  static cr_status run_codelet(cr_context* /*cr*/, cr_mind mind, void* user) {
    return (*static_cast<Codelet*>(user))(mind);
  }
  void* keep(Codelet codelet) { return &codelets.emplace_back(std::move(codelet)); }

  void every_tick(cr_set set, Codelet codelet, const char* name = "muse") {
    auto def = fresh(cr_scout_def_init);
    def.name = name;
    def.every = 0.05F;
    def.run = run_codelet;
    def.user = keep(std::move(codelet));
    EXPECT_OK(cr_set_add_scout(cr, set, &def));
  }

  /// Its agents are 1, 2 and so on, in squad 1, on open ground.
  [[nodiscard]] cr_crowd new_crowd(const std::vector<cr_set>& sets, unsigned agents = 1,
                                   cr_crowd_def def = fresh(cr_crowd_def_init)) const {
    def.sets = sets.data();
    def.set_count = sets.size();
    cr_crowd crowd = 0;
    EXPECT_OK(cr_crowd_create(cr, &def, &crowd));
    EXPECT_OK(cr_crowd_provide_clear(cr, crowd, "line_of_sight", 0));
    EXPECT_OK(cr_crowd_provide_clear(cr, crowd, "clear_walk", 0));
    EXPECT_OK(cr_crowd_provide_clear(cr, crowd, "low_sight", 0));
    auto agent = fresh(cr_agent_def_init);
    EXPECT_OK(cr_crowd_add_squad(cr, crowd, &agent.squad));
    for (agent.entity = 1; agent.entity <= agents; ++agent.entity)
      EXPECT_OK(cr_crowd_add(cr, crowd, &agent));
    return crowd;
  }

  void add(cr_crowd crowd, cr_entity entity) const {
    auto agent = fresh(cr_agent_def_init);
    agent.entity = entity;
    EXPECT_OK(cr_crowd_add(cr, crowd, &agent));
  }

  void run(cr_crowd crowd, int ticks = 10) const {
    for (int tick = 0; tick < ticks; ++tick) EXPECT_OK(cr_crowd_tick(cr, crowd));
  }

  /// The message of the first of ten ticks that fails.
  [[nodiscard]] std::string fault(cr_crowd crowd) const {
    for (int tick = 0; tick < 10; ++tick) {
      if (cr_crowd_tick(cr, crowd) == CR_CALLBACK_FAILED) return message();
    }
    return "no fault";
  }

  [[nodiscard]] std::uint64_t hash(cr_crowd crowd) const {
    std::uint64_t value = 0;
    EXPECT_OK(cr_crowd_hash(cr, crowd, &value));
    return value;
  }

  [[nodiscard]] std::vector<cr_command> commands(cr_crowd crowd) const {
    std::uint32_t count = 0;
    EXPECT_OK(cr_crowd_commands(cr, crowd, nullptr, 0, &count));
    std::vector<cr_command> all(count);
    EXPECT_OK(cr_crowd_commands(cr, crowd, all.data(), count, &count));
    return all;
  }

  [[nodiscard]] cr_mind inspect(cr_crowd crowd, cr_entity agent = 1,
                                const char* set = nullptr) const {
    cr_mind mind = 0;
    EXPECT_OK(cr_crowd_inspect(cr, crowd, agent, set, &mind));
    return mind;
  }

  /// A set whose agents want to walk to `goal`.
  cr_set walker(cr_vec3 goal) {
    const cr_set set = new_set("walker");
    auto def = fresh(cr_motive_def_init);
    def.name = "stroll";
    def.action = word(CR_SORT_ACTION, "move_to");
    cr_word stroll = 0;
    EXPECT_OK(cr_set_add_motive(cr, set, &def, &stroll));
    every_tick(set, [this, goal, stroll](cr_mind mind) {
      const cr_aim aim{0, goal, 1, 0};
      return cr_mind_propose(cr, mind, stroll, &aim, 0.5F);
    });
    return set;
  }

  cr_context* cr = nullptr;
  std::list<Codelet> codelets;
};

}  // namespace cr::test
