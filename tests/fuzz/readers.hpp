#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

/// Each gives any bytes to one of our readers and uses what comes of them, and returns whether they
/// were accepted. It throws or crashes only for a fault of ours.
namespace fuzz {

bool read_scenario(std::string_view bytes);
bool read_behaviours(std::string_view bytes);
bool read_map(std::string_view bytes);
bool read_trace(std::string_view bytes);
bool read_snapshot(std::string_view bytes);

struct Reader {
  std::string_view name;
  bool (*read)(std::string_view);
};

inline constexpr std::array readers{Reader{"scenario", read_scenario},
                                    Reader{"behaviour", read_behaviours}, Reader{"map", read_map},
                                    Reader{"trace", read_trace}, Reader{"snapshot", read_snapshot}};

/// Sound files for the reader of that name, to be mutated.
std::vector<std::string> samples_for(std::string_view reader);

}  // namespace fuzz
