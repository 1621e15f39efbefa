#include "domain/experiments/search.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <utility>

#include "domain/experiments/statistics.hpp"
#include "domain/formats/text.hpp"

namespace sim {
namespace {

constexpr int points_scanned = 5;
constexpr std::uint64_t runs_of_a_glance = 30;
constexpr std::uint64_t runs_of_a_step = 50;
/// A side is taken once the target is outside an interval this sure.
constexpr double sure = 0.97;
/// Of the budget, for one setting that seems to be on target.
constexpr double share_for_one = 0.4;

double standard_error(const Trial& trial) {
  return wilson_interval(trial.wins, trial.runs).half_width() / 2;
}

/// A bisection that gives each point only the runs that it takes to tell its side of the target.
class Search {
 public:
  Search(double target, std::vector<Range> ranges, std::uint64_t budget,
         const CountWins& count_wins)
      : target_(target), ranges_(std::move(ranges)), budget_(budget), count_wins_(count_wins) {}

  SearchResult run() {
    if (ranges_.size() > 1) turn_ranges_one_way();

    if (!narrow()) {
      // A longer look at the nearest may show it to be across the target after all.
      is_above(best());
      narrow();
    }

    // What is left goes to whichever now seems best, until one has had its fill.
    while (run_more(best())) {
    }
    const auto above =
        std::ranges::count_if(trials_, [&](const Trial& trial) { return trial.rate() > target_; });
    return {best().settings,
            above > 0 && above < std::ssize(trials_),
            {trials_.begin(), trials_.end()},
            runs_};
  }

 private:
  template <class ShareOf>
  Trial& trial_at(ShareOf share_of) {
    Settings settings;
    for (const Range& range : ranges_)
      settings.emplace_back(range.key, range.value_at(share_of(range)));
    const auto known = std::ranges::find(trials_, settings, &Trial::settings);
    if (known != trials_.end()) return *known;
    Trial& trial = trials_.emplace_back(Trial{std::move(settings)});
    add_runs(trial, runs_of_a_glance);
    return trial;
  }
  Trial& along(double share) {
    return trial_at([&](const Range&) { return share; });
  }

  void add_runs(Trial& trial, std::uint64_t more) {
    trial.wins += count_wins_(trial.settings, trial.runs, trial.runs + more);
    trial.runs += more;
    runs_ += more;
  }
  [[nodiscard]] bool can_afford(std::uint64_t runs) const { return runs_ + runs <= budget_; }
  bool run_more(Trial& trial) {
    const bool may = can_afford(runs_of_a_step) &&
                     static_cast<double>(trial.runs) < share_for_one * static_cast<double>(budget_);
    if (may) add_runs(trial, runs_of_a_step);
    return may;
  }

  void turn_ranges_one_way() {
    for (Range& range : ranges_) {
      const auto rate_at = [&](double end) {
        return trial_at([&](const Range& one) { return &one == &range ? end : 0.5; }).rate();
      };
      if (const double at_low = rate_at(0); at_low > rate_at(1)) std::swap(range.low, range.high);
    }
  }

  /// How far it may be from the target, were it a little unlucky.
  [[nodiscard]] double miss_of(const Trial& trial) const {
    return std::abs(trial.rate() - target_) + standard_error(trial);
  }
  Trial& best() {
    return *std::ranges::min_element(trials_, {},
                                     [&](const Trial& trial) { return miss_of(trial); });
  }

  [[nodiscard]] bool is_clear_of_target(const Trial& trial) const {
    const Interval interval = wilson_interval(trial.wins, trial.runs, sure);
    return target_ < interval.low || target_ > interval.high;
  }
  bool is_above(Trial& trial) {
    constexpr double as_good_as_there = 0.02;
    constexpr std::uint64_t runs_of_a_fair_look = 200;
    while (!is_clear_of_target(trial) &&
           (trial.runs < runs_of_a_fair_look ||
            std::abs(trial.rate() - target_) < 2 * as_good_as_there) &&
           run_more(trial)) {
    }
    return trial.rate() > target_;
  }

  /// Returns whether the target lay between two points.
  bool narrow() {
    constexpr double on_target = 0.015;
    constexpr double least_cut = 0.15;
    constexpr double step = 1.0 / (points_scanned - 1);
    // The steepest crossing is the least likely to be noise.
    double low = 0;
    double steepest = -1;
    for (int point = 0; point + 1 < points_scanned; ++point) {
      const double from = along(point * step).rate() - target_;
      const double to = along((point + 1) * step).rate() - target_;
      if (from * to > 0 || std::abs(to - from) <= steepest) continue;
      steepest = std::abs(to - from);
      low = point * step;
    }
    if (steepest < 0) return false;
    double high = low + step;
    const bool rises = along(high).rate() > along(low).rate();
    // A glance may have put an end on the wrong side.
    while (low > 0 && is_above(along(low)) == rises) high = std::exchange(low, low - step);
    while (high < 1 && is_above(along(high)) != rises) low = std::exchange(high, high + step);
    while (can_afford(runs_of_a_glance + runs_of_a_step)) {
      Trial& from = along(low);
      Trial& to = along(high);
      if (!is_clear_of_target(best()) && std::abs(best().rate() - target_) < on_target &&
          !run_more(best()))
        break;
      const double guess =
          from.rate() == to.rate() ? 0.5 : (target_ - from.rate()) / (to.rate() - from.rate());
      double share = std::lerp(low, high, std::clamp(guess, least_cut, 1 - least_cut));
      const auto is_an_end = [&] { return &along(share) == &from || &along(share) == &to; };
      if (is_an_end()) share = (low + high) / 2;
      if (is_an_end()) {
        is_above(from);
        is_above(to);
        break;
      }
      (is_above(along(share)) == rises ? high : low) = share;
    }
    return true;
  }

  double target_;
  std::vector<Range> ranges_;
  std::uint64_t budget_;
  const CountWins& count_wins_;
  std::deque<Trial> trials_;
  std::uint64_t runs_ = 0;
};

}  // namespace

std::string Range::value_at(double share) const {
  constexpr double steps = 300;
  const double value = std::lerp(low, high, share);
  // An end is given as it was typed.
  if (share == 0 || share == 1) return decimal(static_cast<float>(value));
  const int decimals =
      is_whole ? 0
               : std::max(0, static_cast<int>(std::ceil(std::log10(steps / std::abs(high - low)))));
  std::string text = with_decimals(value, decimals);
  if (decimals > 0) text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

std::uint64_t least_budget(std::size_t keys) {
  return runs_of_a_glance * (points_scanned + (keys > 1 ? 2 * keys : 0));
}

SearchResult search_for(double target, std::vector<Range> ranges, std::uint64_t budget,
                        const CountWins& count_wins) {
  return Search{target, std::move(ranges), budget, count_wins}.run();
}

}  // namespace sim
