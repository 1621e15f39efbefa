#include "domain/experiments/reports/chart.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <iomanip>
#include <numeric>
#include <sstream>

namespace sim {
namespace {

constexpr double left = 56;
constexpr double right = 700;
constexpr double top = 40;
constexpr double bottom = 290;

constexpr std::string_view style = R"(
body { font: 15px/1.5 system-ui, sans-serif; color: #222; max-width: 860px; margin: 2em auto; padding: 0 1em; overflow-wrap: anywhere }
h2 { margin-top: 1.8em; border-bottom: 1px solid #ddd }
svg { max-width: 100%; height: auto; display: block }
table { border-collapse: collapse; margin: .8em 0; font-variant-numeric: tabular-nums }
th, td { text-align: left; padding: .15em 1.2em .15em 0; border-bottom: 1px solid #eee }
pre { background: #f4f4f2; padding: .6em; white-space: pre-wrap; margin: .3em 0 }
summary { cursor: pointer; font-weight: 600; padding: .3em 0 }
td + td, th { overflow-wrap: normal }
.note { color: #666 }
.legend span { display: inline-block; margin-right: 1.5em }
.legend i { display: inline-block; width: .8em; height: .8em; margin-right: .3em }
.bars { width: 100% }
.bars td { border: 0 }
.bars td:nth-child(2) { width: 58% }
.bars i { float: left; height: 1.1em }
)";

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
         index += 1 + chart_.x_names.size() / 13)
      text(across(static_cast<double>(index)), bottom + 18, chart_.x_names[index]);
    for (const double x : chart_.x_names.empty() ? xs_ : std::vector<double>{})
      text(across(x), bottom + 18, rounded(x, 4));
    text((left + right) / 2, 329, chart_.x_title);
    text(-(top + bottom) / 2, 14, chart_.y_title, "transform='rotate(-90)'");
  }

  void draw_series(std::size_t index) {
    const Chart::Series& series = chart_.series[index];
    const std::string colour{colour_of(index)};
    const double slot =
        (right - left) / std::max(4.0, std::ceil(static_cast<double>(chart_.series.size()) / 2));
    const auto per_row = static_cast<std::size_t>(std::lround((right - left) / slot));
    text(left + slot * static_cast<double>(index % per_row), index < per_row ? 14 : 29,
         "● " + series.name, "text-anchor='start' fill='" + colour + "'");
    svg_ << "<polyline fill='none' stroke-width='2' stroke='" << colour << "' points='";
    for (const Chart::Point& point : series.points)
      svg_ << across(point.x) << "," << down(point.y) << " ";
    svg_ << "'/>\n";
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
        text(x, down(point.high) + (index % 2 == 0 ? -6 : 24), point.label,
             "fill='" + colour + "'");
    }
  }

  const Chart& chart_;
  std::vector<double> xs_;
  std::vector<double> ys_;
  std::ostringstream svg_;
};

}  // namespace

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char letter : text) {
    const bool is_markup = std::string_view{"&<>\"'"}.find(letter) != std::string_view::npos;
    safe += is_markup ? "&#" + std::to_string(letter) + ";" : std::string(1, letter);
  }
  return safe;
}

std::string rounded(double value, int decimals) {
  std::ostringstream out;
  out << std::fixed << std::setprecision(decimals) << value;
  std::string text = out.str();
  if (decimals > 0) text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

std::string_view colour_of(std::size_t series) {
  constexpr std::array colours{"#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9",
                               "#6a4c93", "#777777", "#8c564b", "#a0a000", "#003f5c", "#b5179e"};
  return colours[series % colours.size()];
}

std::string whole_page(std::string_view title, std::string_view body) {
  return "<!doctype html>\n<html lang='en'><meta charset='utf-8'><meta name='viewport' "
         "content='width=device-width'>"
         "<link rel='icon' href='data:,'><title>" +
         escaped(title) + "</title><style>" + std::string(style) + "</style>\n<h1>" +
         escaped(title) + "</h1>\n" + std::string(body) + "</html>\n";
}

std::string table_of(const std::vector<std::vector<std::string>>& rows) {
  std::string html = "<table>";
  for (const std::vector<std::string>& row : rows) {
    html += "<tr>";
    for (const std::string& cell : row)
      html += (&row == rows.data() ? "<th>" : "<td>") + escaped(cell);
    html += "\n";
  }
  return html + "</table>\n";
}

std::string legend_of(const std::vector<std::string>& names) {
  std::string html = "<p class='legend'>";
  for (std::size_t index = 0; index < names.size(); ++index)
    html += "<span><i style='background:" + std::string(colour_of(index)) + "'></i>" +
            escaped(names[index]) + "</span> ";
  return html + "</p>\n";
}

std::string svg_of(const Chart& chart) { return Plotter{chart}.draw(); }

std::string bars_of(const std::vector<std::string>& labels, const std::vector<std::string>& names,
                    const std::vector<std::vector<double>>& values) {
  const auto sum = [](const std::vector<double>& parts) {
    return std::accumulate(parts.begin(), parts.end(), 0.0);
  };
  double longest = 1e-9;
  for (const std::vector<double>& parts : values) longest = std::max(longest, sum(parts));
  std::ostringstream html;
  html << legend_of(names) << "<table class='bars'>";
  for (std::size_t row = 0; row < labels.size(); ++row) {
    html << "<tr><td>" << escaped(labels[row]) << "<td>";
    for (std::size_t part = 0; part < names.size(); ++part) {
      html << "<i style='width:" << rounded(99 * values[row][part] / longest)
           << "%;background:" << colour_of(part) << "' title='" << escaped(names[part]) << ": "
           << rounded(values[row][part], 2) << "'></i>";
    }
    html << "<td>" << rounded(sum(values[row]), 2) << "\n";
  }
  return html.str() + "</table>\n";
}

}  // namespace sim
