#include "codelets/needs.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <memory>

#include "codelets/toolkit.hpp"
#include "codelets/toolkit/things.hpp"
#include "coderack/error.hpp"

namespace cr::stock {
namespace {

constexpr Motive seek_refuge{"seek_refuge", band::reflex};
constexpr Kind pass_value{"pass_value"};
constexpr Fact worth{"worth", {.memory = 1.5F, .tolerance = forever}};

/// What a place is worth to him, for as long as the `scarce` thing has only one source.
struct Refuge {
  static constexpr const Fact& fact = worth;
  Word place;
  Vec3 position;
  Word scarce;
  float value = 0;

  static constexpr Refuge from(const Percept& wire) {
    return {{wire.tags}, wire.position, {wire.object.id}, wire.value};
  }
  [[nodiscard]] constexpr Percept to_wire() const {
    // A subject of its own for each way that value has come by.
    return {.subject = {scarce.id ^ place.id ^ std::bit_cast<std::uint32_t>(value)},
            .position = position,
            .object = {scarce.id},
            .value = value,
            .tags = place.id};
  }
};

/// Links may form a circle.
constexpr std::uint8_t most_hops = 8;
constexpr std::size_t most_links_in_a_web = 8;
constexpr float dire_need = 0.9F;

/// A thing that he wants, or wants stopped.
struct Flow {
  Word thing;
  Word scarce;  ///< the last thing on the way here that had only one source
  float value;
  std::uint16_t hops;
  std::uint16_t is_threat;
};

/// For each thing, by its id.
struct Links {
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
  return Fact{name, thing_at_hand};
}

void pass_on(Mind& m, Flow flow) {
  ++flow.hops;
  m.post(pass_value, static_cast<int>(flow.value * max_urgency), Payload::of(flow));
}

void follow_links(Mind& m, const Links& links, const Flow& flow) {
  const auto found = links.entries.find(flow.thing.id);
  if (found == links.entries.end() || flow.hops >= most_hops) return;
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
    believe(m, Refuge{destroyer, place, flow.scarce, flow.value});
    m.propose(seek_refuge, {.position = place, .variant = destroyer.id});
  }
}

bool has_other_source(const Mind& m, const Links& links, Word thing) {
  const auto found = links.entries.find(thing.id);
  return found != links.entries.end() &&
         std::ranges::count_if(found->second.sources,
                               [&](Word source) { return m.holds(source); }) > 1;
}

float weigh_refuge(const Mind& m, const Links& links, const Aim& aim) {
  float most = 0;
  for (const Belief& belief : m.beliefs(worth)) {
    const auto refuge = as<Refuge>(belief);
    if (refuge.place.id == aim.variant && !has_other_source(m, links, refuge.scarce))
      most = std::max(most, refuge.value);
  }
  return is_out_of_reach(m, aim) ? 0 : most;
}

std::shared_ptr<const Links> learn(Set& set, const NeedsDef& def) {
  auto links = std::make_shared<Links>();
  const auto add = [&](const NeedsDef::Link& link, std::vector<Word> Links::Entry::*list) {
    const Fact from = fact_named(link.from);
    std::vector<Word>& words = links->entries[fact_named(link.to).id].*list;
    if (std::ranges::count(words, Word{from}) == 0) words.push_back(from);
    if (words.size() > most_links_in_a_web) fail("more than 8 things give or destroy " + link.to);
    set.notices(from);
  };
  for (const NeedsDef::Link& link : def.gives) add(link, &Links::Entry::sources);
  for (const NeedsDef::Link& link : def.destroys) add(link, &Links::Entry::destroyers);
  return links;
}

}  // namespace

NeedsDef usual_needs() {
  return {.needs = {{"comfort", usual_need, {"rain"}},
                    {"light", usual_need, {"dark"}},
                    {"light", dire_need, {"dark", "enemy"}}},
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
  const std::shared_ptr<const Links> links = learn(set, def);
  set.declare(worth);
  set.motive(seek_refuge, move_to,
             [links](const Mind& m, const Aim& aim) { return weigh_refuge(m, *links, aim); });
  set.codelet(pass_value, [links](Mind& m) { follow_links(m, *links, m.payload().as<Flow>()); });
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
              [links, start](Mind& m) { follow_links(m, *links, start); });
  }
  return set;
}

}  // namespace cr::stock
