#include "domain/experiments/reports/chart.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "domain/experiments/reports/html.hpp"

namespace sim {
namespace {

constexpr double left = 56;
constexpr double right = 700;
constexpr double top = 40;
constexpr double bottom = 290;
constexpr int bar_width = 60;
constexpr std::size_t most_x_names = 13;

/// Round numbers that span a range.
std::vector<double> ticks_for(double low, double high) {
  const double rough = std::max(high - low, 1e-6) / 5;
  const double power = std::pow(10, std::floor(std::log10(rough)));
  const double step = power * (rough > 5 * power ? 10 : (rough > 2 * power ? 5 : 2));
  const double first = std::floor(low / step);
  std::vector<double> ticks{first * step};
  while (ticks.size() < 2 || (ticks.back() < high - step * 1e-6 && ticks.size() < 20))
    ticks.push_back((first + static_cast<double>(ticks.size())) * step);
  return ticks;
}

std::vector<double> log_ticks_for(double low, double high) {
  std::vector<double> ticks;
  for (int power = static_cast<int>(std::floor(std::log10(low)));
       ticks.size() < 2 || ticks.back() < high; ++power) {
    for (const double step : {1, 2, 5}) {
      const double tick = step * std::pow(10, power);
      if (tick <= low) ticks.clear();
      if (ticks.size() < 2 || ticks.back() < high) ticks.push_back(tick);
    }
  }
  return ticks;
}

class Plotter {
 public:
  explicit Plotter(const Chart& chart) : chart_(chart) {
    std::vector<double> xs;
    double highest = 1e-3;
    for (const Chart::Series& series : chart.series) {
      for (const Chart::Point& point : series.points) {
        xs.push_back(point.x);
        highest = std::max({highest, point.y, point.high});
      }
    }
    if (xs.empty()) xs.push_back(1);
    const auto [low, high] = std::ranges::minmax(xs);
    xs_ = chart.is_log_x ? log_ticks_for(low, high) : ticks_for(low, high);
    if (!chart.x_names.empty()) xs_ = {-0.5, static_cast<double>(chart.x_names.size()) - 0.5};
    ys_ = ticks_for(0, chart.y_top > 0 ? chart.y_top : highest);
  }

  std::string draw() {
    svg_ << "<svg xmlns='http://www.w3.org/2000/svg' width='720' height='335' viewBox='0 0 720 "
            "335' role='img' font-family='sans-serif' "
            "font-size='12' text-anchor='middle' fill='#333'><title>"
         << escaped(chart_.y_title + " by " + chart_.x_title)
         << "</title><rect width='720' height='335' fill='#fff'/>\n";
    draw_axes();
    for (std::size_t index = 0; index < chart_.series.size(); ++index) draw_series(index);
    return svg_.str() + "</svg>\n";
  }

 private:
  [[nodiscard]] double across(double x) const {
    const auto scaled = [&](double value) { return chart_.is_log_x ? std::log(value) : value; };
    return left + (right - left) * (scaled(x) - scaled(xs_.front())) /
                      (scaled(xs_.back()) - scaled(xs_.front()));
  }
  [[nodiscard]] double down(double y) const { return bottom - (bottom - top) * y / ys_.back(); }

  void text(double x, double y, std::string_view words, std::string_view more = "") {
    svg_ << "<text x='" << x << "' y='" << y << "' " << more << ">" << escaped(words)
         << "</text>\n";
  }

  void draw_axes() {
    for (const double y : ys_) {
      svg_ << "<path d='M" << left << " " << down(y) << "H" << right << "' stroke='#e2e2e2'/>";
      text(left - 8, down(y) + 4, rounded(y, 3), "text-anchor='end'");
    }
    for (std::size_t index = 0; index < chart_.x_names.size();
         index += 1 + chart_.x_names.size() / most_x_names)
      text(across(static_cast<double>(index)), bottom + 18, chart_.x_names[index]);
    for (const double x : chart_.x_names.empty() ? xs_ : std::vector<double>{})
      text(across(x), bottom + 18, rounded(x, 4));
    text((left + right) / 2, 329, chart_.x_title);
    text(-(top + bottom) / 2, 14, chart_.y_title, "transform='rotate(-90)'");
  }

  void draw_line(const Chart::Series& series, const std::string& colour) {
    svg_ << "<polyline fill='none' stroke-width='2' stroke='" << colour << "' points='";
    for (const Chart::Point& point : series.points)
      svg_ << across(point.x) << "," << down(point.y) << " ";
    svg_ << "'/>\n";
  }

  void draw_bars(const Chart::Series& series, const std::string& colour) {
    svg_ << "<path stroke-width='" << bar_width << "' stroke='" << colour << "' d='";
    for (const Chart::Point& point : series.points)
      svg_ << "M" << across(point.x) << " " << bottom << "V" << down(point.y);
    svg_ << "'/>\n";
  }

  void draw_series(std::size_t index) {
    const Chart::Series& series = chart_.series[index];
    const std::string colour{colour_of(index)};
    const double slot =
        (right - left) / std::max(4.0, std::ceil(static_cast<double>(chart_.series.size()) / 2));
    const auto per_row = static_cast<std::size_t>(std::lround((right - left) / slot));
    text(left + slot * static_cast<double>(index % per_row), index < per_row ? 14 : 29,
         "● " + series.name, "text-anchor='start' fill='" + colour + "'");
    chart_.has_bars ? draw_bars(series, colour) : draw_line(series, colour);
    for (const Chart::Point& point : series.points) {
      const double x = across(point.x);
      if (point.high > point.low) {
        svg_ << "<path class='interval' d='M" << x - 4 << " " << down(point.low) << "h8h-4V"
             << down(point.high) << "h-4h8' fill='none' stroke='" << colour << "'/>";
      }
      svg_ << "<circle cx='" << x << "' cy='" << down(point.y) << "' r='3' fill='" << colour
           << "'><title>" << escaped(series.name) << ": " << rounded(point.y)
           << "</title></circle>\n";
      if (!point.label.empty())
        text(x, down(std::max(point.y, point.high)) + (index % 2 == 0 ? -6 : 24), point.label,
             "fill='" + colour + "'");
    }
  }

  const Chart& chart_;
  std::vector<double> xs_;
  std::vector<double> ys_;
  std::ostringstream svg_;
};

}  // namespace

std::string svg_of(const Chart& chart) { return Plotter{chart}.draw(); }

}  // namespace sim
