#pragma once

#include <string>
#include <vector>

/// A share, from 0 to 1, at evenly spaced settings.
struct Plot {
  struct Point {
    std::string label;
    double share;
  };

  std::string title;
  std::string axis;
  std::vector<Point> points;
  bool joined = true;  ///< a line, or else bars
};

/// The texts are written as they are, so they must hold no markup.
std::string as_svg(const Plot& plot);
