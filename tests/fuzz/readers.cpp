#include "tests/fuzz/readers.hpp"

#include <unistd.h>

#include <boost/crc.hpp>
#include <fstream>
#include <sstream>

#include "codelets/data.hpp"
#include "coderack/error.hpp"

#include "bench/claims/scene.hpp"
#include "domain/inspect/replay/page.hpp"
#include "domain/inspect/why.hpp"

#include "domain/scenario/reading/writer.hpp"
#include "tests/support/generated.hpp"

namespace fuzz {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_cells_to_use = 10'000;
constexpr std::size_t most_men_to_run = 60;

template <class Read>
bool is_accepted(Read read) {
  try {
    read();
    return true;
  } catch (const sim::InputError&) {
    return false;
  }
}

std::string contents_of(const fs::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream{path, std::ios::binary}.rdbuf();
  return bytes.str();
}

struct ScratchFile {
  ScratchFile(std::string_view bytes, const std::string& extension)
      : path(fs::temp_directory_path() /
             ("coderack-fuzz-" + std::to_string(getpid()) + extension)) {
    std::ofstream{path, std::ios::binary} << bytes;
  }
  ScratchFile(const ScratchFile&) = delete;
  ScratchFile& operator=(const ScratchFile&) = delete;
  ~ScratchFile() { fs::remove(path); }

  fs::path path;
};

void run_briefly(const sim::Scenario& scenario) {
  if (scenario.map.cells.size() > most_cells_to_use) return;
  std::vector<sim::Fighter> men;
  try {
    men = sim::deploy(scenario);
  } catch (const std::invalid_argument&) {
    return;  // a squad has no room, which the program reports as bad input
  }
  if (men.size() > most_men_to_run) return;
  sim::Fight fight{scenario, sim::Land{scenario.map}, men, {}};
  for (int tick = 0; tick < 10 && !fight.end(); ++tick) fight.tick();
}

/// The first team has most of the stock sets.
struct SmallFight {
  cr::Crowd& crowd() { return const_cast<cr::Crowd&>(*fight.brain(0).crowd()); }

  sim::Scenario scenario = sim::load_scenario(CODERACK_TESTS "/formats/1/scenario.toml").scenario;
  sim::Fight fight{scenario, sim::Land{scenario.map}, sim::deploy(scenario), {}};
};

/// With the right size and checksum, or nothing would get past those.
std::string resealed(std::string_view bytes) {
  constexpr std::size_t size_at = std::string_view{"coderack snapshot\n"}.size() + 4;
  std::string sealed{bytes};
  const std::uint64_t size = sealed.size();
  if (size < size_at + 12) return sealed;
  std::memcpy(&sealed[size_at], &size, 8);
  boost::crc_32_type crc;
  crc.process_bytes(sealed.data(), size - 4);
  const std::uint32_t sum = crc.checksum();
  std::memcpy(&sealed[size - 4], &sum, 4);
  return sealed;
}

}  // namespace

bool read_scenario(std::string_view bytes) {
  const ScratchFile file{bytes, ".toml"};
  sim::Scenario scenario;
  if (!is_accepted([&] { scenario = sim::load_scenario(file.path).scenario; })) return false;
  const std::string shown = sim::to_toml(scenario);
  if (sim::to_toml(sim::parse_scenario(shown, file.path).scenario) != shown)
    throw std::logic_error("it reads back otherwise than it was shown:\n" + shown);
  run_briefly(scenario);
  return true;
}

bool read_behaviours(std::string_view bytes) {
  cr::Design design;
  if (!cr::load_design(design, bytes)) return false;
  cr::Crowd crowd{{}, cr::stock::behaviours(design.behaviours), cr::stock::needs(design.needs)};
  crowd.provide(cr::stock::line_of_sight, [](cr::Vec3, cr::Vec3) { return true; });
  crowd.provide(cr::stock::clear_walk, [](cr::Vec3, cr::Vec3) { return true; });
  crowd.add({.entity = {1}});
  std::ignore = cr::load_tuning(crowd, bytes);
  const std::array<cr::Percept, 2> percepts{{{cr::stock::enemy, {2}, {3}}, {cr::stock::wound}}};
  for (int tick = 0; tick < 30; ++tick) {
    crowd.sense({1}, {.health = 0.3F}, percepts);
    crowd.tick();
  }
  return true;
}

bool read_map(std::string_view bytes) {
  const ScratchFile file{bytes, bytes.starts_with("type") ? ".map" : ".tmx"};
  const std::string scenario =
      "map.file = '" + file.path.string() + "'\nteam = [{name = 'red', squad = [{at = [0, 0]}]}]";
  return is_accepted([&] { run_briefly(sim::parse_scenario(scenario, "fuzz.toml").scenario); });
}

bool read_trace(std::string_view bytes) {
  std::istringstream trace{std::string(bytes)};
  sim::Replay page;
  return is_accepted([&] {
    const sim::TraceSummary summary =
        sim::read_trace(trace, "fuzz", [&](const sim::TraceLine& line) { page.add(line); });
    std::ostringstream html;
    page.finish(summary.cut_short);
    sim::write_replay_page(html, page);
    trace = std::istringstream{std::string(bytes)};
    const sim::History history = sim::read_history(trace, "fuzz", "1", summary.last_tick);
    sim::explain(history);
    sim::explain_not(history, "move_to");
  });
}

bool read_snapshot(std::string_view bytes) {
  static SmallFight host;
  const std::string sealed = resealed(bytes);
  const std::uint64_t before = host.crowd().hash();
  if (!host.crowd().restore(std::as_bytes(std::span{sealed}))) {
    if (host.crowd().hash() != before) throw std::logic_error("a refusal changed the crowd");
    return false;
  }
  std::ignore = host.crowd().save();
  try {
    for (int tick = 0; tick < 20; ++tick) host.crowd().tick();
  } catch (const cr::Error& error) {
    // A set's state may hold any float. The engine refuses it when a codelet passes it on.
    if (std::string_view{error.what()}.find("not finite") == std::string_view::npos) throw;
  }
  return true;
}

std::vector<std::string> samples_for(std::string_view reader) {
  std::vector<std::string> samples;
  if (reader == "scenario") {
    for (const char* name : {"camp", "zones", "flags", "arena", "lane", "soccer", "hunters",
                             "stealth", "boss", "escort"})
      samples.push_back(sim::to_toml(sim::built_in(name)));
    for (std::uint64_t seed = 1; seed <= 5; ++seed)
      samples.push_back(sim::to_toml(generated_scenario(seed)));
  } else if (reader == "behaviour") {
    samples = {sim::to_toml(sim::built_in("camp")),
               "[[behaviour]]\nname = 'rage'\nwhen = ['phase start', 'health < 0.6 or enemies "
               "within 9 > 0']\n"
               "do = ['phase angry', 'scale speed 1.2', 'dash weakest enemy', 'keep_range enemy 4 "
               "2', 'attack']\n",
               contents_of(CODERACK_TESTS "/../examples/behaviours/bell.toml")};
  } else if (reader == "map") {
    for (const char* name : {"yard.map", "yard.tmx", "yard.tmj"})
      samples.push_back(contents_of(CODERACK_TESTS "/fuzz/maps/" + std::string(name)));
  } else if (reader == "trace") {
    std::ostringstream trace;
    std::ignore =
        sim::Simulation{sim::built_in("mirror", {"seconds=0.4", "west.count=1", "east.count=1"})}
            .run({.trace = &trace});
    samples = {trace.str()};
  } else {
    SmallFight source;
    for (int tick = 1; tick <= 120; ++tick) {
      source.fight.tick();
      if (tick != 8 && tick % 20 != 0) continue;
      const std::vector<std::byte> bytes = source.crowd().save();
      samples.emplace_back(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    }
  }
  return samples;
}

}  // namespace fuzz
