#pragma once

#include <string>

#include "coderack/words.hpp"
#include "domain/formats/map.hpp"

namespace sim {

namespace happened {
inline constexpr cr::Concept took_flag{"took_flag"};
inline constexpr cr::Concept returned_flag{"returned_flag"};
inline constexpr cr::Concept captured_flag{"captured_flag"};
}  // namespace happened

struct FlagSpec {
  CellAt at;
  std::string team;
};

}  // namespace sim
