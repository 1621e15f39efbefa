#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace sim {

using Rows = std::vector<std::vector<std::string>>;

/// Indented lines, with each column as wide as its longest cell.
std::string in_columns(const Rows& rows);
std::string one_decimal(double value);
inline std::string percent(double share) { return one_decimal(100 * share) + "%"; }
/// Such as "1 run" or "2 runs".
std::string counted(std::uint64_t count, const std::string& noun);

}  // namespace sim
