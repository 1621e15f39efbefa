#pragma once

#include "domain/scenario/scenario.hpp"

// What `coderack list` says of each value.
namespace sim {

constexpr const char* doc_of(Order order) {
  switch (order) {
    case Order::move:
      return "march to `to` in formation";
    case Order::assault:
      return "march on `to` and fight whoever is met";
    case Order::ambush:
      return "approach `to`, hide, and strike at the leader's signal";
    case Order::guard:
      return "hold `to`, or `at` without it";
    case Order::patrol:
      return "walk round `route`, or to and fro between `at` and `to`";
    case Order::none:
      return "do as their behaviours and needs say";
  }
  return "";
}

constexpr const char* doc_of(Formation formation) {
  switch (formation) {
    case Formation::line:
      return "side by side";
    case Formation::column:
      return "one behind another";
    case Formation::wedge:
      return "a triangle with the leader at its point";
    case Formation::ring:
      return "a circle round the leader";
  }
  return "";
}

constexpr const char* doc_of(cr::Policy policy) {
  switch (policy) {
    case cr::Policy::weighted:
      return "at random, by urgency and temperature";
    case cr::Policy::greedy:
      return "the most urgent, oldest first";
    case cr::Policy::ageing:
      return "as greedy, but a codelet gains urgency while it waits";
    case cr::Policy::uniform:
      return "at random, ignoring urgency";
  }
  return "";
}

constexpr const char* doc_of(cr::Curve curve) {
  switch (curve) {
    case cr::Curve::game:
      return "bin b weighs b^e, with e from 1 when hot to 4 when cold";
    case cr::Curve::sharp:
      return "each bin outweighs the one below, 2 times when hot to 16 when cold";
    case cr::Curve::copycat:
      return "bin b weighs b^((110 - T) / 15), as in Copycat";
  }
  return "";
}

constexpr const char* doc_of(BrainKind brain) {
  switch (brain) {
    case BrainKind::coderack:
      return "every decision is made by codelets";
    case BrainKind::script:
      return "a stand-in for the player: walks its route and attacks the nearest";
    case BrainKind::fsm:
      return "a state machine that patrols, chases, attacks and flees";
    case BrainKind::utility:
      return "the same sets as coderack, but it thinks of everything, every so many ticks";
  }
  return "";
}

}  // namespace sim
