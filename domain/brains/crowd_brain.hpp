#pragma once

#include "domain/brains/brain.hpp"

namespace sim {

/// What any brain that thinks with a crowd does alike.
class CrowdBrain : public Brain {
 public:
  void remove(cr::Entity fighter) override { crowd_.remove(fighter); }
  void sense(cr::Entity fighter, const cr::Body& body,
             std::span<const cr::Percept> percepts) override {
    crowd_.sense(fighter, body, percepts);
  }
  std::span<const cr::Command> think() override {
    crowd_.tick();
    return crowd_.commands();
  }
  void report(const Report& report) override {
    crowd_.report(report.agent, report.command, report.status);
  }

  [[nodiscard]] std::uint64_t hash() const override { return crowd_.hash(); }
  [[nodiscard]] const cr::Crowd* crowd() const override { return &crowd_; }

 protected:
  explicit CrowdBrain(cr::Crowd crowd) : crowd_(std::move(crowd)) {}
  cr::Crowd& own_crowd() { return crowd_; }

 private:
  cr::Crowd crowd_;
};

}  // namespace sim
