#include <algorithm>
#include <map>

#include "coderack/mind/repertoire.hpp"

namespace cr::detail {
namespace {

using Rules = std::vector<std::uint32_t>;

RuleList store(Repertoire& repertoire, Rules rules) {
  std::ranges::stable_sort(rules, std::greater{},
                           [&](std::uint32_t rule) { return repertoire.rules[rule].urgency; });
  Rules& listed = repertoire.listed_rules;
  const auto begin = static_cast<std::uint32_t>(listed.size());
  listed.insert(listed.end(), rules.begin(), rules.end());
  return {begin, static_cast<std::uint32_t>(listed.size())};
}

/// The condition that the fewest rules share narrows a list the most.
ConceptIndex rarest(const Rule& rule, const std::vector<unsigned>& uses, ConceptIndex except) {
  ConceptIndex best = none;
  for (const ConceptIndex concept_id : rule.all) {
    if (concept_id != except && (best == none || uses[concept_id] < uses[best])) best = concept_id;
  }
  return best;
}

}  // namespace

// A rule with several conditions is listed under pairs of them. So news of a concept that a
// thousand rules share reaches only the rules whose second condition holds as well.
void index_rules(Repertoire& repertoire) {
  std::vector<unsigned> uses(repertoire.concepts.size());
  for (const Rule& rule : repertoire.rules) {
    for (const ConceptIndex concept_id : rule.all) ++uses[concept_id];
  }

  std::map<ConceptIndex, Rules> alone;
  std::map<ConceptIndex, Rules> periodic;
  std::map<std::uint32_t, Rules> pairs;
  for (std::uint32_t index = 0; index < repertoire.rules.size(); ++index) {
    const Rule& rule = repertoire.rules[index];
    if (rule.period > 0) periodic[rarest(rule, uses, none)].push_back(index);
    for (const ConceptIndex news : rule.all) {
      const ConceptIndex other = rarest(rule, uses, news);
      (other == none ? alone[news] : pairs[Repertoire::pair_key(news, other)]).push_back(index);
      repertoire.concepts[news].paired |= other != none;
    }
  }

  for (auto& [concept_id, rules] : alone) {
    repertoire.concepts[concept_id].alone = store(repertoire, std::move(rules));
  }
  for (auto& [concept_id, rules] : periodic) {
    (concept_id == none ? repertoire.always : repertoire.concepts[concept_id].periodic) =
        store(repertoire, std::move(rules));
  }
  for (auto& [key, rules] : pairs) repertoire.pairs[key] = store(repertoire, std::move(rules));
}

}  // namespace cr::detail
