#include "domain/experiments/csv.hpp"

#include "domain/experiments/result_text.hpp"
#include "domain/features/features.hpp"
#include "domain/formats/text.hpp"

namespace sim {
namespace {

constexpr std::array team_columns{
    std::pair{".alive", &TeamResult::alive}, std::pair{".dead", &TeamResult::dead},
    std::pair{".fled", &TeamResult::fled}, std::pair{".score", &TeamResult::score}};

/// Gives a line's fields one by one, as they are written.
class Fields {
 public:
  explicit Fields(std::string_view line) : rest_(line) {}

  std::string_view next() {
    std::size_t size = 0;
    for (bool is_quoted = false; size < rest_.size() && (is_quoted || rest_[size] != ','); ++size)
      is_quoted ^= rest_[size] == '"';
    const std::string_view field = rest_.substr(0, size);
    rest_.remove_prefix(std::min(size + 1, rest_.size()));
    return field;
  }
  template <class Number>
  void read(Number& number, int base = 10) {
    const std::string_view field = next();
    std::from_chars(field.data(), field.data() + field.size(), number, base);
  }

 private:
  std::string_view rest_;
};

}  // namespace

std::string csv_text(std::string_view text) {
  std::string field = text.find_first_of("=+-@\t\r") == 0 ? "'" : "";
  for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
  // Some locales' spreadsheets split at semicolons.
  return text.find_first_of(",;\"\t\r\n") == std::string_view::npos ? field : '"' + field + '"';
}

std::string csv_header(const Variant& variant) {
  std::string line = "seed,end,winner,ticks,hash,codelets";
  for (const TeamSpec& team : variant.scenario().teams) {
    for (const auto& [column, field] : team_columns) line += "," + csv_text(team.name + column);
    for (const cr::Concept& counted : counted_in(variant.scenario().parts))
      line += "," + csv_text(team.name + "." + std::string(counted.text));
  }
  for (const cr::stock::Behaviour& behaviour : variant.scenario().behaviours) {
    for (const auto& [name, stage] : behaviour_stages)
      line += "," + csv_text("behaviour." + behaviour.name + "." + name);
  }
  for (const GoalSpec& goal : variant.scenario().goals)
    line += "," + csv_text(goal.team + ".goal." + goal.name);
  for (const TeamSpec& team : variant.scenario().teams) {
    for (const SquadSpec& squad :
         variant.has_balance ? team.squads : std::span<const SquadSpec>{}) {
      for (const auto& [column, field] : ledger_columns)
        line += "," + csv_text(team.name + "." + squad.name + "." + column);
    }
  }
  for (const auto& [key, value] : variant.settings) line += "," + csv_text(key);
  return line + ",scenario,version,digest,format\n";
}

std::string csv_row(const Experiment& experiment, std::uint64_t job, const RunResult& result) {
  std::string line = std::to_string(experiment.seed_of(job)) + "," + enum_name(result.end) + "," +
                     csv_text(result.winner.value_or("")) + "," + std::to_string(result.ticks) +
                     "," + hash_text(result.hash) + "," + std::to_string(result.codelets);
  for (const TeamResult& team : result.teams) {
    for (const auto& [column, field] : team_columns) line += "," + std::to_string(team.*field);
    for (const int count : team.counts) line += "," + std::to_string(count);
  }
  for (const BehaviourCounts& counts : result.behaviours) {
    for (const auto& [name, stage] : behaviour_stages) line += "," + std::to_string(counts.*stage);
  }
  const Variant& variant = experiment.variant_of(job);
  for (const std::uint8_t is_met : result.goals) line += "," + std::to_string(is_met);
  for (const Ledger& ledger : variant.has_balance ? result.ledgers : std::span<const Ledger>{}) {
    for (const auto& [column, field] : ledger_columns) line += "," + std::to_string(ledger.*field);
  }
  for (const auto& [key, value] : variant.settings)
    line += "," + (parse_number<double>(value) ? value : csv_text(value));
  return line + "," + csv_text(variant.scenario().name) + "," + std::string(version()) + "," +
         hash_text(experiment.fingerprint) + "," + std::to_string(result_format) + "\n";
}

std::optional<RunResult> parse_csv_row(const Experiment& experiment, std::uint64_t job,
                                       std::string_view line) {
  const Scenario& scenario = experiment.variant_of(job).scenario();
  RunResult result;
  Fields fields{line};
  fields.next();
  const std::string_view end = fields.next();
  for (const End known : enum_values<End>())
    result.end = end == enum_name(known) ? known : result.end;
  const std::string_view winner = fields.next();
  fields.read(result.ticks);
  fields.read(result.hash, 16);
  fields.read(result.codelets);
  for (const TeamSpec& team : scenario.teams) {
    if (winner == csv_text(team.name)) result.winner = team.name;
    TeamResult& counts = result.teams.emplace_back(TeamResult{team.name});
    for (const auto& [column, field] : team_columns) fields.read(counts.*field);
    counts.counts.resize(counted_in(scenario.parts).size());
    for (int& count : counts.counts) fields.read(count);
  }
  result.behaviours.resize(scenario.behaviours.size());
  for (BehaviourCounts& counts : result.behaviours) {
    for (const auto& [name, stage] : behaviour_stages) fields.read(counts.*stage);
  }
  result.goals.resize(scenario.goals.size());
  for (std::uint8_t& is_met : result.goals) fields.read(is_met);
  for (const TeamSpec& team : scenario.teams) {
    if (experiment.variant_of(job).has_balance)
      result.ledgers.resize(result.ledgers.size() + team.squads.size());
  }
  for (Ledger& ledger : result.ledgers) {
    for (const auto& [column, field] : ledger_columns) fields.read(ledger.*field);
  }
  return csv_row(experiment, job, result) == line ? std::optional{result} : std::nullopt;
}

}  // namespace sim
