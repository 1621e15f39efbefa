#include "domain/inspect/why.hpp"

#include <algorithm>
#include <map>

namespace sim {
namespace {

constexpr std::size_t longest_chain = 10;
constexpr std::size_t most_rivals = 6;

void follow_chain(const History& history, Explanation& explanation) {
  auto link = history.codelets.find(explanation.intention.option.id);
  for (; link != history.codelets.end() && explanation.chain.size() < longest_chain;
       link = history.codelets.find(link->second.parent)) {
    explanation.chain.push_back(link->second);
  }
  explanation.chain_is_longer = link != history.codelets.end();
  std::ranges::reverse(explanation.chain);
}

std::vector<std::string> rivals_of(const History& history, std::int64_t id) {
  struct Challenges {
    const History::Contest* last;
    int count;
  };
  std::vector<std::string> rivals;
  std::map<std::pair<std::string, std::int64_t>, Challenges> held_off;
  for (const History::Contest& contest : history.contests) {
    if (contest.what == "won" && contest.challenger.id == id) {
      rivals.push_back("displaced " + history.describe(contest.incumbent) + ": " +
                       strength_text(contest.challenger.strength) + " against " +
                       strength_text(contest.incumbent.strength));
    } else if (contest.what != "won" && contest.incumbent.id == id) {
      Challenges& challenges = held_off[{contest.challenger.motive, contest.challenger.target}];
      challenges = {&contest, challenges.count + 1};
    }
  }
  std::vector<Challenges> by_strength;
  by_strength.reserve(held_off.size());
  for (const auto& [rival, challenges] : held_off) by_strength.push_back(challenges);
  std::ranges::stable_sort(by_strength, std::greater{},
                           [](const Challenges& rival) { return rival.last->challenger.strength; });
  by_strength.resize(std::min(by_strength.size(), most_rivals));
  for (const auto& [last, count] : by_strength) {
    const std::string how = last->what == "blocked"
                                ? "it could not be interrupted"
                                : strength_text(last->incumbent.strength) + " and a margin of " +
                                      strength_text(last->margin) + " against " +
                                      strength_text(last->challenger.strength);
    rivals.push_back("held off " + history.describe(last->challenger) +
                     (count > 1 ? ", " + std::to_string(count) + " times" : "") + ": " + how);
  }
  return rivals;
}

}  // namespace

std::vector<Explanation> explain(const History& history) {
  std::vector<Explanation> explanations;
  for (const auto& [id, intention] : history.intentions) {
    if (intention.ended) continue;
    follow_chain(history, explanations.emplace_back(Explanation{.intention = intention,
                                                                .rivals = rivals_of(history, id)}));
  }
  std::ranges::stable_sort(explanations, {}, [](const Explanation& explanation) {
    return explanation.intention.channels;
  });
  return explanations;
}

}  // namespace sim
