#pragma once

#include <filesystem>
#include <string>
#include <vector>

/// Maps and scenarios that are not ours to ship. A test that needs one skips where it is absent.
namespace outside {

std::filesystem::path map(const std::string& name);
std::filesystem::path tiled(const std::string& name);
std::filesystem::path scenario(const std::string& name);

inline const std::vector<std::string> game_maps{"arena",    "den312d",  "den520d",   "brc202d",
                                                "AR0011SR", "icecrown", "Aftershock"};

}  // namespace outside
