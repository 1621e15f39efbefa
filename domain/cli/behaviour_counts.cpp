#include "domain/cli/behaviour_counts.hpp"

#include <boost/json/value.hpp>

#include "domain/cli/columns.hpp"

namespace sim {
namespace {

const char* diagnosis(const BehaviourCounts& counts) {
  if (counts.noticed == 0) return "DEAD: its conditions never hold";
  if (counts.proposed == 0) return "DEAD: its strength is 0";
  if (counts.won == 0) return "DEAD: it is always beaten";
  return counts.completed == 0 ? "never finished" : "";
}

}  // namespace

boost::json::object behaviours_json(const Scenario& scenario,
                                    const std::vector<BehaviourCounts>& counts) {
  boost::json::object all;
  for (std::size_t index = 0; index < counts.size(); ++index) {
    boost::json::object& one = all[scenario.behaviours[index].name].emplace_object();
    for (const auto& [name, stage] : behaviour_stages) one[name] = counts[index].*stage;
  }
  return all;
}

std::string behaviours_text(const Scenario& scenario, const std::vector<BehaviourCounts>& counts) {
  if (counts.empty()) return "";
  Rows rows{{"behaviour"}};
  for (const auto& [name, stage] : behaviour_stages) rows[0].emplace_back(name);
  for (std::size_t index = 0; index < counts.size(); ++index) {
    std::vector<std::string> row{scenario.behaviours[index].name};
    for (const auto& [name, stage] : behaviour_stages)
      row.push_back(std::to_string(counts[index].*stage));
    if (const std::string note = diagnosis(counts[index]); !note.empty()) row.push_back(note);
    rows.push_back(row);
  }
  return "\n" + in_columns(rows);
}

}  // namespace sim
