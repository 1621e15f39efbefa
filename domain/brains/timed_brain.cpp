#include <chrono>

#include <set>
#include "domain/brains/brain.hpp"

namespace sim {
namespace {

/// Holds percepts back until it is time to think, so that one reading of the clock
/// covers a brain's sensing and thinking and none of the world's.
class TimedBrain final : public Brain {
 public:
  TimedBrain(std::unique_ptr<Brain> brain, BrainTime& time)
      : brain_(std::move(brain)), time_(time) {}

  void enlist(cr::Entity fighter, int squad) override {
    present_.insert(fighter);
    brain_->enlist(fighter, squad);
  }
  void remove(cr::Entity fighter) override {
    present_.erase(fighter);
    brain_->remove(fighter);
  }
  void report(const Report& report) override { brain_->report(report); }
  void direct(int squad, const EventSpec& event) override { brain_->direct(squad, event); }
  void sense(cr::Entity fighter, const cr::Body& body,
             std::span<const cr::Percept> percepts) override {
    senses_.push_back({fighter, body, percepts_.size(), percepts.size()});
    percepts_.insert(percepts_.end(), percepts.begin(), percepts.end());
  }
  void sense_part(cr::Entity fighter, const cr::Body& body,
                  std::span<const cr::Percept> percepts) override {
    sense(fighter, body, percepts);
    senses_.back().how = &Brain::sense_part;
  }
  std::span<const cr::Command> think() override {
    const auto began = std::chrono::steady_clock::now();
    for (const Sensed& one : senses_)
      (*brain_.*one.how)(one.fighter, one.body, std::span{percepts_}.subspan(one.first, one.count));
    const std::span commands = brain_->think();
    time_.seconds +=
        std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    time_.agent_ticks += present_.size();
    senses_.clear();
    percepts_.clear();
    return commands;
  }

  [[nodiscard]] bool remembers() const override { return brain_->remembers(); }
  [[nodiscard]] std::uint64_t hash() const override { return brain_->hash(); }
  [[nodiscard]] const cr::Crowd* crowd() const override { return brain_->crowd(); }
  [[nodiscard]] const cr::Crowd* crowd_of(cr::Entity fighter) const override {
    return brain_->crowd_of(fighter);
  }
  [[nodiscard]] std::vector<const cr::Crowd*> crowds() const override { return brain_->crowds(); }

 private:
  struct Sensed {
    cr::Entity fighter;
    cr::Body body;
    std::size_t first;
    std::size_t count;
    decltype(&Brain::sense) how = &Brain::sense;
  };

  std::unique_ptr<Brain> brain_;
  BrainTime& time_;
  std::set<cr::Entity> present_;
  std::vector<Sensed> senses_;
  std::vector<cr::Percept> percepts_;
};

}  // namespace

std::unique_ptr<Brain> timed(std::unique_ptr<Brain> brain, BrainTime& time) {
  return std::make_unique<TimedBrain>(std::move(brain), time);
}

}  // namespace sim
