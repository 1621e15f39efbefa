#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "domain/formats/text.hpp"

namespace sim {

using Rows = std::vector<std::vector<std::string>>;

/// Indented lines, with each column as wide as its longest cell.
std::string in_columns(Rows rows);
inline std::string one_decimal(double value) { return with_decimals(value, 1); }
inline std::string percent(double share) { return one_decimal(100 * share) + "%"; }
/// Such as "1 run" or "2 runs".
std::string counted(std::uint64_t count, const std::string& noun);

}  // namespace sim
