#include "codelets/data.hpp"
#include "codelets/data/toml.hpp"

namespace cr {
namespace {

constexpr int tuning_format = 1;

LoadResult refusal(const toml::source_region& where, std::string_view why) {
  return {"line " + std::to_string(where.begin.line) + ": " + std::string(why)};
}

struct Collector {
  LoadResult add(const std::string& key, const toml::node& node) {
    if (const toml::table* table = node.as_table()) {
      for (const auto& [name, child] : *table) {
        LoadResult result = add(key + (key.empty() ? "" : ".") + std::string(name.str()), child);
        if (!result) return result;
      }
      return {};
    }
    if (key == "format") return {};
    if (!node.is_number()) return refusal(node.source(), key + " is not a number");
    settings.push_back({key, static_cast<float>(node.value_or(double{forever}))});
    places.push_back(node.source());
    return {};
  }

  std::vector<Setting> settings;
  std::vector<toml::source_region> places;
};

}  // namespace

LoadResult load_tuning(Crowd& crowd, std::string_view text) {
  toml::table file;
  if (std::string error = parse_toml(text, file); !error.empty()) return {std::move(error)};
  if (const toml::node* format = file.get("format");
      format != nullptr && format->value<int>() != tuning_format) {
    return refusal(format->source(), "this release reads format " + std::to_string(tuning_format));
  }

  Collector found;
  if (LoadResult result = found.add("", file); !result) return result;

  LoadResult result = crowd.retune(found.settings);
  for (std::size_t index = 0; !result && index < found.settings.size(); ++index) {
    if (result.error.starts_with(found.settings[index].key + " is ")) {
      return refusal(found.places[index], result.error);
    }
  }
  return result;
}

}  // namespace cr
