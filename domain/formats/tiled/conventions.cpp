#include "domain/formats/tiled/conventions.hpp"

#include <algorithm>
#include <array>

#include "domain/formats/text.hpp"
#include "domain/formats/value_types.hpp"

namespace sim::tiled {
namespace {

const Names words_for_collision{"collision", "collisions", "collide",  "collides", "collider",
                                "colliders", "collidable", "wall",     "walls",    "obstacle",
                                "obstacles", "blocked",    "blocking", "blockers", "solid",
                                "solids",    "impassable"};
const Names words_for_passage{"walkable", "passable"};

/// Such as "Collision Layer", "WallTiles" or "is_solid", but not "No collision" or "Wall shadows".
bool is_named_for_collision(const std::string& name) {
  std::string letters = lower_case(name);
  std::erase_if(letters, [](char letter) { return letter >= 0 && (letter < 'a' || letter > 'z'); });
  for (const std::string_view padding :
       {"layer", "tiles", "tile", "objects", "object", "shapes", "map", "mask"}) {
    if (letters.ends_with(padding)) letters.resize(letters.size() - padding.size());
    if (letters.starts_with(padding)) letters.erase(0, padding.size());
  }
  return contains(words_for_collision, letters.starts_with("is") ? letters.substr(2) : letters);
}

/// Of a class's member, the last part. One that a property of that name overrides has none.
std::string word_of(const std::string& name, const Properties& properties) {
  const std::string last = name.substr(name.rfind('.') + 1);
  return last != name && properties.contains(last) ? "" : last;
}

}  // namespace

bool is_true(const std::string& value) { return contains({"true", "1", "yes"}, lower_case(value)); }
bool is_false(const std::string& value) {
  return contains({"false", "0", "no"}, lower_case(value));
}

bool is_named_for_a_trigger(const std::string& sort) {
  return std::ranges::any_of(
      std::array{"trigger", "sensor", "interact", "hitbox", "hurtbox", "pickup", "portal",
                 "teleport"},
      [&](const char* word) { return sort.find(word) != std::string::npos; });
}

bool say_not_solid(const Properties& properties) {
  const auto says_so = [&](const auto& property) {
    const std::string word = word_of(property.first, properties);
    static const Names words_for_a_trigger{"trigger", "istrigger", "is_trigger",
                                           "sensor",  "issensor",  "is_sensor"};
    if (contains(words_for_passage, word) || contains(words_for_a_trigger, word))
      return is_true(property.second);
    // A tree with wall = false is still solid.
    const bool names_a_thing =
        word.find("wall") != std::string::npos || word.find("obstacle") != std::string::npos;
    return is_named_for_collision(word) && !names_a_thing && is_false(property.second);
  };
  const auto denies_it = [&](const auto& property) {
    return is_named_for_collision(word_of(property.first, properties)) && is_true(property.second);
  };
  return std::ranges::any_of(properties, says_so) && std::ranges::none_of(properties, denies_it);
}

Conventions::Conventions(const Node* given) : given_(given) {
  if (given != nullptr) chosen_ = texts(64).read(*given);
  is_automatic_ = given == nullptr || find_any_case(chosen_, "auto");
}

bool Conventions::count(const std::string& way, bool is_usual) {
  offered_.insert(way);
  const bool counts = (is_automatic_ && is_usual) || find_any_case(chosen_, way);
  if (counts) used_.insert(way);
  return counts;
}

bool Conventions::block(const Properties& properties) {
  bool blocks = false;
  for (const auto& [name, value] : properties) {
    const std::string word = word_of(name, properties);
    const bool is_passage = contains(words_for_passage, word);
    if (is_passage ? is_false(value) : is_true(value))
      blocks |= count("property:" + name, is_passage || is_named_for_collision(word));
  }
  return blocks;
}

bool Conventions::block(const std::string& sort) {
  return !sort.empty() && count("class:" + sort, is_named_for_collision(sort));
}

bool Conventions::block(const Layer& layer) {
  bool blocks = block(layer.properties);
  for (const std::string& sort : layer.sorts) blocks |= block(sort);
  for (const std::string& name : layer.names)
    blocks |= count("layer:" + name, is_named_for_collision(name));
  return blocks;
}

void Conventions::report(Level& level, const std::string& source) const {
  Names known{"auto", "none"};
  known.insert(known.end(), offered_.begin(), offered_.end());
  for (const std::string& way : chosen_) {
    if (!find_any_case(known, way)) given_->fail(unknown("way of marking collision", way, known));
  }
  level.collision = {used_.begin(), used_.end()};
  const auto blocked = std::ranges::count(level.map.cells, Cell::wall);
  if (blocked == 0 && !find_any_case(chosen_, "none")) {
    level.notes.push_back(source +
                          ": warning: no collision was found, so the map has no walls. Set "
                          "map.collision to one of: " +
                          joined({known.begin() + 1, known.end()}));
  } else if (is_automatic_) {
    level.notes.push_back(source + ": " + std::to_string(blocked) + " cells are walls, by " +
                          joined(level.collision));
  }
}

}  // namespace sim::tiled
