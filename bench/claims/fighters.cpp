#include "bench/claims/fighters.hpp"

#include <cmath>
#include <map>
#include <numeric>

#include "codelets/fighters.hpp"
#include "codelets/objectives.hpp"
#include "domain/features/flags/flags.hpp"
#include "domain/run/workers.hpp"

namespace sim::claims {
namespace {

namespace stock = cr::stock;

double covariance(const std::vector<double>& a, const std::vector<double>& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0) / static_cast<double>(a.size()) -
         mean_of(a) * mean_of(b);
}

Overrides joined(Overrides first, const Overrides& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

}  // namespace

double mean_of(const std::vector<double>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

std::vector<double> scores_of(const Scenario& scenario, int seeds) {
  const Simulation simulation{scenario};
  std::vector<double> scores(seeds);
  Workers{static_cast<int>(std::max(std::thread::hardware_concurrency(), 2U))}.run(
      scores.size(), [&](std::size_t begin, std::size_t end) {
        for (std::size_t index = begin; index < end; ++index) {
          const RunResult result = simulation.run({.seed = index + 1});
          scores[index] = result.winner ? (result.winner == scenario.teams[0].name ? 1 : 0) : 0.5;
        }
      });
  return scores;
}

const std::vector<Tactic>& tactics() {
  const auto in_arena = [](const char* name, const std::string& off, Overrides both = {}) {
    return Tactic{name, "arena", std::move(both), {"west." + off}};
  };
  const Overrides even_lane{"east.skill=1",   "kind.tower.health=150", "kind.base.health=150",
                            "west.respawn=0", "east.respawn=0",        "seconds=120"};
  static const std::vector<Tactic> all{
      in_arena("withdrawing", "judgement.withdraw_at=2"),
      in_arena("dashing clear", "judgement.dash_within=0"),
      in_arena("dashing in", "judgement.dive_below=0",
               {"kind.ranger.arrow_speed=0", "kind.ranger.reach=1.2"}),
      in_arena("dodging", "judgement.dodge_chance=0"),
      in_arena(
          "lurking", "judgement.lurk_chance=0",
          {"west.order=guard", "west.to=[12,6]", "east.after=20", "judgement.lurk_chance=0.05"}),
      {"kiting", "kite", {}, {"hunter.judgement.kite_from=0"}},
      {"keeping out from under towers", "lane", even_lane, {"west.judgement.tower_caution=0"}},
      {"diving under towers", "lane", even_lane, {"west.judgement.tower_dive_below=0"}},
      in_arena("changing weapons", "arms.switch_gain=1000"),
      in_arena("the same, against swordsmen", "arms.switch_gain=1000",
               {"kind.blade.like=ranger", "kind.blade.arrow_speed=0", "kind.blade.reach=1.2",
                "kind.blade.windup=0.4", "kind.blade.recovery=0.4", "east.kind=blade"}),
      in_arena("taking the best range", "arms.range_slack=1000"),
      in_arena("minding friends", "arms.shot_room=0"),
      in_arena("the shield", "arms.shield_reserve=2"),
      in_arena("the power", "arms.cast_within=0"),
      in_arena("healing", "arms.heal_below=0"),
      in_arena("fetching packs", "arms.fetch_range=0"),
      in_arena("leading, against scattering", "aim.scatter=1"),
      in_arena("the same, if they always dodge", "aim.scatter=1",
               {"east.judgement.dodge_chance=1"}),
      in_arena("the same, at a skill of a half", "aim.scatter=1",
               {"west.skill=0.5", "east.skill=0.5", "east.judgement.dodge_chance=1"}),
  };
  return all;
}

Difference worth_of(const Tactic& tactic, int seeds) {
  const std::vector<double> on = scores_of(built_in(tactic.scenario, tactic.both), seeds);
  const std::vector<double> off =
      scores_of(built_in(tactic.scenario, joined(tactic.both, tactic.off)), seeds);
  std::vector<double> gains(on.size());
  std::ranges::transform(on, off, gains.begin(), std::minus{});
  return {mean_of(on), mean_of(off), 1.96 * std::sqrt(covariance(gains, gains) / (seeds - 1))};
}

Marksmanship marksmanship(const Scenario& scenario, int seeds) {
  std::vector<double> lags;
  std::vector<double> earlier;
  std::vector<double> later;
  double hits = 0;
  for (int seed = 1; seed <= seeds; ++seed) {
    Scene scene{scenario, static_cast<std::uint64_t>(seed)};
    const std::size_t first = lags.size();
    bool was_drawing = false;
    scene.run_until(
        [&] {
          for (const Happening& happening : scene.fight.world().happenings)
            hits += happening.type == happened::hit ? 1 : 0;
          const bool is_drawing = scene.fencing(1).windup > 0;
          if (std::exchange(was_drawing, is_drawing) && !is_drawing) {
            const std::span commands = scene.fight.brain(0).crowd()->commands();
            const auto shot =
                std::ranges::find(commands, cr::Word{stock::attack}, &cr::Command::action);
            if (shot == commands.end()) return false;
            if (lags.size() > first) {
              earlier.push_back(lags.back());
              later.push_back(shot->aim.amount);
            }
            lags.push_back(shot->aim.amount);
          }
          // Not with an arrow in the air.
          return scene.seconds() > scenario.seconds &&
                 scene.feature<sim::Weapons>().missiles().empty();
        },
        2 * scenario.seconds);
  }
  const double spread = std::sqrt(covariance(earlier, earlier) * covariance(later, later));
  return {hits / static_cast<double>(lags.size()), mean_of(lags), std::ranges::min(lags),
          std::ranges::max(lags), spread > 1e-9 ? covariance(earlier, later) / spread : 0};
}

Game match_of(const Scenario& scenario, int seeds) {
  std::vector<double> filled;
  std::map<std::string, std::vector<double>> defends;  // by profile
  double captures = 0;
  const std::map<std::string, std::string> categories = stock::usual_categories();
  for (int seed = 1; seed <= seeds; ++seed) {
    Scene scene{scenario, static_cast<std::uint64_t>(seed)};
    scene.run_until(
        [&] {
          std::vector<std::array<bool, 2>> roles(scenario.teams.size());
          for (const Fighter& man : scene.men()) {
            if (!man.is_present()) continue;
            const bool is_defending = scene.mind(man.id.id)->own_key(stock::defender).has_value();
            roles[man.team][0] |= is_defending;
            roles[man.team][1] |=
                !is_defending && scene.mind(man.id.id)->own_key(stock::attacker).has_value();
            const auto doing = categories.find(std::string{scene.motive(man.id.id, stock::move)});
            defends[scenario.teams[man.team].squads[man.squad].profile].push_back(
                doing != categories.end() && doing->second == "defence" ? 1 : 0);
          }
          for (const auto& [has_defender, has_attacker] : roles)
            filled.push_back(has_defender && has_attacker ? 1 : 0);
          for (const Happening& happening : scene.fight.world().happenings)
            captures += happening.type == happened::captured_flag ? 1 : 0;
          return false;
        },
        scenario.seconds);
  }
  return {mean_of(filled), captures / seeds, mean_of(defends["defender"]),
          mean_of(defends["attacker"])};
}

}  // namespace sim::claims
