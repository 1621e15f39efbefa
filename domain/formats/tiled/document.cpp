#include "domain/formats/tiled/document.hpp"

#include <boost/json/serialize.hpp>
#include <cmath>

#include "domain/formats/map.hpp"
#include "domain/formats/spelling.hpp"
#include "domain/formats/text.hpp"
#include "domain/formats/text_file.hpp"
#include "domain/formats/tiled/conventions.hpp"
#include "domain/formats/tiled/syntax.hpp"

namespace sim::tiled {
namespace {

namespace fs = std::filesystem;
namespace json = boost::json;

/// In all layers together: four of the largest map.
constexpr std::size_t most_tiles = std::size_t{4} * max_map_side * max_map_side;
/// A template or a group hands its properties on, so a small file can ask for far more than its
/// size.
constexpr std::size_t most_bytes = std::size_t{128} << 20U;
constexpr double farthest = 1e8;
constexpr int farthest_chunk = 1'000'000;

std::string text_of(const json::value& value) {
  if (value.is_double()) return decimal(static_cast<float>(value.get_double()));
  return value.is_string() ? valid_utf8(value.get_string()) : json::serialize(value);
}

/// One of a file's objects, and what messages call it.
struct Part {
  [[noreturn]] void fail(const std::string& problem) const { throw InputError({where}, problem); }

  [[nodiscard]] bool has(std::string_view key) const { return fields.contains(key); }
  [[nodiscard]] std::string text(std::string_view key) const {
    return has(key) ? text_of(fields.at(key)) : "";
  }
  [[nodiscard]] bool is_set(std::string_view key) const {
    return has(key) && text(key) != "0" && lower_case(text(key)) != "false";
  }

  [[nodiscard]] double number_in(const json::value& value, std::string_view key, double low,
                                 double high) const {
    const std::optional<double> found = value.is_number()
                                            ? value.to_number<double>()
                                            : parse_number<double>(trimmed(text_of(value)));
    if (!found || !(*found >= low && *found <= high)) {
      fail(std::string(key) + ": expected a number from " + std::to_string(std::llround(low)) +
           " to " + std::to_string(std::llround(high)) + ", got " + in_quotes(text_of(value)));
    }
    return *found;
  }
  [[nodiscard]] double number(std::string_view key, double if_absent = 0) const {
    return has(key) ? number_in(fields.at(key), key, -farthest, farthest) : if_absent;
  }
  [[nodiscard]] std::int64_t whole(std::string_view key, double low, double high) const {
    if (!has(key)) fail(in_quotes(key) + " is missing");
    return static_cast<std::int64_t>(number_in(fields.at(key), key, low, high));
  }
  [[nodiscard]] Xy pair(std::string_view x, std::string_view y, Xy if_absent = {}) const {
    return {number(x, if_absent.x), number(y, if_absent.y)};
  }

  [[nodiscard]] Part inner(const json::value& value, std::string_view key) const {
    if (!value.is_object())
      fail(std::string(key) + ": expected an object, got " + in_quotes(text_of(value)));
    return {value.get_object(), where};
  }
  [[nodiscard]] Part one(std::string_view key) const {
    static const json::object nothing;
    return has(key) ? inner(fields.at(key), key) : Part{nothing, where};
  }
  [[nodiscard]] std::vector<Part> all(std::string_view key) const {
    std::vector<Part> parts;
    if (!has(key)) return parts;
    if (!fields.at(key).is_array()) fail(std::string(key) + ": expected a list");
    for (const json::value& item : fields.at(key).get_array()) parts.push_back(inner(item, key));
    return parts;
  }
  [[nodiscard]] Part called(const std::string& name) const { return {fields, where + ": " + name}; }

  /// Tiled 1.9 alone writes `class` for objects and tiles.
  [[nodiscard]] std::string sort() const {
    return lower_case(text(has("class") ? "class" : "type"));
  }

  const json::object& fields;
  std::string where;
};

/// Of a property or of an item of a list. Nothing for a reference to no object.
std::optional<std::string> text_of_entry(const Part& entry) {
  if (entry.text("type") == "object")
    return entry.is_set("value") ? std::optional{"#" + entry.text("value")} : std::nullopt;
  if (entry.text("type") != "list") return entry.text("value");
  Names items;
  for (const Part& item : entry.all("value")) {
    const std::optional<std::string> text = text_of_entry(item);
    if (!text) continue;
    const bool needs_quotes =
        item.text("type") != "list" && text->find_first_of(",[]") != std::string::npos;
    items.push_back(needs_quotes ? json::serialize(json::string{*text}) : *text);
  }
  return "[" + joined(items) + "]";
}

/// `given` is a list of entries, or an object: a class in JSON, and all properties before
/// Tiled 1.2.
Properties properties_in(const json::value& given, const Part& owner) {
  Properties own;
  const auto add = [&](const std::string& name, const Part& entry) {
    const json::value* value = entry.fields.if_contains("value");
    if (value != nullptr &&
        (value->is_object() || (entry.text("type") == "class" && value->is_array()))) {
      for (auto& [member, text] : properties_in(*value, owner))
        own[lower_case(name) + "." + member] = std::move(text);
    } else if (const std::optional<std::string> text = text_of_entry(entry)) {
      own[lower_case(name)] = *text;
    }
  };
  if (given.is_object()) {
    for (const auto& [name, value] : given.get_object()) {
      const bool is_list =
          value.is_array() && std::ranges::all_of(value.get_array(), &json::value::is_object);
      const json::object entry{{"type", is_list ? "list" : ""}, {"value", value}};
      add(name, {entry, owner.where});
    }
  } else {
    if (!given.is_array()) owner.fail("properties: expected a list");
    for (const json::value& item : given.get_array()) {
      const Part entry = owner.inner(item, "properties");
      add(entry.text("name"), entry);
    }
  }
  return own;
}

void add_properties(Properties& properties, const json::value* given, const Part& owner) {
  if (given == nullptr) return;
  for (auto& [name, value] : properties_in(*given, owner)) properties[name] = std::move(value);
}

void add_properties(Properties& properties, const Part& owner) {
  add_properties(properties, owner.fields.if_contains("properties"), owner);
}

std::size_t bytes_in(const Properties& properties) {
  std::size_t bytes = 0;
  for (const auto& entry : properties)
    bytes += 2 * sizeof(entry) + entry.first.size() + entry.second.size();
  return bytes;
}

Xy anchor_named(const std::string& name) {
  if (name.empty() || name == "unspecified") return {0, 1};
  return {name.ends_with("left") ? 0 : (name.ends_with("right") ? 1 : 0.5),
          name.starts_with("top") ? 0 : (name.starts_with("bottom") ? 1 : 0.5)};
}

class Reader {
 public:
  Document read(const fs::path& path) {
    const json::object file = open(path);
    const Part map{file, path.string()};
    if (!map.has("orientation")) {
      map.fail("expected a Tiled map" + (map.has("type") ? ", got a " + in_quotes(map.text("type"))
                                                         : ", but it has no orientation"));
    }
    if (lower_case(map.text("orientation")) != "orthogonal") {
      map.fail("the map is " + in_quotes(map.text("orientation")) +
               "; only orthogonal maps, with square cells in rows, can be used");
    }
    made_.source = path.string();
    made_.is_infinite = map.is_set("infinite");
    const double longest = made_.is_infinite ? farthest : max_map_side;
    made_.width = static_cast<int>(map.whole("width", made_.is_infinite ? 0 : 1, longest));
    made_.height = static_cast<int>(map.whole("height", made_.is_infinite ? 0 : 1, longest));
    made_.cell = {static_cast<double>(map.whole("tilewidth", 1, 1e5)),
                  static_cast<double>(map.whole("tileheight", 1, 1e5))};
    for (const Part& tileset : map.all("tilesets"))
      add_tileset(made_.tilesets, tileset, path.parent_path());
    add_layers(map, {}, path.parent_path());
    return std::move(made_);
  }

 private:
  static json::object open(const fs::path& path) {
    return parse_tiled(read_text_file(path), path.string());
  }

  static fs::path find_file(const Part& part, const char* key, const fs::path& folder) {
    std::string name = part.text(key);
    std::ranges::replace(name, '\\', '/');
    std::error_code ignored;
    fs::path path = (folder / name).lexically_normal();
    if (!fs::is_regular_file(folder / name, ignored))
      part.fail("it needs the file " + path.string() + ", which is not there");
    return fs::equivalent(path, folder / name, ignored) ? path : folder / name;
  }

  void spend(std::size_t& used, std::size_t amount, std::size_t most, const Part& part,
             const char* what) {
    used += amount;
    if (used > most) part.fail("expected at most " + std::to_string(most) + " " + what + " in all");
  }

  Object object_of(const Part& unnamed, Object made, const Tilesets& tilesets) {
    using Shape = Object::Shape;
    const Part part = unnamed.called("object " + unnamed.text("id"));
    made.id = std::llround(part.number("id"));
    if (part.has("name")) made.name = part.text("name");
    if (!part.sort().empty()) made.sort = part.sort();
    made.at = part.pair("x", "y");
    made.size = part.pair("width", "height", made.size);
    made.rotation = part.number("rotation", made.rotation);
    for (const auto& [key, shape] : {std::pair{"point", Shape::point},
                                     {"ellipse", Shape::ellipse},
                                     {"capsule", Shape::capsule},
                                     {"text", Shape::text}}) {
      if (part.is_set(key)) made.shape = shape;
    }
    for (const auto& [key, shape] :
         {std::pair{"polygon", Shape::polygon}, {"polyline", Shape::polyline}}) {
      if (!part.has(key)) continue;
      made.shape = shape;
      made.points.clear();
      for (const Part& point : part.all(key)) made.points.push_back(point.pair("x", "y"));
      if (made.points.empty()) part.fail("expected a shape with points");
    }
    for (const auto& [key, value] : part.fields) {
      static const Names known{"visible", "point",    "ellipse",    "capsule",      "text",
                               "polygon", "polyline", "properties", "propertytypes"};
      if ((value == true || value.is_structured()) && !contains(known, key))
        made_.unknown_shapes.insert(valid_utf8(key));
    }
    if (part.has("gid")) {
      made.gid = static_cast<std::uint32_t>(part.whole("gid", 0, UINT32_MAX));
      made.tile = tile_of(tilesets, made.gid);
      const auto next = tilesets.upper_bound(made.gid & tile_bits);
      made.anchor = next == tilesets.begin() ? Tileset{}.anchor : std::prev(next)->second->anchor;
      if (made.sort.empty() && made.tile) made.sort = made.tile->sort;
    }
    // Older versions leave out the size of a tile that is not stretched.
    if (made.tile && made.size.x == 0) made.size.x = made.tile->size.x;
    if (made.tile && made.size.y == 0) made.size.y = made.tile->size.y;
    add_properties(made.properties, part);
    spend(bytes_,
          sizeof(Object) + made.name.size() + made.sort.size() + sizeof(Xy) * made.points.size() +
              bytes_in(made.properties) + (made.tile ? bytes_in(made.tile->properties) : 0),
          most_bytes, part, "bytes of objects and properties");
    return made;
  }

  std::shared_ptr<const Tileset> tileset_of(const Part& part) {
    std::map<std::uint32_t, Tile> tiles;
    const Tile plain{.size = part.pair("tilewidth", "tileheight"),
                     .offset = part.one("tileoffset").pair("x", "y"),
                     .fits_grid = part.text("tilerendersize") == "grid",
                     .keeps_aspect = part.text("fillmode") == "preserve-aspect-fit"};
    const auto tile_numbered = [&](const json::value& id) -> Tile& {
      return tiles
          .emplace(static_cast<std::uint32_t>(part.number_in(id, "a tile's id", 0, tile_bits)),
                   plain)
          .first->second;
    };
    const auto add_tile = [&](const json::value& id, const Part& given) {
      Tile& tile = tile_numbered(id);
      tile.sort = given.sort();
      if (given.is_set("imagewidth"))
        tile.size = given.pair("width", "height", given.pair("imagewidth", "imageheight"));
      add_properties(tile.properties, given);

      Properties of_all_shapes;
      add_properties(of_all_shapes, given.one("objectgroup"));
      if (say_not_solid(of_all_shapes)) return;
      for (const Part& shape : given.one("objectgroup").all("objects"))
        tile.shapes.push_back(object_of(shape, {}, {}));
    };
    if (part.has("tiles") && part.fields.at("tiles").is_object()) {
      for (const auto& [id, tile] : part.one("tiles").fields)
        add_tile(id, part.inner(tile, "tiles"));
    } else {
      for (const Part& tile : part.all("tiles")) add_tile(tile.whole("id", 0, tile_bits), tile);
    }
    for (const auto& [id, properties] : part.one("tileproperties").fields)
      add_properties(tile_numbered(id).properties, &properties,
                     part.inner(properties, "tileproperties"));

    auto made = std::make_shared<Tileset>(
        Tileset{anchor_named(part.text("objectalignment")), {}, std::make_shared<Tile>(plain)});
    for (auto& [id, tile] : tiles) made->tiles[id] = std::make_shared<Tile>(std::move(tile));
    return made;
  }

  void add_tileset(Tilesets& tilesets, const Part& part, const fs::path& folder) {
    auto& place = tilesets[static_cast<std::uint32_t>(
        part.called("a tileset").whole("firstgid", 1, tile_bits))];
    // The editor's own, such as its automapping tiles.
    if (part.text("source").starts_with(":/") || part.text("source").starts_with("qrc:")) {
      place = std::make_shared<Tileset>();
      return;
    }
    if (!part.has("source")) {
      place = tileset_of(part.called("tileset " + in_quotes(part.text("name"))));
      return;
    }
    const fs::path path = find_file(part, "source", folder);
    if (!tilesets_.contains(path)) {
      const json::object file = open(path);
      if (!file.contains("tilewidth") || file.contains("layers"))
        throw InputError({path.string()}, "expected a tileset");
      tilesets_[path] = tileset_of({file, path.string()});
    }
    place = tilesets_.at(path);
  }

  /// A template has a tileset of its own.
  const Object& template_at(const fs::path& path) {
    if (!templates_.contains(path)) {
      const json::object file = open(path);
      const Part part{file, path.string()};
      if (!part.has("object")) part.fail("expected a template, which holds an object");
      Tilesets own;
      if (part.has("tileset")) add_tileset(own, part.one("tileset"), path.parent_path());
      templates_[path] = object_of(part.one("object"), {}, own);
    }
    return templates_.at(path);
  }

  Chunk chunk_of(const Part& part, const Part& layer) {
    Chunk chunk{.width = static_cast<int>(part.whole("width", 1, max_map_side))};
    if (part.has("x")) chunk.x = static_cast<int>(part.whole("x", -farthest_chunk, farthest_chunk));
    if (part.has("y")) chunk.y = static_cast<int>(part.whole("y", -farthest_chunk, farthest_chunk));
    const auto count =
        static_cast<std::size_t>(chunk.width * part.whole("height", 1, max_map_side));
    spend(tiles_, count, most_tiles, part, "tiles");
    const json::value* data = part.fields.if_contains("data");
    if (data != nullptr && data->is_array()) {
      for (const json::value& gid : data->get_array())
        chunk.gids.push_back(
            static_cast<std::uint32_t>(part.number_in(gid, "a tile", 0, UINT32_MAX)));
    } else if (data != nullptr && data->is_string()) {
      chunk.gids = decode_tiles(data->get_string(), lower_case(layer.text("encoding")),
                                lower_case(layer.text("compression")), count, {part.where});
    }
    if (chunk.gids.size() != count)
      part.fail("expected " + std::to_string(count) + " tiles, got " +
                std::to_string(chunk.gids.size()));
    return chunk;
  }

  void add_layers(const Part& owner, const Layer& group, const fs::path& folder) {
    for (const Part& unnamed : owner.all("layers")) {
      const Part part{unnamed.fields, made_.source + ": layer " + in_quotes(unnamed.text("name"))};
      static const std::map<std::string, std::string> kinds{{"tilelayer", "tile"},
                                                            {"objectgroup", "objects"},
                                                            {"imagelayer", "image"},
                                                            {"group", "group"}};
      if (!kinds.contains(part.text("type")))
        part.fail("unknown type of layer " + in_quotes(part.text("type")));
      Layer layer{kinds.at(part.text("type")), group.names, group.sorts,
                  group.offset + part.pair("offsetx", "offsety"), group.properties};
      layer.names.push_back(part.text("name"));
      layer.sorts.push_back(lower_case(part.text("class")));
      add_properties(layer.properties, part);
      spend(bytes_,
            sizeof(Layer) + 2 * (joined(layer.names).size() + joined(layer.sorts).size()) +
                bytes_in(layer.properties),
            most_bytes, part, "bytes of objects and properties");
      if (layer.kind == "tile" && !made_.is_infinite) layer.chunks.push_back(chunk_of(part, part));
      for (const Part& chunk : part.all("chunks")) layer.chunks.push_back(chunk_of(chunk, part));
      for (const Part& object : part.all("objects")) {
        layer.objects.push_back(object_of(
            object,
            object.has("template") ? template_at(find_file(object, "template", folder)) : Object{},
            made_.tilesets));
      }
      const Layer inherited{.names = layer.names,
                            .sorts = layer.sorts,
                            .offset = layer.offset,
                            .properties = layer.properties};
      made_.layers.push_back(std::move(layer));
      add_layers(part, inherited, folder);
    }
  }

  Document made_;
  std::map<fs::path, std::shared_ptr<const Tileset>> tilesets_;
  std::map<fs::path, Object> templates_;
  std::size_t tiles_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace

Document read_document(const fs::path& path) { return Reader{}.read(path); }

std::shared_ptr<const Tile> tile_of(const Tilesets& tilesets, std::uint32_t gid) {
  const auto next = tilesets.upper_bound(gid & tile_bits);
  if (next == tilesets.begin()) return nullptr;
  const auto& [first, tileset] = *std::prev(next);
  const auto found = tileset->tiles.find((gid & tile_bits) - first);
  return found == tileset->tiles.end() ? tileset->plain : found->second;
}

}  // namespace sim::tiled
