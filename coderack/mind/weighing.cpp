#include <algorithm>

#include "coderack/mind/agent.hpp"

/// An option's strength: its motive's own figure, and what every set has to say about that.
namespace cr::detail {
namespace {

constexpr float largest_offset = 0.04F;
constexpr float least_strength = 0.001F;

class Panel {
 public:
  Panel(Agent& agent, const MotiveEntry& motive, Weighing& out)
      : agent_(agent),
        motive_(motive),
        out_(out),
        option_{out.option, motive.def->band < 1 ? motive.def->band : out.option.strength,
                motive.category} {}

  /// A veto has the last word, so it is asked first.
  [[nodiscard]] bool vetoes() {
    bool is_vetoed = false;
    for (const auto& [set, def] : motive_.vetoes) {
      if (!def->forbid(Mind{agent_, set}, option_)) continue;
      is_vetoed = true;
      if (!agent_.observed()) break;
      remark(Remark::What::vetoed, *set, def->rule, 0, def->reason);
    }
    return is_vetoed;
  }

  void scale() {
    for (const auto& [set, def] : motive_.scales) {
      const float factor = def->rate(Mind{agent_, set}, option_);
      out_.option.strength *= factor > 0 ? factor : 0;
      if (factor != 1) remark(Remark::What::scaled, *set, def->rule, factor);
    }
  }

  void evaluate() {
    for (const auto& [set, function] : motive_.evaluators) {
      const float before = out_.option.strength;
      if (!(before > 0)) return;
      out_.option.strength = (*function)(Mind{agent_, set}, out_.option);
      if (out_.option.strength != before)
        remark(Remark::What::evaluated, *set, {}, out_.option.strength);
    }
  }

  void cap() {
    const float uncapped = out_.option.strength;
    for (const auto& [set, def] : motive_.caps) {
      const float ceiling = def->rate(Mind{agent_, set}, option_);
      if (!(ceiling < uncapped)) continue;
      out_.option.strength = std::min(out_.option.strength, ceiling);
      remark(Remark::What::capped, *set, def->rule, ceiling);
    }
  }

 private:
  void remark(Remark::What what, const SetInfo& set, std::string_view rule, float value,
              std::string_view reason = {}) {
    if (agent_.observed())
      out_.remarks.push_back({what, set.def.name, std::string(rule), value, std::string(reason)});
  }

  Agent& agent_;
  const MotiveEntry& motive_;
  Weighing& out_;
  const Option option_;
};

}  // namespace

float offset_of(const Agent& agent, const Intention& option) {
  const std::uint64_t who = std::uint64_t{agent.salt} << 32U | option.motive.id;
  const std::uint64_t what = std::uint64_t{option.aim.target.id} << 32U | option.aim.variant;
  const float unit = static_cast<float>(scramble(scramble(who) + what) >> 40U) * 0x1p-24F;
  return (2 * unit - 1) * largest_offset;
}

Weighing weigh(Agent& agent, const MotiveEntry& motive, const Aim& aim, float given_strength) {
  Weighing out{{.action = motive.def->action.word,
                .motive = motive.def->name.word,
                .aim = aim,
                .id = agent.running.serial,
                .since = agent.tick()}};
  float& strength = out.option.strength;
  strength = motive.def->weigh ? motive.def->weigh(Mind{agent, motive.set}, aim) : given_strength;

  Panel panel{agent, motive, out};
  if (strength > 0 && !panel.vetoes()) {
    panel.scale();
    panel.evaluate();
    panel.cap();
  } else {
    strength = 0;
  }
  strength =
      strength > 0 ? std::clamp(strength + offset_of(agent, out.option), least_strength, 1.0F) : 0;
  return out;
}

}  // namespace cr::detail
