#include "bench/plot.hpp"

#include <cmath>
#include <sstream>

namespace {

constexpr double left = 48;
constexpr double right = 408;
constexpr double top = 44;
constexpr double bottom = 194;
constexpr const char* ink = "#2a6fb0";

void add_text(std::ostream& svg, double x, double y, const std::string& text,
              const char* style = "") {
  svg << "<text x='" << x << "' y='" << y << "' " << style << ">" << text << "</text>\n";
}

std::string percent(double share) { return std::to_string(std::lround(100 * share)) + "%"; }
double height_of(double share) { return bottom - share * (bottom - top); }

}  // namespace

std::string as_svg(const Plot& plot) {
  std::ostringstream svg;
  svg << "<svg xmlns='http://www.w3.org/2000/svg' width='420' height='240' "
         "font-family='sans-serif' "
         "font-size='11' text-anchor='middle' fill='#333'>\n<rect width='420' height='240' "
         "fill='#fff'/>\n";
  add_text(svg, 210, 18, plot.title, "font-size='13' font-weight='bold'");
  add_text(svg, (left + right) / 2, 230, plot.axis);
  for (const double share : {0.0, 0.5, 1.0}) {
    svg << "<path d='M" << left << " " << height_of(share) << "H" << right << "' stroke='#ddd'/>\n";
    add_text(svg, left - 6, height_of(share) + 4, percent(share), "text-anchor='end'");
  }
  const double step = (right - left) / static_cast<double>(plot.points.size());
  std::ostringstream line;
  double x = left + step / 2;
  for (const auto& [label, share] : plot.points) {
    const double y = height_of(share);
    add_text(svg, x, bottom + 16, label);
    if (plot.joined) {
      line << x << "," << y << " ";
      svg << "<circle cx='" << x << "' cy='" << y << "' r='3' fill='" << ink << "'/>\n";
    } else {
      svg << "<path d='M" << x << " " << bottom << "V" << y << "' stroke-width='" << step / 2
          << "' stroke='" << ink << "'/>\n";
      add_text(svg, x, y - 5, percent(share));
    }
    x += step;
  }
  svg << "<polyline points='" << line.str() << "' fill='none' stroke-width='2' stroke='" << ink
      << "'/>\n</svg>\n";
  return svg.str();
}
