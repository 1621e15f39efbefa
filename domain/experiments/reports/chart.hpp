#pragma once

#include <string>
#include <vector>

namespace sim {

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
  double y_top = 0;       ///< 0 to fit the points
  bool has_bars = false;  ///< in place of the line, for one series
};

/// An svg element, with its legend. Every text is escaped.
std::string svg_of(const Chart& chart);

}  // namespace sim
