#include "tests/domain/outside_data.hpp"

namespace outside {

std::filesystem::path map(const std::string& name) {
  return std::filesystem::path{CODERACK_TEST_DATA} / "data" / "movingai" / (name + ".map");
}

std::filesystem::path tiled(const std::string& name) {
  return std::filesystem::path{CODERACK_TEST_DATA} / "data" / "tiled" / name;
}

std::filesystem::path scenario(const std::string& name) {
  return std::filesystem::path{CODERACK_TEST_DATA} / "scenarios" / (name + ".toml");
}

}  // namespace outside
