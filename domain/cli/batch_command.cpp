#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>

#include "domain/cli/batch_results.hpp"
#include "domain/cli/command.hpp"
#include "domain/cli/output_file.hpp"
#include "domain/cli/plugin_input.hpp"
#include "domain/cli/progress_bar.hpp"
#include "domain/experiments/csv.hpp"
#include "domain/experiments/reports/batch_page.hpp"
#include "domain/experiments/resume.hpp"
#include "domain/experiments/runner.hpp"
#include "domain/scenario/reading/writer.hpp"

namespace sim {
namespace {

namespace fs = std::filesystem;

class Batch {
 public:
  Batch(const Arguments& arguments, const Console& console)
      : arguments_(arguments),
        console_(console),
        target_(share_from(arguments, "target-error")),
        runs_(runs_wanted()),
        runner_([this] { return load(); }, jobs_from(arguments)) {}

  void run() {
    if (!runner_.leads()) return;
    for (const Variant& variant : experiment().variants)
      summaries_.emplace_back(variant.scenario());
    const std::optional<fs::path> out = output_path(arguments_, "out", files_);
    const std::optional<fs::path> report = output_path(arguments_, "report", files_);
    if (out && report && (is_same_file(*out, *report) || is_same_file(record_of(*out), *report)))
      throw InputError({"--report " + report->string()},
                       "the results are written to this file; expected another");
    if (out) check_out(*out);
    std::optional<FileLock> lock;
    if (out && arguments_.has("resume")) lock.emplace(*out);
    const Resumption start = lock && fs::is_regular_file(*out) ? resume(*out) : Resumption{};
    if (report) OutputFile::check_writable(*report);

    std::optional<OutputFile> csv;
    if (out && !lock) lock.emplace(*out);
    if (out) open(*out, start, csv);
    run_rest(csv);
    if (report) write_report(*report);
    print();
  }

 private:
  [[nodiscard]] const Experiment& experiment() const { return runner_.experiment(); }
  [[nodiscard]] std::uint64_t all_jobs() const { return runs_ * summaries_.size(); }
  static fs::path record_of(const fs::path& out) { return out.string() + ".json"; }

  [[nodiscard]] std::uint64_t runs_wanted() const {
    const std::optional<std::uint64_t> runs = arguments_.whole_number("runs", 1, max_runs);
    if (!runs && !target_)
      throw InputError({"batch"}, "expected --runs N, such as --runs 500, or --target-error");
    if (arguments_.has("resume") && !arguments_.has("out"))
      throw InputError({"--resume"}, "expected --out FILE with it");
    if (arguments_.has("resume") && arguments_.has("force"))
      throw InputError({"--resume"}, "expected no --force with it, which would start again");
    // By then even a rate of a half is that tight.
    return runs ? *runs
                : static_cast<std::uint64_t>(
                      std::clamp<double>(std::ceil(1 / (*target_ * *target_)), 30, max_runs));
  }

  Experiment load() {
    Experiment made = experiment_from(arguments_, console_, sweep_from(arguments_),
                                      first_seed_from(arguments_, runs_), files_);
    for (const Variant& variant : made.variants) {
      if (csv_header(variant) != csv_header(made.variants[0]))
        throw InputError({"--sweep"},
                         label_of(variant) +
                             " has other teams or behaviours; expected the same in every variant");
    }
    return made;
  }

  void take(std::uint64_t job, const RunResult& result) {
    summaries_[job % summaries_.size()].add(result, experiment().seed_of(job));
    jobs_done_ = job + 1;
    is_tight_ = target_ && jobs_done_ % summaries_.size() == 0 &&
                std::ranges::all_of(summaries_, [&](const BatchSummary& summary) {
                  return summary.is_tight(*target_);
                });
  }

  void check_out(const fs::path& out) const {
    check_is_no_input(record_of(out), "out", files_);
    if (arguments_.has("force")) return;
    std::error_code ignored;
    const Origin flag{"--out " + out.string()};
    if (fs::is_regular_file(out, ignored) && !arguments_.has("resume")) {
      throw InputError(flag,
                       "the file exists; give --resume to go on with it, --force to replace it, or "
                       "another name");
    }
    // A batch that was killed early may have left its record empty.
    std::string record;
    if (std::getline(std::ifstream{record_of(out)}, record, ':') && record != "{\"format\"") {
      throw InputError(flag, "its settings go in " + record_of(out).string() +
                                 ", which exists; give --force to replace that, or another name");
    }
  }

  Resumption resume(const fs::path& out) {
    return read_rows(
        out, experiment(), all_jobs(), [&](std::uint64_t job, const RunResult& result) {
          if (is_tight_)
            throw InputError(
                {out.string()},
                "it was made with other settings: it has more runs than --target-error needs");
          take(job, result);
        });
  }

  [[nodiscard]] std::string own_command() const {
    Names more{"--seed", std::to_string(experiment().first_seed)};
    for (const char* flag : {"sweep", "runs", "target-error"}) {
      for (const std::string& value : arguments_.all(flag))
        more.insert(more.end(), {std::string("--") + flag, value});
    }
    return command_line("batch", arguments_, more);
  }

  /// Beside the rows goes all that it takes to make them again.
  void open(const fs::path& out, const Resumption& start, std::optional<OutputFile>& csv) const {
    csv.emplace(out, start.bytes);
    if (start.bytes == 0) csv->write(csv_header(experiment().variants[0]));
    if (!fs::is_regular_file(out)) return;
    boost::json::object record = provenance(arguments_, experiment());
    record["command"] = own_command();
    record["toml"] = to_toml(experiment().variants[0].scenario());
    OutputFile{record_of(out)}.write(serialize(record) + "\n");
  }

  void run_rest(std::optional<OutputFile>& csv) {
    ProgressBar progress(console_, all_jobs() - jobs_done_);
    runner_.run(
        jobs_done_, all_jobs(),
        [&](std::uint64_t job, const RunResult& result) {
          if (csv) csv->write(csv_row(experiment(), job, result));
          take(job, result);
          progress.advance();
        },
        [&] { return is_tight_; });
    if (csv) csv->close();
  }

  void write_report(const fs::path& path) const {
    const auto replay = [&](const Variant& variant, std::uint64_t seed) {
      Names more;
      for (const auto& [key, value] : variant.settings)
        more.insert(more.end(), {"--set", key + "=" + value});
      more.insert(more.end(),
                  {"--seed", std::to_string(seed), "--replay",
                   "run-" + std::to_string(&variant - experiment().variants.data() + 1) + "-" +
                       std::to_string(seed) + ".html"});
      return command_line("run", arguments_, more);
    };
    const std::string page =
        batch_page({experiment(), summaries_, own_command(), replay, runner_.threads()});
    OutputFile{path}.write(page);
  }

  void print() const {
    if (target_ && !is_tight_)
      console_.err << "The intervals are not yet within --target-error; raise --runs.\n";
    if (!arguments_.has("json")) {
      console_.out << batch_text(experiment(), summaries_);
      return;
    }
    boost::json::object all = batch_json(arguments_, experiment(), summaries_);
    if (target_) all["target_met"] = is_tight_;
    console_.out << serialize(all) << "\n";
  }

  const Arguments& arguments_;
  const Console& console_;
  std::optional<double> target_;
  std::uint64_t runs_;
  std::vector<fs::path> files_;
  Runner runner_;
  std::vector<BatchSummary> summaries_;
  std::uint64_t jobs_done_ = 0;
  bool is_tight_ = false;
};

}  // namespace

Command batch_command() {
  return {"batch",
          "[SCENARIO]",
          "Run many seeds and give the win rates",
          {{"runs", "N", "seeds to run, for each variant; with --target-error, the most"},
           {"target-error", "E", "stop once every interval is within E either way, such as 0.02"},
           {"seed", "N", "the first seed; run i, from 0, has seed N+i (default 1)"},
           set_flag(),
           {"sweep", "KEY=A,B", "run each of these values; repeat it for a grid", true},
           plugin_flag(),
           jobs_flag(),
           {"out", "FILE", "write a CSV row for each run, and the settings to FILE.json"},
           {"resume", "", "go on with the --out file of an interrupted batch"},
           {"force", "", "replace the --out file if it exists"},
           {"report", "FILE", "write a page with plots"},
           json_flag()},
          "ambush --runs 500 --sweep raiders.capacity=2,4,8 --report ambush.html",
          [](const Arguments& arguments, const Console& console) {
            Batch{arguments, console}.run();
          }};
}

}  // namespace sim
