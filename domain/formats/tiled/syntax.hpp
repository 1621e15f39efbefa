#pragma once

#include <boost/json/object.hpp>
#include <boost/json/value.hpp>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "domain/formats/input_error.hpp"

// All of it throws InputError.

namespace sim::tiled {

inline constexpr int deepest_group = 32;

/// A map, tileset or template in the shape of Tiled's JSON, so that one reader serves both formats.
/// What comes from XML has its numbers as text.
boost::json::object parse_tiled(std::string_view text, const std::string& source);

/// `count` tiles, from the text of a layer or chunk.
std::vector<std::uint32_t> decode_tiles(std::string_view text, std::string_view encoding,
                                        std::string_view compression, std::size_t count,
                                        const Origin& origin);

}  // namespace sim::tiled
