#include "domain/formats/tiled/syntax.hpp"

#include <algorithm>
#include <boost/json/stream_parser.hpp>
#include <pugixml.hpp>

#include "domain/formats/text.hpp"

namespace sim::tiled {
namespace {

namespace json = boost::json;

Origin origin_at(std::string_view text, std::size_t offset, const std::string& source) {
  return {source, 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'))};
}

void append(json::object& owner, std::string_view key, json::value item) {
  json::value& list = owner[key];
  (list.is_array() ? list.get_array() : list.emplace_array()).push_back(std::move(item));
}

json::object attributes_of(pugi::xml_node element) {
  json::object made;
  for (const pugi::xml_attribute attribute : element.attributes())
    made[attribute.name()] = attribute.value();
  return made;
}

/// The oldest encoding has an element for each tile.
json::value tiles_in(pugi::xml_node element) {
  if (element.child("tile").empty()) return element.text().get();
  json::array gids;
  for (const pugi::xml_node tile : element.children("tile"))
    gids.emplace_back(tile.attribute("gid").as_string("0"));
  return gids;
}

void add_data(json::object& layer, pugi::xml_node data) {
  layer["encoding"] = data.attribute("encoding").value();
  layer["compression"] = data.attribute("compression").value();
  layer["data"] = tiles_in(data);
  for (const pugi::xml_node chunk : data.children("chunk")) {
    json::object made = attributes_of(chunk);
    made["data"] = tiles_in(chunk);
    append(layer, "chunks", std::move(made));
  }
}

json::array points_in(pugi::xml_node element) {
  json::array points;
  for (const std::string_view pair : split(element.attribute("points").value(), ' ')) {
    const std::vector<std::string_view> xy = split(pair, ',');
    if (!pair.empty())
      points.push_back(json::object{{"x", xy[0]}, {"y", xy.size() == 2 ? xy[1] : "?"}});
  }
  return points;
}

void check_depth(int depth, const std::string& source) {
  if (depth > deepest_group + 4) throw InputError({source}, "nested too deeply");
}

/// Properties, or the items of a list. The value of a class or a list is more of them.
json::array entries_in(pugi::xml_node owner, const char* element, int depth,
                       const std::string& source) {
  check_depth(depth, source);
  json::array entries;
  for (const pugi::xml_node child : owner.children(element)) {
    json::object entry = attributes_of(child);
    const std::string_view type = child.attribute("type").value();
    if (type == "class")
      entry["value"] = entries_in(child.child("properties"), "property", depth + 1, source);
    if (type == "list") entry["value"] = entries_in(child, "item", depth + 1, source);
    entry.emplace("value", child.text().get());
    entries.push_back(std::move(entry));
  }
  return entries;
}

json::object converted(pugi::xml_node element, int depth, const std::string& source) {
  check_depth(depth, source);
  json::object made = attributes_of(element);
  const std::string_view parent = element.name();
  for (const pugi::xml_node child : element.children()) {
    const std::string_view name = child.name();
    const auto inner = [&] { return converted(child, depth + 1, source); };
    if (name == "properties") {
      made[name] = entries_in(child, "property", depth, source);
    } else if (name == "data") {
      add_data(made, child);
    } else if (name == "polygon" || name == "polyline") {
      made[name] = points_in(child);
    } else if (parent == "object" && child.type() == pugi::node_element) {
      made[name] = true;
    } else if (name == "image") {
      made["imagewidth"] = child.attribute("width").as_string("0");
      made["imageheight"] = child.attribute("height").as_string("0");
    } else if (parent == "template" || name == "tileoffset" ||
               (parent == "tile" && name == "objectgroup")) {
      made[name] = inner();
    } else if (name == "tileset" || name == "tile" || name == "object") {
      append(made, std::string(name) + "s", inner());
    } else if (name == "layer" || name == "objectgroup" || name == "imagelayer" ||
               name == "group") {
      json::object layer = inner();
      layer["type"] = name == "layer" ? "tilelayer" : name;
      append(made, "layers", std::move(layer));
    }
  }
  return made;
}

json::object from_xml(std::string_view text, const std::string& source) {
  pugi::xml_document document;
  const pugi::xml_parse_result result =
      document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  if (!result) {
    throw InputError(origin_at(text, result.offset, source),
                     std::string("not valid XML: ") + result.description());
  }
  json::object made = converted(document.document_element(), 0, source);
  made["type"] = document.document_element().name();
  return made;
}

}  // namespace

json::object parse_tiled(std::string_view text, const std::string& source) {
  const std::size_t first = text.find_first_not_of(" \t\n");
  if (first != std::string_view::npos && text[first] == '<') return from_xml(text, source);
  if (first == std::string_view::npos) throw InputError({source}, "the file is empty");
  json::parse_options options;
  options.max_depth = 2 * deepest_group + 16;
  options.allow_comments = options.allow_trailing_commas = true;
  json::stream_parser parser({}, options);
  boost::system::error_code error;
  const std::size_t read = parser.write(text.data(), text.size(), error);
  if (!error) parser.finish(error);
  if (error) {
    throw InputError(origin_at(text, read, source),
                     "expected a Tiled file in XML or JSON: " + error.message());
  }
  json::value value = parser.release();
  if (!value.is_object())
    throw InputError({source}, "expected a Tiled file, which is one JSON object");
  return std::move(value.get_object());
}

}  // namespace sim::tiled
