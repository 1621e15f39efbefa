#include "domain/experiments/reports/html.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <sstream>

#include "domain/formats/text.hpp"

#include "domain/run/team_colours.hpp"

namespace sim {
namespace {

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
  std::string text = with_decimals(value, decimals);
  if (decimals > 0) text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

std::string colour_of(std::size_t series) {
  std::ostringstream hex;
  hex << '#' << std::hex << team_colour(series);
  return hex.str();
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

std::string legend_of(const std::vector<std::string>& names, std::size_t first_colour) {
  std::string html = "<p class='legend'>";
  for (std::size_t index = 0; index < names.size(); ++index)
    html += "<span><i style='background:" + colour_of(first_colour + index) + "'></i>" +
            escaped(names[index]) + "</span> ";
  return html + "</p>\n";
}

std::string bars_of(const std::vector<std::string>& labels, const std::vector<std::string>& names,
                    const std::vector<std::vector<double>>& values) {
  const auto sum = [](const std::vector<double>& parts) {
    return std::accumulate(parts.begin(), parts.end(), 0.0);
  };
  double longest = 1e-9;
  for (const std::vector<double>& parts : values) longest = std::max(longest, sum(parts));
  // Parts should not look like the first teams.
  constexpr std::size_t first_colour = 3;
  std::ostringstream html;
  html << legend_of(names, first_colour) << "<table class='bars'>";
  for (std::size_t row = 0; row < labels.size(); ++row) {
    html << "<tr><td>" << escaped(labels[row]) << "<td>";
    for (std::size_t part = 0; part < names.size(); ++part) {
      html << "<i style='width:" << rounded(99 * values[row][part] / longest)
           << "%;background:" << colour_of(first_colour + part) << "' title='"
           << escaped(names[part]) << ": " << rounded(values[row][part], 2) << "'></i>";
    }
    html << "<td>" << rounded(sum(values[row]), 2) << "\n";
  }
  return html.str() + "</table>\n";
}

}  // namespace sim
