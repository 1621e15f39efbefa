#include "domain/inspect/why.hpp"

#include <algorithm>
#include <map>

namespace sim {
namespace {

constexpr std::size_t longest_chain = 10;
constexpr std::size_t most_rivals = 6;

/// Whether that codelet noticed, or took aim at, another of the target's sort.
bool is_about_another(const History& history, const History::Codelet& link, std::int64_t target) {
  const auto built = history.intentions.find(link.serial);
  const std::int64_t other =
      built != history.intentions.end() ? built->second.option.target : link.noticed;
  const auto& sorts = history.first_noticed_as;
  return other != 0 && target != 0 && other != target && sorts.contains(other) &&
         sorts.contains(target) && sorts.at(other) == sorts.at(target);
}

/// The last to notice the target before the chain began, or else the first before it ended.
const History::Codelet* sighting_of(const History& history, std::int64_t target, Tick first,
                                    Tick last) {
  const History::Codelet* found = nullptr;
  for (const auto& [serial, codelet] : history.codelets) {
    if (codelet.noticed != target || codelet.when() > last) continue;
    if (found == nullptr || codelet.when() <= first) found = &codelet;
  }
  return found;
}

/// A background scout's parent is the last news of its concept, whomever that was about. So the
/// chain stops short of what concerns another, and is given the percept of its own target.
void follow_chain(const History& history, Explanation& explanation) {
  const std::int64_t target = explanation.intention.option.target;
  std::vector<History::Codelet>& chain = explanation.chain;
  for (auto link = history.codelets.find(explanation.intention.option.id);
       link != history.codelets.end() && !is_about_another(history, link->second, target);
       link = history.codelets.find(link->second.parent)) {
    explanation.chain_is_longer = chain.size() == longest_chain;
    if (explanation.chain_is_longer) break;
    chain.push_back(link->second);
  }
  std::ranges::reverse(chain);
  if (target == 0 || chain.empty() ||
      std::ranges::count(chain, target, &History::Codelet::noticed) > 0)
    return;
  if (const auto* sighting =
          sighting_of(history, target, chain.front().when(), chain.back().when())) {
    chain.insert(std::ranges::lower_bound(chain, sighting->when(), {}, &History::Codelet::when),
                 *sighting);
  }
}

double lead_of_challenger(const History::Contest& contest) {
  return contest.challenger.strength - contest.incumbent.strength;
}

std::vector<std::string> rivals_of(const History& history, std::int64_t id) {
  struct Challenges {
    const History::Contest* closest;
    int count;
  };
  std::vector<std::string> rivals;
  std::map<std::tuple<std::string, std::string, std::int64_t>, Challenges> held_off;
  for (const History::Contest& contest : history.contests) {
    if (contest.what == "won" && contest.challenger.id == id) {
      rivals.push_back("displaced " + history.describe(contest.incumbent) + ": " +
                       strength_text(contest.challenger.strength) + " against " +
                       strength_text(contest.incumbent.strength));
    } else if (contest.what != "won" && contest.incumbent.id == id) {
      auto& [closest, count] =
          held_off[{contest.challenger.motive, contest.what, contest.challenger.target}];
      if (count++ == 0 || lead_of_challenger(contest) > lead_of_challenger(*closest))
        closest = &contest;
    }
  }
  std::vector<Challenges> by_strength;
  by_strength.reserve(held_off.size());
  for (const auto& [rival, challenges] : held_off) by_strength.push_back(challenges);
  std::ranges::stable_sort(by_strength, std::greater{}, [](const Challenges& rival) {
    return rival.closest->challenger.strength;
  });
  by_strength.resize(std::min(by_strength.size(), most_rivals));
  for (const auto& [closest, count] : by_strength) {
    const std::string how = closest->what == "blocked"
                                ? "it could not be interrupted"
                                : strength_text(closest->incumbent.strength) + " and a margin of " +
                                      strength_text(closest->margin) + " against " +
                                      strength_text(closest->challenger.strength);
    rivals.push_back("held off " + history.describe(closest->challenger) +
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
