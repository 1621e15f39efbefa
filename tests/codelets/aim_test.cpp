#include <gtest/gtest.h>

#include "codelets/fighters.hpp"

namespace {

namespace stock = cr::stock;

TEST(Aim, LeavesTheVariantsOfAnotherSetsAttackAlone) {
  const cr::Body walker{.position = {10, 0, 0}, .velocity = {0, 2, 0}};
  const auto way_of = [&](const cr::Command& shot) {
    return stock::aim_of(shot, {}, walker, 20, {0, 0, 1});
  };
  for (const std::uint32_t variant : {1U, 2U}) {
    const cr::Command shot{.action = stock::attack, .aim = {.variant = variant}};
    EXPECT_FALSE(stock::is_aimed(shot));
    EXPECT_EQ(way_of(shot), way_of({.action = stock::attack}));
  }
}

}  // namespace
