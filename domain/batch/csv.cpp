#include "domain/batch/csv.hpp"

#include "domain/batch/result_text.hpp"

namespace sim {

std::string csv_text(std::string_view text) {
  std::string field = text.find_first_of("=+-@\t\r") == 0 ? "'" : "";
  for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
  // Some locales' spreadsheets split at semicolons.
  return text.find_first_of(",;\"\t\r\n") == std::string_view::npos ? field : '"' + field + '"';
}

std::string csv_header(const Scenario& scenario) {
  std::string line = "seed,end,winner,ticks,hash,codelets";
  for (const TeamSpec& team : scenario.teams) {
    for (const char* column : {".alive", ".dead", ".fled"}) {
      line += "," + csv_text(team.name + column);
    }
  }
  return line + ",format\n";
}

std::string csv_row(std::uint64_t seed, const RunResult& result) {
  std::string line = std::to_string(seed) + "," + end_name(result.end) + "," +
                     csv_text(result.winner.value_or("")) + "," + std::to_string(result.ticks) +
                     "," + hash_text(result.hash) + "," + std::to_string(result.codelets);
  for (const TeamResult& team : result.teams) {
    for (const int count : {team.alive, team.dead, team.fled}) line += "," + std::to_string(count);
  }
  return line + "," + std::to_string(result_format) + "\n";
}

}  // namespace sim
