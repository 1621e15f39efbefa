// A squad on a Recast/Detour navmesh climbs to the floor above and fights there.
#include <charconv>
#include <iostream>
#include <string_view>

#include "recorder.hpp"
#include "referee.hpp"

namespace {

bool play(const Navmesh& mesh, unsigned seed, const char* trace_path, Totals& totals) {
  Game game{mesh, seed, seed % 2 == 1};
  try {
    Referee referee{game, totals};
    std::optional<Recorder> recorder;
    if (trace_path != nullptr) recorder.emplace(game, trace_path);
    while (game.stage != Stage::over) {
      const int ticks = game.frame();
      if (recorder) recorder->record(ticks);
      referee.check_frame();
    }
    referee.check_outcome();
    return true;
  } catch (const std::runtime_error& fault) {
    std::cerr << "seed " << seed << ", tick " << game.crowd.ticks() << ": " << fault.what() << '\n';
    return false;
  }
}

bool parse(std::string_view text, unsigned& number) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc{} && end == text.data() + text.size() && number > 0;
}

}  // namespace

int main(int argc, char** argv) {
  const bool traces = argc == 4 && std::string_view{argv[1]} == "--trace";
  unsigned number = 100;
  if (argc > 1 && !((traces || argc == 2) && parse(argv[argc - 1], number))) {
    std::cerr << "usage: navmesh [GAMES]\n       navmesh --trace FILE.jsonl SEED\n";
    return 2;
  }
  const Navmesh mesh;
  const unsigned games = traces ? 1 : number;
  Totals totals;
  unsigned passed = 0;
  for (unsigned game = 0; game < games; ++game)
    passed += play(mesh, traces ? number : game + 1, traces ? argv[2] : nullptr, totals) ? 1 : 0;
  std::cout << passed << " of " << games << " games passed, the longest in " << totals.longest_game
            << " s, with " << totals.swings << " committed attacks and " << totals.refusals
            << " refusals. The slowest recovery took " << totals.slowest_recovery << " s.\n";
  return passed == games ? 0 : 1;
}
