#pragma once

#include <boost/describe/enum.hpp>
#include <cstdint>

namespace sim {

struct Weather {
  bool rain = false;
  bool wind = false;
  bool dark = false;
};

enum class Light : std::uint8_t { none, torch, lantern };
BOOST_DESCRIBE_ENUM(Light, none, torch, lantern)

/// What each member of a squad carries.
struct LightSpec {
  Light light = Light::none;
};

}  // namespace sim
