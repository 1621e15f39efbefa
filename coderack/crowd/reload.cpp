#include <algorithm>

#include "coderack/crowd/core.hpp"

namespace cr {
namespace {

/// A tunable that the host has left alone takes its new default.
void carry_tuning_over(const detail::SetInfo& from, detail::SetInfo& to) {
  for (const auto& old : from.def.tunables) {
    const float value = from.members.find(old.name.word)->value;
    const auto same = std::ranges::find(to.def.tunables, old.name.word,
                                        [](const auto& tunable) { return tunable.name.word; });
    if (value != old.value && same != to.def.tunables.end())
      to.members.find(old.name.word)->value = std::clamp(value, same->low, same->high);
  }
}

}  // namespace

LoadResult Crowd::reload(Set set) {
  impl_->check_can_change("reload");
  const detail::Repertoire& old = impl_->commons.repertoire;
  std::vector<Set> sets;
  for (const detail::SetInfo& kept : old.sets) {
    if (kept.def.name != set.name()) sets.emplace_back(kept.def.name).def_ = kept.def;
  }
  sets.push_back(std::move(set));
  Crowd next{impl_->commons.def, std::move(sets)};

  detail::Repertoire& fresh = next.impl_->commons.repertoire;
  for (detail::SetInfo& to : fresh.sets) {
    for (const detail::SetInfo& from : old.sets) {
      if (from.def.name == to.def.name) carry_tuning_over(from, to);
    }
  }
  for (const detail::QueryEntry& query : old.queries) {
    if (query.answer) next.impl_->provide({query.term.word, query.answer, query.per_tick});
  }
  for (const detail::Provision& spare : impl_->spare_provisions) next.impl_->provide(spare);
  detail::plug_in(next, impl_->thinker);
  LoadResult result = next.restore(save());
  if (!result) return result;
  next.impl_->rouse_all();
  next.observe(impl_->commons.observer);
  *this = std::move(next);
  return result;
}

}  // namespace cr
