#include "codelets/facts.hpp"

#include <gtest/gtest.h>

#include <array>
#include <bit>
#include <typeinfo>

/// Hosts in other languages fill the wire format by hand, so each view is held to it here.
namespace {

namespace stock = cr::stock;

template <class Wire>
auto bytes_of(const Wire& wire) {
  return std::bit_cast<std::array<std::uint32_t, sizeof(Wire) / 4>>(wire);
}

template <class View, class Wire = cr::Percept>
void expect_on_wire(const View& view, const Wire& wire) {
  SCOPED_TRACE(typeid(View).name());
  EXPECT_EQ(bytes_of(view.to_wire()), bytes_of(wire));
  EXPECT_EQ(bytes_of(stock::as<View>(wire).to_wire()), bytes_of(wire));
}

constexpr cr::Entity someone{7};
constexpr cr::Entity another{9};
constexpr cr::Vec3 there{1, 2, 3};
constexpr cr::Vec3 east{1, 0, 0};
constexpr cr::Vec3 north{0, 1, 0};

TEST(Facts, WhatIsSensedHasTheReleasedFields) {
  using namespace stock;
  expect_on_wire(Seen{someone, there, east, north, another, 0.5F, tag::ranged, true, 0.25F},
                 {ally, someone, there, east, north, another, 0.5F, 1, 1, 0.25F});
  expect_on_wire(Seen{}, {.fact = enemy, .value = 1});
  expect_on_wire(Fallen{someone, there, tag::minion, true},
                 {.fact = fallen, .subject = someone, .position = there, .tags = 20});
  expect_on_wire(Wound{there, true}, {.fact = wound, .position = there, .tags = 1});
  expect_on_wire(Incoming{someone, there, true},
                 {.fact = incoming, .subject = someone, .position = there, .value = 1});
  expect_on_wire(Speech{help, someone, there, another},
                 {.fact = help, .subject = someone, .position = there, .object = another});
  expect_on_wire(Spent{someone, there, 0.4F, 8},
                 {.fact = spent, .subject = someone, .position = there, .value = 0.4F, .tags = 8});
  expect_on_wire(Shot{someone, there, 0.1F, 30},
                 {.fact = shot, .subject = someone, .position = there, .value = 0.1F, .tags = 30});
  expect_on_wire(PackSeen{3, there, Supply::buff},
                 {.fact = pack, .subject = {3}, .position = there, .tags = 2});
  expect_on_wire(Armed{12, true}, {.fact = armed, .value = 12, .tags = 1});
  expect_on_wire(
      Weapon{2, 12, 8, 30, 0.5F, false, true},
      {.fact = carried, .subject = {2}, .velocity = {12, 8, 30}, .value = 0.5F, .tags = 6});
}

TEST(Facts, WhatIsToldHasTheReleasedFields) {
  using namespace stock;
  expect_on_wire(
      ControlPoint{3, there, 2, false, true},
      {.fact = control_point, .subject = {3}, .position = there, .value = 2, .tags = 128});
  expect_on_wire(Flag{1, there, someone, true, true},
                 {.fact = flag, .subject = {1}, .position = there, .object = someone, .tags = 132});
  expect_on_wire(SquadOrder{Order::guard, there, east},
                 {.fact = order, .position = there, .facing = east, .tags = 3});
  expect_on_wire(Quota{Duty::flank, 0.5F}, {.fact = quota, .subject = {2}, .value = 0.5F});
  expect_on_wire(Home{there, east, 5},
                 {.fact = home, .position = there, .facing = east, .value = 5});
  expect_on_wire(OfProfile{77, 0.5F}, {.fact = profile, .value = 0.5F, .tags = 77});
}

TEST(Facts, AimsHaveTheReleasedFields) {
  using namespace stock;
  expect_on_wire(Move{there, 0.5F, someone}, cr::Aim{someone, there, 0.5F, 0});
  expect_on_wire(Say{help, there, someone}, cr::Aim{someone, there, 1, help.id});
  expect_on_wire(Wield{2}, cr::Aim{.variant = 2});
  expect_on_wire(UsePlace{{77}, there, 3}, cr::Aim{{}, there, 3, 77});
}

}  // namespace
