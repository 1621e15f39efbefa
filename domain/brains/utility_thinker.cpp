#include "domain/brains/utility_thinker.hpp"

#include <algorithm>

#include "coderack/mind/agent.hpp"
#include "coderack/mind/thinker.hpp"

namespace sim {
namespace {

namespace engine = cr::detail;

class UtilityThinker final : public engine::Thinker {
 public:
  explicit UtilityThinker(std::uint32_t every) : every_(every) {}

  void prepare(engine::Commons& commons) const override {
    commons.event_ticks = std::max(commons.event_ticks, every_ + 1);
    // Weighing first only sets a builder's urgency, which means nothing here.
    for (engine::MotiveEntry& motive : commons.repertoire.motives) motive.weigh = motive.build;
  }

  void think(engine::Agent& agent, int /*most_codelets*/) const override {
    rouse(agent);
    expire_beliefs(agent);
    update_temperature(agent);
    if ((agent.tick() + agent.entity.id) % every_ == 0) think_of_everything(agent);
    agent.running = {};
  }

 private:
  static constexpr int most_follow_ups = 4096;

  /// At once, so that this way of thinking pays little for a rack that it has no use for.
  static void run_now(engine::Agent& agent, engine::KindIndex kind, std::uint8_t urgency,
                      const cr::Payload& payload, std::uint32_t parent) {
    run_codelet(agent, {kind, urgency, 0, agent.tick(), ++agent.last_serial, parent, payload});
    run_rack(agent, most_follow_ups);
  }

  static void run_rules(engine::Agent& agent, engine::RuleList list, std::uint32_t cause) {
    const engine::Repertoire& repertoire = agent.repertoire();
    for (std::uint32_t place = list.begin; place < list.end; ++place) {
      const engine::Rule& rule = repertoire.rules[repertoire.listed_rules[place]];
      if (applies(agent, rule)) run_now(agent, rule.kind, rule.urgency, {}, cause);
    }
  }

  static void think_of_everything(engine::Agent& agent) {
    const engine::Repertoire& repertoire = agent.repertoire();
    post_notices(agent);
    run_rack(agent, most_follow_ups);
    // Over copies, since the codelets change both lists.
    for (const engine::Standing& standing : engine::Bounded<engine::Standing, engine::max_channels>(
             agent.intentions.begin(), agent.intentions.end())) {
      run_now(agent, repertoire.motives[standing.motive_index].review, 0,
              cr::Payload::of(standing.id), standing.id);
    }
    drop_faded_concepts(agent);
    run_rules(agent, repertoire.always, 0);
    for (const engine::Activation& entry :
         engine::Bounded<engine::Activation, engine::max_concepts>(agent.concepts.begin(),
                                                                   agent.concepts.end()))
      run_rules(agent, repertoire.concepts[entry.concept_id].periodic, entry.cause);
  }

  std::uint32_t every_;
};

}  // namespace

void think_exhaustively(cr::Crowd& crowd, std::uint32_t every) {
  engine::plug_in(crowd, std::make_shared<UtilityThinker>(every));
}

}  // namespace sim
