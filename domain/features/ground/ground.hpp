#pragma once

#include <boost/describe/enum.hpp>
#include <cstdint>
#include <string>
#include <vector>

#include "domain/formats/map.hpp"

namespace sim {

// What a level designer marks for the cover set. An empty `team` or `kind` means all.

struct SpotSpec {
  CellAt at;
  std::string kind;
  std::string team;
};

struct ZoneSpec {
  std::string name;
  CellAt from;
  CellAt to;
  float advantage = 5;
  std::vector<CellAt> cover;
  std::vector<CellAt> flank;
  std::vector<CellAt> rush;
  std::string team;
};

struct MarkerSpec {
  CellAt at;
  enum class Purpose : std::uint8_t { defend, wander } purpose = Purpose::defend;
  BOOST_DESCRIBE_NESTED_ENUM(Purpose, defend, wander)
  float radius = 3;
  int count = 1;
  std::string kind;
  std::string team;
};

}  // namespace sim
