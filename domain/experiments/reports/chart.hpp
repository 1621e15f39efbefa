#pragma once

#include <string>
#include <string_view>
#include <vector>

// Pieces of a page that needs no script and no network. Every text given here is escaped.

namespace sim {

std::string escaped(std::string_view text);
/// With no more digits than are needed, up to `decimals`.
std::string rounded(double value, int decimals = 1);
std::string_view colour_of(std::size_t series);
/// `body` is HTML.
std::string whole_page(std::string_view title, std::string_view body);
/// The first row is its head.
std::string table_of(const std::vector<std::vector<std::string>>& rows);
std::string legend_of(const std::vector<std::string>& names);

struct Chart {
  struct Point {
    double x = 0;
    double y = 0;
    double low = 0;  ///< of its interval, if `high` is above it
    double high = 0;
    std::string label;
  };
  struct Series {
    std::string name;
    std::vector<Point> points;
  };

  std::string x_title;
  std::string y_title;
  std::vector<Series> series;
  std::vector<std::string> x_names;  ///< if x counts categories, from 0
  bool is_log_x = false;
  double y_top = 0;  ///< 0 to fit the points
};

/// An svg element, with its legend.
std::string svg_of(const Chart& chart);

/// One bar for each label, made of a part for each name. `values` is by label and then by name.
std::string bars_of(const std::vector<std::string>& labels, const std::vector<std::string>& names,
                    const std::vector<std::vector<double>>& values);

}  // namespace sim
