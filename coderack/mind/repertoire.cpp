#include "coderack/mind/repertoire.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "coderack/error.hpp"

namespace cr::detail {
namespace {

/// Turns the sets' definitions into a repertoire's tables.
class Compiler {
 public:
  explicit Compiler(Repertoire& repertoire) : out_(repertoire) {}

  void compile(float stride) {
    for (SetInfo& set : out_.sets) {
      for (const Term& fact : set.def.noticed) add_notice(set, fact);
    }
    for (SetInfo& set : out_.sets) {
      add_kinds(set);
      add_vocabulary(set);
      add_states(set);
      add_queries(set);
      if (set.def.make_service) set.service = set.def.make_service(stride);
    }
    // Last, because a motive tracks only the concepts that are watched by then.
    for (SetInfo& set : out_.sets) {
      for (const SetDef::MotiveDef& motive : set.def.motives) add_motive(set, motive);
    }
    for (const SetInfo& set : out_.sets) {
      for (const auto& [channel, motor, is_steady] : set.def.motors) {
        out_.motors.push_back({&set, &motor, out_.channel_mask(channel.word)});
        if (!is_steady) out_.restless_channels |= out_.motors.back().channel;
      }
    }
    index_rules(out_);
  }

 private:
  /// How far a set's word on a fact is to be taken.
  enum class Authority : std::uint8_t { bare_name, deferring, full };

  static Authority authority_of(const SetInfo& set, const FactDef& fact) {
    if (fact == FactDef{}) return Authority::bare_name;
    return set.def.defers_on_facts || fact.yields ? Authority::deferring : Authority::full;
  }

  void reconcile(ConceptIndex index, const SetInfo& set, const Term& term) {
    FactDef& standing = out_.concepts[index].term.fact;
    const bool value_is_length = standing.value_is_length || term.fact.value_is_length;
    const bool facing_is_length = standing.facing_is_length || term.fact.facing_is_length;
    const SetInfo& first = *defined_by_[index];
    const Authority theirs = authority_of(first, standing);
    const Authority ours = authority_of(set, term.fact);
    if (ours > theirs) {
      standing = term.fact;
      defined_by_[index] = &set;
    } else if (ours == Authority::full && term.fact != standing) {
      const auto [one, other] = std::minmax(first.def.name, set.def.name);
      fail((&first == &set ? "set " + one + " defines"
                           : "sets " + one + " and " + other + " define") +
           " the fact " + term.text + " differently: share one definition, or rename one");
    }
    standing.value_is_length = value_is_length;
    standing.facing_is_length = facing_is_length;
  }

  ConceptIndex intern(const SetInfo& set, const Term& term) {
    const ConceptIndex known = out_.find(term.word);
    if (known != none) {
      const Term& first = out_.concepts[known].term;
      if (first.text != term.text || first.sort != term.sort) {
        fail("the names '" + first.text + "' and '" + term.text + "' have one id: rename one");
      }
      reconcile(known, set, term);
      return known;
    }
    if (out_.concepts.size() >= none) fail("a crowd can know at most 65,535 words");
    const auto index = static_cast<ConceptIndex>(out_.concepts.size());
    out_.concepts.push_back({.term = term});
    defined_by_.push_back(&set);
    out_.concept_index.add(term.word, index);
    return index;
  }

  ConceptIndex watch(const SetInfo& set, const Term& term) {
    const ConceptIndex index = intern(set, term);
    out_.concepts[index].watched = true;
    return index;
  }

  static void add_member(SetInfo& set, const Term& name, const SetInfo::Member& member) {
    if (!set.members.add(name.word, member)) {
      fail("set " + set.def.name + " registers '" + name.text + "' twice");
    }
  }

  KindIndex add_kind(const SetInfo& set, std::string name, Step step, std::size_t detail = 0,
                     const Run* run = nullptr) {
    if (out_.kinds.size() >= none) fail("a crowd can have at most 65,535 kinds of codelet");
    if (!kind_names_.emplace(set.index, name).second) {
      fail("set " + set.def.name + " registers '" + name +
           "' twice; the engine's own codelets are named scan_rules, and notice_, weigh_, build_ "
           "or review_ with a fact or motive");
    }
    out_.kinds.push_back({step, static_cast<std::uint32_t>(detail), &set, run, std::move(name)});
    return static_cast<KindIndex>(out_.kinds.size() - 1);
  }

  void add_notice(const SetInfo& set, const Term& term) {
    const ConceptIndex index = watch(set, term);
    if (term.sort == Sort::fact && out_.concepts[index].notice == none) {
      out_.concepts[index].notice = add_kind(set, "notice_" + term.text, Step::notice);
    }
  }

  std::vector<ConceptIndex> add_conditions(const SetInfo& set, const std::vector<Term>& terms) {
    std::vector<ConceptIndex> indices;
    for (const Term& term : terms) {
      add_notice(set, term);
      const ConceptIndex index = out_.find(term.word);
      if (std::ranges::find(indices, index) == indices.end()) indices.push_back(index);
    }
    return indices;
  }

  void add_kinds(SetInfo& set) {
    set.scan = add_kind(set, "scan_rules", Step::scan);
    for (const SetDef::KindDef& kind : set.def.kinds) {
      if (!kind.run) fail("codelet " + set.def.name + "." + kind.name.text + " has no function");
      // The other sets keep their kinds of a shared scout, which a snapshot may hold.
      const bool has_rule = kind.condition && (!kind.condition->is_shared ||
                                               shared_scouts_.insert(kind.name.text).second);
      const KindIndex index = add_kind(set, kind.name.text, has_rule ? Step::scout : Step::custom,
                                       out_.rules.size(), &kind.run);
      add_member(set, kind.name, {.index = index});
      if (!has_rule) continue;
      const Condition& condition = *kind.condition;
      out_.rules.push_back(
          {.all = add_conditions(set, condition.all),
           .none = add_conditions(set, condition.none),
           .kind = index,
           .urgency = static_cast<std::uint8_t>(condition.urgency),
           .each = condition.each,
           .period = condition.period > 0 ? out_.to_ticks(condition.period) : 0,
           .calm_period = condition.calm_period > 0 ? out_.to_ticks(condition.calm_period) : 0});
    }
  }

  void add_vocabulary(SetInfo& set) {
    for (const Term& term : set.def.declared) watch(set, term);
    for (const SetDef::LinkDef& link : set.def.links) {
      const ConceptIndex to = watch(set, link.to);
      const ConceptIndex from = watch(set, link.from);
      out_.concepts[from].links.push_back({to, link.weight});
    }
    for (const SetDef::TunableDef& tunable : set.def.tunables) {
      add_member(set, tunable.name, {.value = tunable.value});
    }
  }

  static std::uint32_t append(std::vector<std::byte>& block, const std::vector<std::byte>& bytes) {
    block.resize((block.size() + 3) / 4 * 4);
    const auto offset = static_cast<std::uint32_t>(block.size());
    block.insert(block.end(), bytes.begin(), bytes.end());
    return offset;
  }

  void add_states(SetInfo& set) {
    for (const SetDef::StateDef& state : set.def.states) {
      // Squad state has room in the mind too, for the draft that waits to be merged.
      SetInfo::Member member{.index = append(out_.initial_mind, state.layout.initial),
                             .size = static_cast<std::uint32_t>(state.layout.initial.size())};
      if (state.on_board) member.board_offset = append(out_.initial_board, state.layout.initial);
      add_member(set, state.name, member);
      out_.states.push_back({&set, &state, state.on_board ? member.board_offset : member.index});
    }
  }

  QueryEntry& add_query(SetInfo& set, const Term& query) {
    auto known = std::ranges::find(out_.queries, query.word,
                                   [](const QueryEntry& entry) { return entry.term.word; });
    if (known == out_.queries.end()) known = out_.queries.insert(known, {query});
    add_member(set, query, {.index = static_cast<std::uint32_t>(known - out_.queries.begin())});
    return *known;
  }

  void add_queries(SetInfo& set) {
    for (const Term& query : set.def.queries) {
      std::string& needed_by = add_query(set, query).needed_by;
      if (needed_by.empty()) needed_by = set.def.name;
    }
    for (const Term& query : set.def.optional_queries) add_query(set, query);
  }

  std::uint8_t add_channel(const Term& channel) {
    if (out_.channel_mask(channel.word) == 0) {
      if (out_.channels.size() == max_channels) {
        fail("channel " + channel.text + " is one too many: a crowd can have " +
             std::to_string(max_channels));
      }
      out_.channels.push_back(channel.word);
    }
    return out_.channel_mask(channel.word);
  }

  void add_opinions(MotiveEntry& motive) const {
    const Word wanted = motive.def->action.word;
    const std::array by_form{&motive.scales, &motive.caps, &motive.vetoes};
    for (const SetInfo& set : out_.sets) {
      for (const SetDef::OpinionDef& opinion : set.def.opinions) {
        if (opinion.action.word == wanted)
          by_form[static_cast<std::size_t>(opinion.form)]->push_back({&set, &opinion});
      }
      for (const auto& [action, evaluate] : set.def.evaluators) {
        if (action.word == wanted) motive.evaluators.push_back({&set, &evaluate});
      }
    }
  }

  void add_motive(SetInfo& set, const SetDef::MotiveDef& def) {
    const std::size_t index = out_.motives.size();
    add_member(set, def.name, {.index = static_cast<std::uint32_t>(index)});
    MotiveEntry motive{.set = &set,
                       .def = &def,
                       .lasts = out_.to_ticks(def.lasts),
                       .weigh = add_kind(set, "weigh_" + def.name.text, Step::weigh, index),
                       .build = add_kind(set, "build_" + def.name.text, Step::build, index),
                       .review = add_kind(set, "review_" + def.name.text, Step::review, index),
                       .ended = out_.find(Name{Sort::ended, def.action.text}),
                       .failed = out_.find(Name{Sort::failed, def.action.text})};
    const auto hold_if_watched = [&](const Term& term) {
      const ConceptIndex held = intern(set, term);
      if (out_.concepts[held].watched) motive.held.push_back(held);
    };
    hold_if_watched(def.name);
    hold_if_watched(def.action);
    for (const Term& channel : def.channels) {
      hold_if_watched(channel);
      motive.channels |= add_channel(channel);
    }
    if (!def.category.empty()) motive.category = Concept{def.category};
    add_opinions(motive);
    out_.motives.push_back(std::move(motive));
  }

  Repertoire& out_;
  std::vector<const SetInfo*> defined_by_;  ///< by concept
  /// Snapshots and traces know a kind by its name.
  std::set<std::pair<std::uint16_t, std::string>> kind_names_;
  std::set<std::string> shared_scouts_;
};

}  // namespace

void SetInfo::fail_for_lack_of(const Name& name) const {
  fail("set " + def.name + " uses '" + std::string(name.text) + "' without registering it");
}

Repertoire::Repertoire(std::vector<SetDef> defs, int ticks_per_second, float stride)
    : tick_rate(ticks_per_second) {
  std::ranges::sort(defs, {}, &SetDef::name);
  const auto twin = std::ranges::adjacent_find(defs, {}, &SetDef::name);
  if (twin != defs.end()) fail("two sets are named " + twin->name);
  for (SetDef& def : defs) {
    sets.push_back({.def = std::move(def), .index = static_cast<std::uint16_t>(sets.size())});
  }
  Compiler{*this}.compile(stride);
}

std::uint32_t Repertoire::to_ticks(float seconds) const {
  constexpr float most_ticks = 1e9F;
  const float ticks = seconds * static_cast<float>(tick_rate) + 0.5F;
  return ticks < most_ticks ? static_cast<std::uint32_t>(std::max(ticks, 1.0F)) : never;
}

std::uint8_t Repertoire::channel_mask(Word channel) const {
  for (unsigned index = 0; index < channels.size(); ++index) {
    if (channels[index] == channel) return static_cast<std::uint8_t>(1U << index);
  }
  return 0;
}

}  // namespace cr::detail
