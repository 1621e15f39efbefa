#include "domain/experiments/reports/batch_page.hpp"

#include <cmath>
#include <set>
#include <sstream>

#include "domain/experiments/batch.hpp"
#include "domain/experiments/reports/chart.hpp"
#include "domain/experiments/reports/html.hpp"
#include "domain/experiments/result_text.hpp"
#include "domain/formats/spelling.hpp"
#include "domain/formats/text.hpp"
#include "domain/scenario/reading/writer.hpp"

namespace sim {
namespace {

constexpr std::size_t most_detailed = 48;
constexpr std::size_t most_series = 8;
constexpr std::uint64_t sampled_runs = 400;
constexpr std::uint64_t fewest_sampled = 20;
constexpr int widest_map = 160;
constexpr std::uint32_t length_bins = 24;

/// What a few runs of one variant showed.
struct Sample {
  std::vector<std::map<std::string, double>> attention;  ///< codelets by team and set
  std::vector<double> agent_ticks;
  std::vector<std::array<double, 2>> came_back;  ///< by team: after dying, and after fleeing
  std::map<std::array<int, 3>, double> deaths;   ///< by team, and x and y in blocks
};

int block_of(const Map& map) { return 1 + (std::max(map.width, map.height) - 1) / widest_map; }

std::string death_map(const Map& map, const Sample& sample) {
  const int block = block_of(map);
  const int width = (map.width + block - 1) / block;
  const int height = (map.height + block - 1) / block;
  std::ostringstream svg;
  svg << "<svg class='deaths' role='img' width='" << std::min(720, 480 * width / height + 1)
      << "' viewBox='0 0 " << width << " " << height
      << "'><title>Where agents died</title><rect width='100%' height='100%' fill='#f1efe6'/>";
  for (const auto& [is_brush, colour] : {std::pair{true, "#d3dfbd"}, {false, "#a9a69c"}}) {
    svg << "<path fill='" << colour << "' d='";
    for (int index = 0; index < width * height; ++index) {
      const Cell cell = map.at(index % width * block, index / width * block);
      if (is_brush ? cell == Cell::brush : !traits(cell).walkable)
        svg << "M" << index % width << " " << index / width << "h1v1h-1z";
    }
    svg << "'/>\n";
  }
  double most = 1;
  for (const auto& entry : sample.deaths) most = std::max(most, entry.second);
  for (const auto& [where, count] : sample.deaths) {
    svg << "<circle cx='" << where[1] + 0.5 << "' cy='" << where[2] + 0.5 << "' r='"
        << rounded(0.15 + 0.7 * std::sqrt(count / most), 2) << "' fill='" << colour_of(where[0])
        << "' opacity='.55'><title>" << count << "</title></circle>";
  }
  return svg.str() + "</svg>\n";
}

class Page {
 public:
  explicit Page(const BatchPageDef& def)
      : def_(def),
        variants_(def.experiment.variants),
        teams_(names_of(variants_[0].scenario().teams)),
        detailed_(std::min(variants_.size(), most_detailed)),
        sampled_(
            std::min(def.summaries[0].runs, std::max(fewest_sampled, sampled_runs / detailed_))) {}

  std::string write() {
    take_samples();
    const Scenario& scenario = variants_[0].scenario();
    html_ << "<p>" << escaped(scenario.description) << "</p><p class='note'>"
          << def_.summaries[0].runs << " runs" << (is_sweep() ? " of each variant" : "")
          << ", by coderack " << version() << ", digest " << hash_text(def_.experiment.fingerprint)
          << ".</p><pre>" << escaped(def_.command) << "</pre>\n";
    add_win_rates();
    add_casualties();
    add_attention();
    add_behaviours();
    html_ << "<h2>Duration, deaths and replays</h2>\n";
    for (std::size_t index = 0; index < detailed_; ++index) add_details(index);
    if (detailed_ < variants_.size())
      html_ << "<p class='note'>Only the first " << detailed_
            << " variants are shown in detail.</p>";
    html_ << "<h2>Scenario</h2><details><summary>As it was run"
          << (is_sweep() ? ", in the first variant" : "") << "</summary><pre>"
          << escaped(to_toml(scenario)) << "</pre></details>\n";
    return whole_page(scenario.name, html_.str());
  }

 private:
  [[nodiscard]] bool is_sweep() const { return !variants_[0].settings.empty(); }
  [[nodiscard]] std::string label(std::size_t index) const {
    return is_sweep() ? label_of(variants_[index]) : "all runs";
  }
  [[nodiscard]] std::string label(std::size_t index, std::size_t team) const {
    return teams_[team] + (is_sweep() ? ", " + label(index) : "");
  }

  void take_samples() {
    samples_.assign(detailed_, {std::vector<std::map<std::string, double>>(teams_.size()),
                                std::vector<double>(teams_.size()),
                                std::vector<std::array<double, 2>>(teams_.size())});
    run_batch(
        {0, sampled_ * detailed_, def_.threads},
        [&](std::uint64_t job) {
          return variants_[job % detailed_].simulation->run(
              {.seed = def_.experiment.first_seed + job / detailed_, .details = true});
        },
        [&](std::uint64_t job, const RunResult& result) {
          Sample& sample = samples_[job % detailed_];
          const int block = block_of(variants_[job % detailed_].scenario().map);
          for (std::size_t team = 0; team < teams_.size(); ++team) {
            const TeamDetails& details = result.details[team];
            sample.agent_ticks[team] += static_cast<double>(details.time.agent_ticks);
            sample.came_back[team][0] +=
                static_cast<double>(std::ssize(details.deaths) - result.teams[team].dead);
            sample.came_back[team][1] += details.flights - result.teams[team].fled;
            for (const auto& [set, codelets] : details.codelets)
              sample.attention[team][set] += static_cast<double>(codelets);
            for (const cr::Vec3 spot : details.deaths)
              ++sample.deaths[{static_cast<int>(team), static_cast<int>(spot.x) / block,
                               static_cast<int>(spot.y) / block}];
          }
        });
  }

  [[nodiscard]] Chart::Point win_rate(std::size_t index, std::size_t team, double x) const {
    const BatchSummary& summary = def_.summaries[index];
    const Interval interval = wilson_interval(summary.teams[team].wins, summary.runs);
    return {x, 100 * summary.rate(summary.teams[team].wins), 100 * interval.low,
            100 * interval.high};
  }

  /// Along the first key, with a line for each team, or for each setting of the other keys.
  void plot_win_rates(std::size_t first_team, std::size_t end_team) {
    Chart chart{.x_title = is_sweep() ? variants_[0].settings[0].first : "",
                .y_title = "win rate, %",
                .y_top = 100};
    for (const Variant& variant : variants_) {
      const std::string value = is_sweep() ? variant.settings[0].second : "all runs";
      if (chart.x_names.empty() || chart.x_names.back() != value) chart.x_names.push_back(value);
    }
    const std::size_t others = variants_.size() / chart.x_names.size();
    for (std::size_t team = first_team; team < end_team; ++team) {
      for (std::size_t other = 0; other < others && chart.series.size() < most_series; ++other) {
        Chart::Series& series = chart.series.emplace_back(Chart::Series{
            others == 1 ? teams_[team]
                        : label(other).substr(chart.x_title.size() + chart.x_names[0].size() + 2)});
        for (std::size_t step = 0; step < chart.x_names.size(); ++step)
          series.points.push_back(win_rate(step * others + other, team, static_cast<double>(step)));
      }
    }
    if (others > 1) chart.y_title = teams_[first_team] + " " + chart.y_title;
    html_ << svg_of(chart);
    if (others > most_series)
      html_ << "<p class='note'>The first " << most_series
            << " lines are drawn; the table has all.</p>";
  }

  void add_win_rates() {
    html_ << "<h2>Win rate</h2><p class='note'>With 95% intervals.</p>\n";
    if (variants_[0].settings.size() < 2) plot_win_rates(0, teams_.size());
    for (std::size_t team = 0; variants_[0].settings.size() >= 2 && team < teams_.size(); ++team)
      plot_win_rates(team, team + 1);
    std::vector<Names> rows{{"variant"}};
    rows[0].insert(rows[0].end(), teams_.begin(), teams_.end());
    rows[0].insert(rows[0].end(), {"timeout", "mean seconds"});
    for (std::size_t index = 0; index < variants_.size(); ++index) {
      const BatchSummary& summary = def_.summaries[index];
      Names& row = rows.emplace_back(Names{label(index)});
      for (std::size_t team = 0; team < teams_.size(); ++team) {
        const Chart::Point rate = win_rate(index, team, 0);
        row.push_back(rounded(rate.y) + "% (" + rounded(rate.low) + " to " + rounded(rate.high) +
                      ")");
      }
      row.insert(row.end(),
                 {rounded(100 * summary.rate(summary.timeouts)) + "%",
                  rounded(summary.rate(summary.ticks) / variants_[index].scenario().tick_rate)});
    }
    html_ << table_of(rows);
  }

  template <class Values>
  void add_bars(const Names& names, Values values_for) {
    Names labels;
    std::vector<std::vector<double>> values;
    for (std::size_t team = 0; team < teams_.size(); ++team) {
      for (std::size_t index = 0; index < detailed_; ++index) {
        labels.push_back(label(index, team));
        values.push_back(values_for(index, team));
      }
    }
    html_ << bars_of(labels, names, values);
  }

  void add_casualties() {
    html_ << "<h2>Casualties</h2><p class='note'>The mean in a run. Those who came back are "
             "counted each time, in the first "
          << sampled_ << " runs.</p>\n";
    add_bars({"dead", "fled"}, [&](std::size_t index, std::size_t team) {
      const BatchSummary& summary = def_.summaries[index];
      const auto [revived, returned] = samples_[index].came_back[team];
      const auto runs = static_cast<double>(sampled_);
      return std::vector{summary.rate(summary.teams[team].dead) + revived / runs,
                         summary.rate(summary.teams[team].fled) + returned / runs};
    });
  }

  void add_attention() {
    std::set<std::string> sets;
    for (const Sample& sample : samples_) {
      for (const auto& of_team : sample.attention) {
        for (const auto& [set, codelets] : of_team) sets.insert(set);
      }
    }
    html_ << "<h2>Attention</h2><p class='note'>Codelets per agent per tick, by set, in the "
             "first "
          << sampled_ << " runs.</p>\n";
    add_bars({sets.begin(), sets.end()}, [&](std::size_t index, std::size_t team) {
      std::vector<double> shares;
      shares.reserve(sets.size());
      for (const std::string& set : sets)
        shares.push_back(samples_[index].attention[team][set] /
                         std::max(1.0, samples_[index].agent_ticks[team]));
      return shares;
    });
  }

  void add_behaviours() {
    if (def_.summaries[0].behaviours.empty()) return;
    std::vector<Names> rows{{"behaviour", "variant"}};
    for (const auto& [name, stage] : behaviour_stages) rows[0].emplace_back(name);
    for (std::size_t place = 0; place < def_.summaries[0].behaviours.size(); ++place) {
      for (std::size_t index = 0; index < detailed_; ++index) {
        Names& row = rows.emplace_back(
            Names{variants_[index].scenario().behaviours[place].name, label(index)});
        for (const auto& [name, stage] : behaviour_stages)
          row.push_back(std::to_string(def_.summaries[index].behaviours[place].*stage));
      }
    }
    html_ << "<h2>Behaviours</h2>" << table_of(rows);
  }

  void plot_lengths(const BatchSummary& summary, int tick_rate) {
    const std::uint32_t first = summary.shortest.ticks / summary.ticks_per_bin;
    const std::uint32_t merged =
        1 + (summary.longest.ticks / summary.ticks_per_bin - first) / length_bins;
    Chart chart{.x_title = "seconds", .y_title = "runs"};
    Names outcomes = teams_;
    outcomes.emplace_back();
    for (const std::string& winner : outcomes) {
      Chart::Series& series =
          chart.series.emplace_back(Chart::Series{winner.empty() ? "no winner" : winner + " win"});
      if (!summary.lengths.contains(winner)) continue;
      for (std::uint32_t bin = 0; bin < length_bins; ++bin)
        series.points.push_back(
            {(first + (bin + 0.5) * merged) * summary.ticks_per_bin / tick_rate});
      for (const auto& [bin, entry] : summary.lengths.at(winner))
        series.points[(bin - first) / merged].y += static_cast<double>(entry.runs);
    }
    html_ << svg_of(chart);
  }

  void add_details(std::size_t index) {
    const Variant& variant = variants_[index];
    const BatchSummary& summary = def_.summaries[index];
    const int tick_rate = variant.scenario().tick_rate;
    html_ << "<details" << (index == 0 ? " open" : "") << "><summary>" << escaped(label(index))
          << "</summary>\n";
    plot_lengths(summary, tick_rate);
    html_ << "<p class='note'>Where agents died, in the first " << sampled_ << " runs.</p>"
          << legend_of(teams_) << death_map(variant.scenario().map, samples_[index]);
    for (const auto& [what, run] : {std::pair{"A typical run", summary.typical()},
                                    {"The shortest", summary.shortest},
                                    {"The longest", summary.longest}}) {
      html_ << "<p>" << what << ", " << rounded(1.0 * run.ticks / tick_rate)
            << " s:</p><pre class='replay' data-ticks='" << run.ticks << "'>"
            << escaped(def_.replay(variant, run.seed)) << "</pre>\n";
    }
    html_ << "</details>\n";
  }

  const BatchPageDef& def_;
  const std::vector<Variant>& variants_;
  Names teams_;
  std::size_t detailed_;
  std::uint64_t sampled_;
  std::vector<Sample> samples_;
  std::ostringstream html_;
};

}  // namespace

std::string batch_page(const BatchPageDef& def) { return Page{def}.write(); }

}  // namespace sim
