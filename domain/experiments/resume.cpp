#include "domain/experiments/resume.hpp"

#include <fstream>

#include "domain/experiments/csv.hpp"
#include "domain/experiments/result_text.hpp"
#include "domain/formats/input_error.hpp"
#include "domain/formats/text_file.hpp"

namespace sim {

Resumption read_rows(const std::filesystem::path& path, const Experiment& experiment,
                     std::uint64_t most_jobs, const TakeResult& take) {
  std::ifstream file = open_to_read(path);
  const auto refuse = [&](std::uint64_t line, const std::string& problem) {
    throw InputError({path.string() + ":" + std::to_string(line)},
                     problem +
                         ". Give the flags that made it, another --out, or --force in place of "
                         "--resume to start again");
  };
  const std::string header = csv_header(experiment.variants[0]);
  std::string first;
  read_line(file, first, header.size());
  if (!header.starts_with(first))
    refuse(1,
           "its columns are not this batch's, so it was made with other settings or saved by "
           "another program");
  if (first != header) return {};

  constexpr std::size_t room_for_names = std::size_t{1} << 20U;
  const std::size_t longest = 4 * header.size() + room_for_names;
  Resumption found{0, header.size()};
  std::string last;
  for (std::string line; read_line(file, line, longest) && !file.eof();) {
    const std::optional<RunResult> result = parse_csv_row(experiment, found.jobs, line);
    if (!result) {
      refuse(found.jobs + 2,
             found.jobs == 0 && line.find(hash_text(experiment.fingerprint)) == std::string::npos
                 ? "it was made with other settings: another scenario, --set, --sweep, --seed, "
                   "plug-in or version"
                 : "expected the row for " + experiment.name_of(found.jobs) +
                       ", as coderack wrote it");
    }
    if (found.jobs == most_jobs)
      refuse(found.jobs + 2,
             "it was made with other settings: it has more runs than --runs, so raise that");
    take(found.jobs++, *result);
    found.bytes += line.size();
    last = line;
  }
  if (file.bad()) throw InputError({path.string()}, "cannot read it");
  if (found.jobs > 0 && csv_row(experiment, found.jobs - 1, experiment.run(found.jobs - 1)) != last)
    refuse(found.jobs + 1, "this build of coderack gets another result for that run");
  return found;
}

}  // namespace sim
