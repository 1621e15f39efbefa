#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "coderack/mind/word_index.hpp"
#include "coderack/mind/word_table.hpp"
#include "coderack/set.hpp"

namespace cr::detail {

using KindIndex = std::uint16_t;
using ConceptIndex = std::uint16_t;

inline constexpr std::uint16_t none = 0xffff;
inline constexpr unsigned max_channels = 8;
inline constexpr std::uint32_t never = 0xffffffff;

/// What a codelet of some kind does. All but `custom` and `scout` are the engine's own steps.
enum class Step : std::uint8_t { custom, scout, notice, scan, weigh, build, review };

struct SetInfo {
  /// Where one of the set's private names leads.
  struct Member {
    std::uint32_t index = 0;  ///< of a kind, motive or query, or a state's offset in the mind
    std::uint32_t size = 0;
    std::uint32_t board_offset = never;
    float value = 0;
  };

  /// Fails, naming it, if the set has not registered it.
  [[nodiscard]] const Member& member(const Name& name) const {
    const Member* found = members.find(name);
    if (found == nullptr) fail_for_lack_of(name);
    return *found;
  }
  [[noreturn]] void fail_for_lack_of(const Name& name) const;

  SetDef def;
  std::uint16_t index = 0;
  KindIndex scan = none;
  WordIndex<Member> members;
  std::unique_ptr<Service> service;
};

struct KindEntry {
  Step step;
  std::uint32_t detail;  ///< a scout's rule, or a chain's motive
  const SetInfo* set;
  const Run* run;
  std::string name;
};

struct Rule {
  std::vector<ConceptIndex> all;
  std::vector<ConceptIndex> none;
  KindIndex kind;
  std::uint8_t urgency;
  bool each;
  std::uint32_t period;       ///< ticks; 0 if it is no background scout
  std::uint32_t calm_period;  ///< ticks; 0 unless it dozes
};

/// A run of Repertoire::listed_rules, most urgent first.
struct RuleList {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
};

struct ConceptEntry {
  struct Link {
    ConceptIndex to;
    float weight;
  };

  Term term;
  bool watched = false;  ///< minds keep track only of concepts that something depends on
  bool paired = false;   ///< some rule is indexed under it together with another concept
  KindIndex notice = none;
  RuleList alone;
  RuleList periodic;
  std::vector<Link> links;
};

struct MotiveEntry {
  struct Opinion {
    const SetInfo* set;
    const SetDef::OpinionDef* def;
  };
  struct Evaluator {
    const SetInfo* set;
    const Evaluate* evaluate;
  };

  const SetInfo* set;
  const SetDef::MotiveDef* def;
  std::uint8_t channels = 0;
  std::uint32_t lasts = never;  ///< ticks
  KindIndex weigh, build, review;
  ConceptIndex ended, failed;
  std::vector<ConceptIndex> held;  ///< its motive, action and channels, where they are watched
  Word category;
  std::vector<Opinion> scales, caps, vetoes;
  std::vector<Evaluator> evaluators;
};

struct MotorEntry {
  const SetInfo* set;
  const Motor* motor;
  std::uint8_t channel;  ///< as a mask
};

struct QueryEntry {
  Term term;
  std::string needed_by;  ///< empty if every set can do without it
  std::function<Payload(const Question&)> answer;
  int per_tick = 0;
};

struct StateEntry {
  const SetInfo* set;
  const SetDef::StateDef* def;
  std::uint32_t offset;  ///< in the mind, or on the board
};

/// A crowd's sets, compiled into the tables that all its minds share. Everything is numbered in
/// order of set name, so the order of registration changes nothing.
struct Repertoire {
  Repertoire(std::vector<SetDef> defs, int ticks_per_second, float stride);
  Repertoire(const Repertoire&) = delete;
  Repertoire& operator=(const Repertoire&) = delete;

  [[nodiscard]] ConceptIndex find(Word word) const {
    const ConceptIndex* found = concept_index.find(word);
    return found == nullptr ? detail::none : *found;
  }
  /// At least 1, and `never` for a time too long to count.
  [[nodiscard]] std::uint32_t to_ticks(float seconds) const;
  /// 0 if no action uses that channel.
  [[nodiscard]] std::uint8_t channel_mask(Word channel) const;

  static std::uint32_t pair_key(ConceptIndex news, ConceptIndex other) {
    return std::uint32_t{news} << 16U | other;
  }

  int tick_rate;
  std::vector<SetInfo> sets;
  std::vector<KindEntry> kinds;
  std::vector<MotiveEntry> motives;
  std::vector<MotorEntry> motors;
  std::vector<QueryEntry> queries;
  std::vector<Word> channels;
  std::uint8_t restless_channels = 0;  ///< those with a motor that is not steady

  std::vector<ConceptEntry> concepts;
  WordIndex<ConceptIndex> concept_index;

  std::vector<Rule> rules;
  std::vector<std::uint32_t> listed_rules;
  WordTable<RuleList> pairs;
  RuleList always;

  std::vector<StateEntry> states;
  std::vector<std::byte> initial_mind;
  std::vector<std::byte> initial_board;
};

/// Lists each rule under the concepts whose news can make it apply.
void index_rules(Repertoire& repertoire);

}  // namespace cr::detail
