#pragma once

#include "domain/formats/map.hpp"
#include "domain/formats/tiled/document.hpp"

namespace sim::tiled {

struct Outline {
  [[nodiscard]] Xy low() const;
  [[nodiscard]] Xy high() const;

  std::vector<Xy> points;  ///< at least one
  bool is_closed = true;
};

/// In the pixels of its layer, or of its tile.
Outline outline_of(const Object& object);
/// A collision shape of the tile that an object shows, flipped, stretched and turned with it. The
/// tile must have a size.
Outline outline_of(const Object& shape, const Object& object);

/// Fills the cells that shapes cover, with a limit on the work that a file can ask for.
class Painter {
 public:
  Painter(Map& map, std::string source) : map_(map), source_(std::move(source)) {}

  /// `outline` is in cells. A sliver at a cell's edge does not count, unless the whole shape is
  /// that thin, as a fence is.
  void paint(const Outline& outline, Cell with);
  /// The same for an upright rectangle, at far less cost.
  void paint_box(const Outline& box, Cell with);
  void paint(int x, int y, Cell with);

 private:
  void fill(const Outline& outline, Cell with);
  void trace(Xy from, Xy to, double margin, Cell with);
  void spend(double steps);

  Map& map_;
  std::string source_;
  double steps_ = 0;
};

}  // namespace sim::tiled
