#pragma once

#include <set>

#include "domain/formats/tiled/document.hpp"
#include "domain/formats/tiled/level.hpp"

namespace sim::tiled {

bool is_true(const std::string& value);
bool is_false(const std::string& value);
/// Whether they say that it stops nobody, as with solid = false or sensor = true.
bool say_not_solid(const Properties& properties);
/// Whether a class is named as a game's triggers are.
bool is_named_for_a_trigger(const std::string& sort);

/// Which ways of marking collision count, and which of those the map turns out to use.
class Conventions {
 public:
  /// `given` is the value of `map.collision`, or null.
  explicit Conventions(const Node* given);

  /// Notes that the map has that way, and returns whether it counts.
  bool count(const std::string& way, bool is_usual);
  bool block(const Properties& properties);
  bool block(const std::string& sort);
  bool block(const Layer& layer);
  /// Fails if a way was chosen that the map does not have.
  void report(Level& level, const std::string& source) const;

 private:
  const Node* given_;
  Names chosen_;
  bool is_automatic_;
  std::set<std::string> offered_;
  std::set<std::string> used_;
};

}  // namespace sim::tiled
