#include "domain/cli/balance_results.hpp"

#include "domain/cli/columns.hpp"
#include "domain/experiments/result_text.hpp"
#include "domain/formats/text.hpp"

namespace sim {
namespace {

namespace json = boost::json;

struct BalanceFigure {
  const char* name;
  std::optional<double> value;
  bool is_share = false;
};

std::vector<BalanceFigure> figures_of(const Scenario& scenario, const BatchSummary& summary,
                                      const BatchSummary::Balance& balance) {
  const Ledger& sum = balance.sum;
  const auto mean = [&](std::int64_t total) {
    return summary.rate(static_cast<std::uint64_t>(total));
  };
  const auto seconds = [&](std::int64_t ticks, std::uint64_t runs) {
    return runs > 0 ? std::optional{static_cast<double>(ticks) / static_cast<double>(runs) /
                                    scenario.tick_rate}
                    : std::nullopt;
  };
  return {{"damage_dealt", mean(sum.damage_dealt)},
          {"damage_taken", mean(sum.damage_taken)},
          {"deaths", mean(sum.deaths)},
          {"health_left", mean(sum.hit_points_left) / balance.group.full_hit_points, true},
          {"first_contact", seconds(sum.contact_tick, balance.contacts)},
          {"first_alarm", seconds(sum.alarm_tick, balance.alarms)},
          {"alarm_rate", summary.rate(balance.alarms), true}};
}

json::object& object_at(json::object& owner, std::string_view key) {
  json::value& value = owner[key];
  return value.is_object() ? value.as_object() : value.emplace_object();
}

}  // namespace

Flag balance_flag() {
  return {"balance", "", "give damage, deaths, health and times for each team, squad and kind"};
}

void add_balance(json::object& teams, const Scenario& scenario, const BatchSummary& summary) {
  for (const BatchSummary::Balance& balance : summary.balance) {
    const Group& group = balance.group;
    json::object& team = object_at(teams, group.team);
    json::object& figures =
        group.sort == Group::Sort::team
            ? object_at(team, "balance")
            : object_at(object_at(team, group.sort == Group::Sort::squad ? "squads" : "kinds"),
                        group.name);
    for (const BalanceFigure& one : figures_of(scenario, summary, balance))
      figures[one.name] = one.value ? json::value(*one.value) : json::value();
  }
}

std::string balance_text(const Scenario& scenario, const BatchSummary& summary) {
  Rows rows{{""}};
  for (const BatchSummary::Balance& balance : summary.balance) {
    const Group::Sort sort = balance.group.sort;
    rows.push_back(
        {(sort == Group::Sort::team ? "" : (sort == Group::Sort::squad ? "  squad " : "  kind ")) +
         balance.group.name});
    for (const auto& [name, value, is_share] : figures_of(scenario, summary, balance)) {
      if (rows.size() == 2) rows[0].emplace_back(name);
      rows.back().push_back(!value ? "-" : (is_share ? percent(*value) : one_decimal(*value)));
    }
  }
  return rows.size() > 1 ? "\n" + in_columns(rows) : "";
}

void add_goals(json::object& teams, const Scenario& scenario, const BatchSummary& summary,
               Told told) {
  for (std::size_t index = 0; index < scenario.goals.size(); ++index) {
    for (const TeamSpec& team : scenario.teams) object_at(object_at(teams, team.name), "goals");
    const double share = summary.rate(summary.goals_met[index]);
    object_at(object_at(teams, scenario.goals[index].team), "goals")[scenario.goals[index].name] =
        told == Told::whether ? json::value(share > 0) : json::value(share);
  }
}

std::string goals_text(const Scenario& scenario, const BatchSummary& summary, Told told) {
  Rows rows{{"team", "goal", "met"}};
  for (std::size_t index = 0; index < scenario.goals.size(); ++index) {
    const GoalSpec& goal = scenario.goals[index];
    const double share = summary.rate(summary.goals_met[index]);
    rows.push_back({goal.team, goal.name + (goal.optional ? " (optional)" : ""),
                    told == Told::how_often ? percent(share) : (share > 0 ? "yes" : "no")});
  }
  return rows.size() > 1 ? "\n" + in_columns(rows) : "";
}

}  // namespace sim
