#include "domain/formats/tiled/level.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "domain/formats/text.hpp"
#include "domain/formats/tiled/conventions.hpp"
#include "domain/formats/tiled/outline.hpp"
#include "domain/formats/value_types.hpp"

/// From a document's tiles and shapes to cells.
namespace sim {
namespace {

using namespace tiled;

class Builder {
 public:
  Builder(const Document& document, const Node* collision)
      : document_(document), conventions_(collision) {}

  Level build() {
    lay_out();
    // Walls come last, so that no ground is painted over one.
    for (const bool is_for_walls : {false, true}) {
      is_for_walls_ = is_for_walls;
      for (const Layer& layer : document_.layers) paint(layer);
    }
    for (const Layer& layer : document_.layers) take_stock(layer);
    for (const std::string& shape : document_.unknown_shapes)
      warn("the shape " + in_quotes(shape) + " is not known, and is taken for a rectangle");
    for (const std::string& sort : doubtful_classes_)
      warn("a collision shape of class " + in_quotes(sort) +
           " makes a wall; if it is a trigger, give it the property solid = false");
    conventions_.report(level_, document_.source);
    return std::move(level_);
  }

 private:
  /// What a tile or object does to the cells that it covers.
  struct Verdict {
    std::optional<Cell> whole;
    bool by_shapes = false;
  };

  [[nodiscard]] Xy in_cells(Xy pixels, const Layer& layer) const {
    return (pixels + layer.offset) / document_.cell -
           Xy{1.0 * level_.origin.x, 1.0 * level_.origin.y};
  }
  [[nodiscard]] Outline in_cells(Outline outline, const Layer& layer) const {
    for (Xy& point : outline.points) point = in_cells(point, layer);
    return outline;
  }
  static CellAt cell_at(Xy point) {
    return {static_cast<int>(std::clamp(std::floor(point.x), -1e9, 1e9)),
            static_cast<int>(std::clamp(std::floor(point.y), -1e9, 1e9))};
  }
  [[nodiscard]] CellAt cell_of_tile(int x, int y, const Layer& layer) const {
    return cell_at(in_cells(Xy{x + 0.5, y + 0.5} * document_.cell, layer));
  }

  /// An infinite map keeps the editor's coordinates, unless it has negative ones or starts far out.
  void lay_out() {
    CellAt low{INT32_MAX, INT32_MAX};
    CellAt high{INT32_MIN, INT32_MIN};
    const auto include = [&](CellAt cell) {
      low = {std::min(low.x, cell.x), std::min(low.y, cell.y)};
      high = {std::max(high.x, cell.x), std::max(high.y, cell.y)};
    };
    CellAt size{document_.width, document_.height};
    if (document_.is_infinite) {
      for (const Layer& layer : document_.layers) {
        for_each_tile(layer,
                      [&](int x, int y, std::uint32_t) { include(cell_of_tile(x, y, layer)); });
        for (const Object& object : layer.objects) {
          const Outline outline = in_cells(outline_of(object), layer);
          include(cell_at(outline.low()));
          include(cell_at(outline.high() - Xy{1e-6, 1e-6} * (outline.high() - outline.low())));
        }
      }
      if (low.x > high.x)
        throw InputError({document_.source}, "the map is infinite, and has nothing on it");
      const auto start = [](int from, int to) { return from < 0 || to >= max_map_side ? from : 0; };
      level_.origin = {start(low.x, high.x), start(low.y, high.y)};
      size = {high.x - level_.origin.x + 1, high.y - level_.origin.y + 1};
    }
    if (std::max(size.x, size.y) > max_map_side) {
      throw InputError({document_.source}, "what is drawn spans " + std::to_string(size.x) + " x " +
                                               std::to_string(size.y) +
                                               " cells; expected at most " +
                                               std::to_string(max_map_side) + " each way");
    }
    if (level_.origin != CellAt{}) {
      level_.notes.push_back(document_.source + ": cell [0, 0] is the editor's " +
                             cell().write(level_.origin));
    }
    level_.map = {size.x, size.y, std::vector<Cell>(static_cast<std::size_t>(size.x) * size.y)};
  }

  void warn(const std::string& text) {
    level_.notes.push_back(document_.source + ": warning: " + text);
  }

  std::optional<Cell> terrain_in(const Properties& properties) {
    const auto found = properties.find("ground");
    if (found == properties.end() || is_true(found->second) || is_false(found->second))
      return std::nullopt;
    const std::optional<std::size_t> cell = find_any_case(names_of(cell_traits), found->second);
    if (cell) return static_cast<Cell>(*cell);
    if (!std::exchange(has_warned_of_ground_, true))
      warn("ignoring an " + unknown("ground", found->second, names_of(cell_traits)));
    return std::nullopt;
  }

  /// Whatever names its ground is that, even if it is also marked for collision.
  Verdict verdict_on(const Tile* tile, const Object* object, const Layer& layer,
                     bool layer_blocks) {
    Properties properties = tile != nullptr ? tile->properties : Properties{};
    if (object != nullptr) {
      for (const auto& [name, value] : object->properties) properties[name] = value;
    }
    std::optional<Cell> ground = terrain_in(properties);
    if (!ground) ground = terrain_in(layer.properties);
    if (!is_for_walls_ || ground) return {is_for_walls_ ? std::nullopt : ground};
    bool blocks = conventions_.block(properties) || layer_blocks;
    blocks |=
        conventions_.block(object != nullptr ? object->sort : (tile != nullptr ? tile->sort : ""));
    if (blocks) return object == nullptr || is_solid(*object) ? Verdict{Cell::wall} : Verdict{};
    if (say_not_solid(properties)) return {};
    return {.by_shapes =
                tile != nullptr && !tile->shapes.empty() && conventions_.count("shapes", true)};
  }

  /// Of a shape that would otherwise make a wall.
  bool is_solid(const Object& shape) {
    if (say_not_solid(shape.properties)) return false;
    if (is_named_for_a_trigger(shape.sort)) doubtful_classes_.insert(shape.sort);
    return true;
  }

  void paint_shapes(const Object& object, const Layer& layer) {
    if (object.tile->size.x <= 0 || object.tile->size.y <= 0) return;
    for (const Object& shape : object.tile->shapes) {
      const auto [known, is_new] = solid_shapes_.try_emplace(&shape);
      if (is_new) known->second = shape.shape != Object::Shape::point && is_solid(shape);
      if (known->second) painter_.paint(in_cells(outline_of(shape, object), layer), Cell::wall);
    }
  }

  void paint(const Layer& layer) {
    if (layer.chunks.empty() && layer.objects.empty()) return;
    const bool blocks = is_for_walls_ && conventions_.block(layer);
    verdicts_.clear();
    for_each_tile(layer, [&](int x, int y, std::uint32_t gid) {
      const std::shared_ptr<const Tile> tile = tile_of(document_.tilesets, gid);
      auto [known, is_new] = verdicts_.try_emplace(tile.get());
      if (is_new) known->second = verdict_on(tile.get(), nullptr, layer, blocks);
      const CellAt cell = cell_of_tile(x, y, layer);
      const auto [whole, by_shapes] = known->second;
      const bool is_shifted = tile && (tile->offset.x != 0 || tile->offset.y != 0);
      if (whole && !is_shifted) painter_.paint(cell.x, cell.y, *whole);
      if (!tile || (!whole && !by_shapes)) return;
      Xy size = (gid & flipped_diagonally) != 0 ? Xy{tile->size.y, tile->size.x} : tile->size;
      if (tile->fits_grid) size = document_.cell;
      const Object drawn{.at = Xy{1.0 * x, y + 1.0} * document_.cell,
                         .size = size,
                         .anchor = {0, 1},
                         .gid = gid,
                         .tile = tile};
      if (by_shapes) paint_shapes(drawn, layer);
      if (whole && (is_shifted || size.x > document_.cell.x || size.y > document_.cell.y))
        painter_.paint_box(in_cells(outline_of(drawn), layer), *whole);
    });
    for (const Object& object : layer.objects) {
      if (object.shape == Object::Shape::text ||
          (object.points.empty() && object.size.x == 0 && object.size.y == 0))
        continue;
      const Verdict verdict = verdict_on(object.tile.get(), &object, layer, blocks);
      if (verdict.whole) painter_.paint(in_cells(outline_of(object), layer), *verdict.whole);
      if (verdict.by_shapes) paint_shapes(object, layer);
    }
  }

  void take_stock(const Layer& layer) {
    LayerCounts counts{
        .name = joined(layer.names, "/"), .kind = layer.kind, .objects = layer.objects.size()};
    for_each_tile(layer, [&](int, int, std::uint32_t gid) {
      ++counts.non_empty;
      counts.flipped += gid > tile_bits ? 1 : 0;
      counts.gid_sum += gid & tile_bits;
    });
    level_.layers.push_back(counts);
    for (const Object& object : layer.objects) {
      const Outline outline = in_cells(outline_of(object), layer);
      const Xy low = outline.low();
      const Xy span = outline.high() - low;
      const Xy inset{std::min(span.x / 2, 0.5), std::min(span.y / 2, 0.5)};
      Drawn drawn{"#" + std::to_string(object.id),
                  object.name,
                  object.sort,
                  cell_at(low + span / Xy{2, 2}),
                  cell_at(low + inset),
                  cell_at(low + span - inset * Xy{1.001, 1.001}),
                  static_cast<float>(std::max(span.x, span.y) / 2),
                  {},
                  object.tile ? object.tile->properties : Properties{},
                  {document_.source + ": object " + std::to_string(object.id)}};
      for (const auto& [name, value] : object.properties) drawn.properties[name] = value;
      for (std::size_t index = 0; index < object.points.size(); ++index)
        drawn.corners.push_back(cell_at(outline.points[index]));
      level_.objects.push_back(std::move(drawn));
    }
  }

  const Document& document_;
  Conventions conventions_;
  Level level_;
  Painter painter_{level_.map, document_.source};
  bool is_for_walls_ = false;
  bool has_warned_of_ground_ = false;
  std::set<std::string> doubtful_classes_;
  std::map<const Object*, bool> solid_shapes_;
  std::map<const Tile*, Verdict> verdicts_;  ///< in the layer being painted
};

}  // namespace

Level read_tiled_map(const std::filesystem::path& path, const Node* collision) {
  return Builder{read_document(path), collision}.build();
}

}  // namespace sim
