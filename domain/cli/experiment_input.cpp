#include "domain/cli/experiment_input.hpp"

#include <algorithm>
#include <boost/json/value.hpp>
#include <cmath>
#include <fstream>
#include <sstream>

#include "coderack/hasher.hpp"
#include "domain/brains/plugins/plugins.hpp"
#include "domain/cli/plugin_input.hpp"
#include "domain/experiments/result_text.hpp"
#include "domain/experiments/statistics.hpp"
#include "domain/formats/text.hpp"
#include "domain/formats/text_file.hpp"
#include "domain/scenario/built_ins.hpp"
#include "domain/scenario/reading/writer.hpp"

namespace sim {
namespace {

namespace json = boost::json;

constexpr std::uint64_t max_jobs = 1024;
constexpr std::size_t max_variants = 10'000;
/// Every variant is held in memory, with its map.
constexpr std::size_t max_cells = std::size_t{1} << 28U;

std::pair<std::string, std::string> split_setting(const std::string& flag,
                                                  const std::string& text) {
  const std::size_t equals = text.find('=');
  if (equals == std::string::npos || equals == 0 ||
      text.find_first_of("\r\n") != std::string::npos || valid_utf8(text) != text) {
    throw InputError(
        {"--" + flag + " " + valid_utf8(text)},
        flag == "sweep"  ? "expected KEY=A,B on one line, such as raiders.capacity=2,4,8"
        : flag == "vary" ? "expected KEY=LOW:HIGH on one line, such as raiders.health=0.3:1"
                         : "expected KEY=VALUE on one line, such as raiders.capacity=8");
  }
  return {std::string(trimmed(text.substr(0, equals))),
          std::string(trimmed(text.substr(equals + 1)))};
}

/// A comma within brackets or double quotes is part of its value.
Names values_in(const std::string& list) {
  Names values(1);
  int depth = 0;
  bool is_quoted = false;
  for (const char letter : list) {
    is_quoted ^= letter == '"';
    depth += is_quoted ? 0 : static_cast<int>(letter == '[') - static_cast<int>(letter == ']');
    if (letter == ',' && depth == 0 && !is_quoted) {
      values.emplace_back();
    } else {
      values.back() += letter;
    }
  }
  for (std::string& value : values) value = std::string(trimmed(value));
  return values;
}

void add_text(cr::Hasher& hasher, std::string_view text) {
  hasher.add(std::uint64_t{text.size()});
  hasher.add_bytes(text.data(), text.size());
}

std::uint64_t fingerprint_of(const Experiment& experiment) {
  cr::Hasher hasher;
  hasher.add(experiment.first_seed);
  add_text(hasher, version());
  for (const Variant& variant : experiment.variants) {
    add_text(hasher, label_of(variant));
    add_text(hasher, to_toml(variant.scenario()));
  }
  for (const LoadedPlugin& plugin : loaded_plugins()) {
    std::ostringstream bytes;
    bytes << std::ifstream{plugin.file, std::ios::binary}.rdbuf();
    add_text(hasher, plugin.set.name() + bytes.str());
  }
  return hasher.value();
}

std::string quoted_for_shell(const std::string& word) {
  if (!word.empty() && lower_case(word).find_first_not_of(
                           "abcdefghijklmnopqrstuvwxyz0123456789_-./=,:+") == std::string::npos)
    return word;
  std::string quoted = "'";
  for (const char letter : word) quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
  return quoted + "'";
}

}  // namespace

Flag jobs_flag() {
  return {"jobs", "N",
          "runs at once; the results are the same (default: all cores, or 1 under mpirun)"};
}

std::optional<unsigned> jobs_from(const Arguments& arguments) {
  const std::optional<std::uint64_t> jobs = arguments.whole_number("jobs", 1, max_jobs);
  return jobs ? std::optional{static_cast<unsigned>(*jobs)} : std::nullopt;
}

std::optional<double> share_from(const Arguments& arguments, const std::string& flag) {
  const std::optional<std::string> typed = arguments.text(flag);
  if (!typed) return std::nullopt;
  const double share = parse_number<double>(trimmed(*typed)).value_or(0);
  if (!(share > 0 && share < 1))
    throw InputError({"--" + flag}, std::string("expected a share above 0 and under 1, such as ") +
                                        (flag == "target" ? "0.5 for 50%" : "0.02 for two points") +
                                        ", got " + in_quotes(*typed));
  return share;
}

std::uint64_t runs_for_error(double error, double variance) {
  constexpr double z_squared = 4;  // rounded up
  return static_cast<std::uint64_t>(std::clamp<double>(
      std::ceil(z_squared * variance / (error * error)), fewest_trials, max_runs));
}

std::uint64_t first_seed_from(const Arguments& arguments, std::uint64_t runs) {
  const std::uint64_t seed = seed_from(arguments);
  const std::uint64_t last_start = UINT64_MAX - (runs - 1);
  if (seed > last_start) {
    throw InputError({"--seed"}, "expected at most " + std::to_string(last_start) +
                                     ", so that every run has a seed");
  }
  return seed;
}

std::vector<Settings> sweep_from(const Arguments& arguments) {
  std::vector<Settings> grid(1);
  for (const std::string& flag : arguments.all("sweep")) {
    const auto [key, list] = split_setting("sweep", flag);
    const Names values = values_in(list);
    const Origin origin{"--sweep " + in_quotes(flag)};
    if (std::ranges::count(grid[0], key, &Settings::value_type::first) > 0)
      throw InputError(origin, "that key is swept twice");
    if (grid.size() * values.size() > max_variants)
      throw InputError(origin, "expected at most 10000 variants in all");
    for (const std::string& value : values) {
      if (value.empty() || std::ranges::count(values, value) > 1)
        throw InputError(origin, "expected values that differ, with one comma between");
    }
    std::vector<Settings> finer;
    for (const Settings& coarse : grid) {
      for (const std::string& value : values) finer.emplace_back(coarse).emplace_back(key, value);
    }
    grid = std::move(finer);
  }
  return grid;
}

Settings settings_from(const Arguments& arguments, const std::string& flag) {
  Settings settings;
  for (const std::string& text : arguments.all(flag)) settings.push_back(split_setting(flag, text));
  return settings;
}

Experiment experiment_from(const ScenarioSource& source, const Arguments& arguments,
                           const Console& console, const std::vector<Settings>& variants,
                           const std::vector<std::string>& flags, std::uint64_t first_seed) {
  Experiment experiment{.first_seed = first_seed};

  std::size_t cells = 0;
  Names told;
  for (const Settings& settings : variants) {
    Names overrides = arguments.all("set");
    const std::string& flag = flags[experiment.variants.size() % flags.size()];
    for (const auto& [key, value] : settings) overrides.push_back(flag + " " + key + "=" + value);
    const LoadedScenario loaded = source.load(overrides);
    for (const std::string& note : loaded.level.notes) {
      if (!contains(told, note)) console.err << told.emplace_back(note) << "\n";
    }
    cells += loaded.scenario.map.cells.size();
    if (cells > max_cells)
      throw InputError(
          {"--sweep"},
          "too many variants of so large a map; expected at most 268 million cells in all");
    const Simulation* last =
        experiment.variants.empty() ? nullptr : experiment.variants.back().simulation.get();
    experiment.variants.push_back(
        {settings, simulation_of(loaded, last), 0, arguments.has("balance")});
  }
  experiment.fingerprint = fingerprint_of(experiment);
  return experiment;
}

json::object provenance(const Arguments& arguments, const Experiment& experiment) {
  json::array set;
  for (const std::string& flag : arguments.all("set")) set.emplace_back(valid_utf8(flag));
  return {{"format", result_format},
          {"version", version()},
          {"scenario", experiment.variants[0].scenario().name},
          {"seed", experiment.first_seed},
          {"set", set},
          {"plugins", plugins_json()},
          {"digest", hash_text(experiment.fingerprint)}};
}

json::object settings_json(const Settings& settings) {
  json::object made;
  for (const auto& [key, value] : settings) made[key] = value;
  return made;
}

std::string command_line(const std::string& command, const Arguments& arguments,
                         const std::vector<std::string>& more) {
  Names words{"coderack", command, arguments.operand().value_or(std::string(default_scenario))};
  for (const char* flag : {"plugin", "set"}) {
    for (const std::string& value : arguments.all(flag))
      words.insert(words.end(), {std::string("--") + flag, value});
  }
  words.insert(words.end(), more.begin(), more.end());
  for (std::string& word : words) word = quoted_for_shell(valid_utf8(word));
  return joined(words, " ");
}

}  // namespace sim
