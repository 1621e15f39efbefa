#include "codelets/needs.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <memory>

#include "codelets/toolkit.hpp"
#include "coderack/error.hpp"

namespace cr::stock {
namespace {

constexpr Motive seek_refuge{"seek_refuge"};
constexpr Kind pass_value{"pass_value"};
/// The place of the fact in `tags` is worth `value` to him, for as long as the thing whose id is in
/// `object` has only one source.
constexpr Fact worth{"worth", {.memory = 1.5F, .tolerance = forever}};

/// Links may form a circle.
constexpr std::uint8_t most_hops = 8;
constexpr std::size_t most_links = 8;

/// A thing that he wants, or wants stopped.
struct Flow {
  Word thing;
  Word scarce;  ///< the last thing on the way here that had only one source
  float value;
  std::uint16_t hops;
  std::uint16_t is_threat;
};

/// For each thing, by its id.
struct Lore {
  struct Entry {
    std::vector<Word> sources;
    std::vector<Word> destroyers;
  };

  std::map<std::uint32_t, Entry> entries;
};

/// A name means what the vocabulary says it does, or else is a thing that the host may report.
Fact fact_named(const std::string& name) {
  for (const Fact& known :
       {enemy, ally, fallen, armed, swing, wound, noise, alarm, help, answer, signal, fear}) {
    if (known.text == name) return known;
  }
  return Fact{name, {.urgency = 75, .memory = 4, .tolerance = 2}};
}

void pass_on(Mind& m, Flow flow) {
  ++flow.hops;
  m.post(pass_value, static_cast<int>(flow.value * max_urgency), Payload::of(flow));
}

void follow_links(Mind& m, const Lore& lore, const Flow& flow) {
  const auto found = lore.entries.find(flow.thing.id);
  if (found == lore.entries.end() || flow.hops >= most_hops) return;
  const auto& [sources, destroyers] = found->second;
  // What bears on something that he cares about catches his eye sooner.
  for (const auto* related : {&sources, &destroyers}) {
    for (const Word thing : *related) m.activate(thing, flow.value);
  }
  const auto is_at_hand = [&](Word thing) { return m.holds(thing); };
  if (flow.is_threat == 0 && std::ranges::count_if(sources, is_at_hand) == 1) {
    pass_on(m, {*std::ranges::find_if(sources, is_at_hand), flow.thing, flow.value, flow.hops, 0});
  }
  for (const Word destroyer : destroyers) {
    const Belief* there = m.nearest(destroyer);
    if (there == nullptr) continue;
    if (flow.is_threat == 0) {
      pass_on(m, {destroyer, flow.scarce, flow.value, flow.hops, 1});
      continue;
    }
    const Vec3 place = there->position;
    m.believe(worth, {.subject = {flow.scarce.id ^ destroyer.id ^
                                  std::bit_cast<std::uint32_t>(flow.value)},
                      .position = place,
                      .object = {flow.scarce.id},
                      .value = flow.value,
                      .tags = destroyer.id});
    m.propose(seek_refuge, {.position = place, .variant = destroyer.id});
  }
}

bool has_other_source(const Mind& m, const Lore& lore, Word thing) {
  const auto found = lore.entries.find(thing.id);
  return found != lore.entries.end() &&
         std::ranges::count_if(found->second.sources,
                               [&](Word source) { return m.holds(source); }) > 1;
}

float weigh_refuge(const Mind& m, const Lore& lore, const Aim& aim) {
  float most = 0;
  for (const Belief& reason : m.beliefs(worth)) {
    if (reason.tags == aim.variant && !has_other_source(m, lore, {reason.object.id}))
      most = std::max(most, reason.value);
  }
  return is_out_of_reach(m, aim) ? 0 : most;
}

std::shared_ptr<const Lore> learn(Set& set, const NeedsDef& def) {
  auto lore = std::make_shared<Lore>();
  const auto add = [&](const NeedsDef::Link& link, std::vector<Word> Lore::Entry::*list) {
    const Fact from = fact_named(link.from);
    std::vector<Word>& words = lore->entries[fact_named(link.to).id].*list;
    if (std::ranges::count(words, Word{from}) == 0) words.push_back(from);
    if (words.size() > most_links) fail("more than 8 things give or destroy " + link.to);
    set.notices(from);
  };
  for (const NeedsDef::Link& link : def.gives) add(link, &Lore::Entry::sources);
  for (const NeedsDef::Link& link : def.destroys) add(link, &Lore::Entry::destroyers);
  return lore;
}

}  // namespace

NeedsDef usual_needs() {
  return {.needs = {{"comfort", 0.34F, {"rain"}},
                    {"light", 0.34F, {"dark"}},
                    {"light", 0.9F, {"dark", "enemy"}}},
          .gives = {{"torch", "light"}, {"lantern", "light"}, {"brazier", "light"}},
          .destroys = {
              {"rain", "comfort"}, {"rain", "torch"}, {"shelter", "rain"}, {"shelter", "wind"}}};
}

void add_need(NeedsDef& def, NeedsDef::Need need) {
  std::erase_if(def.needs, [&](const NeedsDef::Need& old) {
    return old.name == need.name && old.when == need.when;
  });
  def.needs.push_back(std::move(need));
}

Set needs(const NeedsDef& def) {
  Set set{"needs"};
  set.defer_on_facts();
  const std::shared_ptr<const Lore> lore = learn(set, def);
  set.declare(worth);
  set.motive(seek_refuge, move_to,
             [lore](const Mind& m, const Aim& aim) { return weigh_refuge(m, *lore, aim); });
  set.codelet(pass_value, [lore](Mind& m) { follow_links(m, *lore, m.payload().as<Flow>()); });
  for (const NeedsDef::Need& need : def.needs) {
    if (!(need.value > 0 && need.value <= 1))
      fail("the need for " + need.name + " must have a value above 0, up to 1");
    std::string scout = "need_" + need.name;
    std::vector<Term> conditions;
    for (const std::string& name : need.when) {
      conditions.emplace_back(fact_named(name));
      scout += "_" + name;
    }
    const Flow start{fact_named(need.name), {}, need.value, 0, 0};
    set.scout(scout,
              When{conditions}
                  .urgency(static_cast<int>(need.value * max_urgency))
                  .every(0.5F)
                  .leads_to(seek_refuge),
              [lore, start](Mind& m) { follow_links(m, *lore, start); });
  }
  return set;
}

}  // namespace cr::stock
