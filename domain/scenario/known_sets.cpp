#include "domain/scenario/known_sets.hpp"

#include <utility>

#include "codelets/catalogue/catalogue.hpp"

namespace sim {
namespace {

const KnownSets* extended = nullptr;

}  // namespace

KnownSets::KnownSets(std::span<const cr::Set> more) : samples(cr::stock::sample_sets()) {
  // So that no plug-in loses its name to a later release, it takes an optional set's place.
  for (const cr::Set& set : more)
    std::erase_if(samples, [&](const cr::Set& stock) { return stock.name() == set.name(); });
  samples.insert(samples.end(), more.begin(), more.end());
  for (const cr::Set& set : samples) names.push_back(set.name());
  // A plug-in may define a fact in its own way, so long as no team has the stock set that differs.
  std::vector<cr::Set> together = samples;
  for (cr::Set& set : std::span{together}.first(together.size() - more.size())) {
    if (!cr::stock::find_in_catalogue(set.name())->is_default) set.defer_on_facts();
  }
  const cr::Crowd crowd{{}, std::move(together)};
  tunables = crowd.tunables();
  kinds = crowd.kinds();
}

const KnownSets& known_sets() {
  static const KnownSets stock_only;
  return extended != nullptr ? *extended : stock_only;
}

ExtraSets::ExtraSets(std::span<const cr::Set> sets)
    : known_(sets), outer_(std::exchange(extended, &known_)) {}

ExtraSets::~ExtraSets() { extended = outer_; }

}  // namespace sim
