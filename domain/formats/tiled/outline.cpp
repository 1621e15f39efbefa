#include "domain/formats/tiled/outline.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "domain/formats/input_error.hpp"

namespace sim::tiled {
namespace {

constexpr double most_steps = 3e8;
/// Of a cell's side: how far in an edge must come to count.
constexpr double sliver = 0.2;
constexpr double step_length = 0.1;

/// Rounded, so that right angles are exact and every platform's sine agrees.
Xy direction_of(double degrees) {
  const double radians = degrees * std::numbers::pi / 180;
  return Xy{std::round(std::cos(radians) * 1e9), std::round(std::sin(radians) * 1e9)} /
         Xy{1e9, 1e9};
}

/// From its own top left corner to its layer.
Xy placed(const Object& object, Xy point) {
  const Xy turn = direction_of(object.rotation);
  const Xy arm = point - object.anchor * object.size;
  return object.at + Xy{arm.x * turn.x - arm.y * turn.y, arm.x * turn.y + arm.y * turn.x};
}

/// Where a tile is drawn within its object.
struct Picture {
  Xy corner;
  Xy size;
};

Picture picture_of(const Object& object) {
  if (!object.tile || object.tile->size.x <= 0 || object.tile->size.y <= 0)
    return {{}, object.size};
  const Tile& tile = *object.tile;
  const Xy natural =
      (object.gid & flipped_diagonally) != 0 ? Xy{tile.size.y, tile.size.x} : tile.size;
  Xy scale = object.size / natural;
  if (tile.keeps_aspect) scale.x = scale.y = std::min(scale.x, scale.y);
  const Xy size = tile.keeps_aspect ? natural * scale : object.size;
  return {(object.size - size) / Xy{2, 2} + tile.offset * scale, size};
}

/// Straight sides, and a half circle at each end.
std::vector<Xy> capsule_of(Xy size) {
  const double radius = std::min(size.x, size.y) / 2;
  std::vector<Xy> points;
  for (int quarter = 0; quarter < 4; ++quarter) {
    const Xy centre{quarter == 0 || quarter == 3 ? size.x - radius : radius,
                    quarter < 2 ? size.y - radius : radius};
    for (int degrees = 0; degrees <= 90; degrees += 15)
      points.push_back(centre + direction_of(90 * quarter + degrees) * Xy{radius, radius});
  }
  return points;
}

/// Twice the area, and the length all round.
std::pair<double, double> measure(const Outline& outline) {
  double area = 0;
  double length = 0;
  Xy last = outline.points.back();
  for (const Xy point : outline.points) {
    area += last.x * point.y - point.x * last.y;
    const Xy side = point - std::exchange(last, point);
    length += std::sqrt(side.x * side.x + side.y * side.y);
  }
  return {std::abs(area), length};
}

}  // namespace

Xy Outline::low() const {
  return {std::ranges::min(points, {}, &Xy::x).x, std::ranges::min(points, {}, &Xy::y).y};
}
Xy Outline::high() const {
  return {std::ranges::max(points, {}, &Xy::x).x, std::ranges::max(points, {}, &Xy::y).y};
}

Outline outline_of(const Object& object) {
  using Shape = Object::Shape;
  Outline made{object.points, object.shape != Shape::polyline};
  const Xy size = object.size;
  if (object.shape == Shape::ellipse) {
    for (int degrees = 0; degrees < 360; degrees += 15)
      made.points.push_back(size * (direction_of(degrees) + Xy{1, 1}) / Xy{2, 2});
  }
  if (object.shape == Shape::capsule) made.points = capsule_of(size);
  if (made.points.empty()) {
    const auto [corner, span] = picture_of(object);
    made.points = {corner, corner + Xy{span.x, 0}, corner + span, corner + Xy{0, span.y}};
  }
  for (Xy& point : made.points) point = placed(object, point);
  return made;
}

Outline outline_of(const Object& shape, const Object& object) {
  const Picture picture = picture_of(object);
  Outline outline = outline_of(shape);
  for (Xy& point : outline.points) {
    Xy share = point / object.tile->size;
    if ((object.gid & flipped_diagonally) != 0) std::swap(share.x, share.y);
    if ((object.gid & flipped_across) != 0) share.x = 1 - share.x;
    if ((object.gid & flipped_over) != 0) share.y = 1 - share.y;
    point = placed(object, picture.corner + share * picture.size);
  }
  return outline;
}

void Painter::spend(double steps) {
  steps_ += steps;
  if (!(steps_ <= most_steps))
    throw InputError({source_}, "its shapes are too many or too large to draw");
}

void Painter::paint(int x, int y, Cell with) {
  if (map_.contains(x, y)) map_.cells[static_cast<std::size_t>(y) * map_.width + x] = with;
}

void Painter::paint_box(const Outline& box, Cell with) {
  const Xy low = box.low();
  const Xy high = box.high();
  if (!(high.x - low.x >= 1 - sliver && high.y - low.y >= 1 - sliver)) return paint(box, with);
  const auto range = [](double from, double to, int size) {
    return std::pair{static_cast<int>(std::clamp<double>(std::floor(from + sliver), 0, size)),
                     static_cast<int>(std::clamp<double>(std::ceil(to - sliver), 0, size))};
  };
  const auto [left, right] = range(low.x, high.x, map_.width);
  const auto [top, bottom] = range(low.y, high.y, map_.height);
  spend(1.0 * (right - left) * (bottom - top));
  for (int y = top; y < bottom; ++y) {
    for (int x = left; x < right; ++x) paint(x, y, with);
  }
}

/// The cells whose centres are inside.
void Painter::fill(const Outline& outline, Cell with) {
  const auto first_from = [](double edge, int size) {
    return static_cast<int>(std::clamp<double>(std::ceil(edge - 0.5), 0, size));
  };
  const int end = first_from(outline.high().y, map_.height);
  std::vector<double> crossings;
  for (int y = first_from(outline.low().y, map_.height); y < end; ++y) {
    crossings.clear();
    Xy last = outline.points.back();
    for (const Xy point : outline.points) {
      if ((last.y <= y + 0.5) != (point.y <= y + 0.5))
        crossings.push_back(last.x + (y + 0.5 - last.y) / (point.y - last.y) * (point.x - last.x));
      last = point;
    }
    std::ranges::sort(crossings);
    spend(static_cast<double>(outline.points.size()));
    for (std::size_t index = 0; index + 1 < crossings.size(); index += 2) {
      const int from = first_from(crossings[index], map_.width);
      const int to = first_from(crossings[index + 1], map_.width);
      spend(to - from);
      for (int x = from; x < to; ++x) paint(x, y, with);
    }
  }
}

void Painter::trace(Xy from, Xy to, double margin, Cell with) {
  const Xy way = to - from;
  const double steps =
      std::ceil(std::max({std::abs(way.x), std::abs(way.y), step_length}) / step_length);
  spend(steps);
  for (int step = 0; step < steps; ++step) {
    const double share = (step + 0.5) / steps;
    const Xy point = from + way * Xy{share, share};
    const Xy cell{std::floor(point.x), std::floor(point.y)};
    const Xy off_centre = point - cell - Xy{0.5, 0.5};
    if (std::max(std::abs(off_centre.x), std::abs(off_centre.y)) <= 0.5 - margin &&
        std::abs(cell.x) + std::abs(cell.y) < 1e6)
      paint(static_cast<int>(cell.x), static_cast<int>(cell.y), with);
  }
}

void Painter::paint(const Outline& outline, Cell with) {
  const auto [double_area, length] = measure(outline);
  const bool is_thin = !outline.is_closed || double_area <= 2 * sliver * length;
  if (outline.is_closed) fill(outline, with);
  // An edge that lies on a grid line belongs to the cell on the shape's own side.
  const Xy middle = (outline.low() + outline.high()) / Xy{2, 2};
  const auto inward = [&](Xy point) { return point + (middle - point) * Xy{1e-6, 1e-6}; };
  Xy last = outline.is_closed ? outline.points.back() : outline.points.front();
  for (const Xy point : outline.points)
    trace(inward(std::exchange(last, point)), inward(point), is_thin ? 0 : sliver, with);
}

}  // namespace sim::tiled
