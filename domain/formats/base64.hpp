#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sim {

std::string to_base64(std::string_view bytes);
/// Skips blanks. Empty if it is not base64.
std::optional<std::vector<unsigned char>> from_base64(std::string_view text);

}  // namespace sim
