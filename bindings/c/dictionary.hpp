#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "coderack/set.hpp"

namespace cr {
class Crowd;
}

namespace cr::c {

/// Owns the text and definition behind each word that the host knows only by its id.
class Dictionary {
 public:
  using Answerer = std::function<Payload(const detail::Question&)>;

  struct Signature {
    std::size_t question_bytes;
    bool is_segment_test;
    /// Provides it as its C++ type, so that the crowd scales the question and the answer.
    void (*provide)(Crowd& crowd, std::string_view name, const Answerer& answerer, int per_tick);
  };

  struct Entry {
    Term term;
    std::vector<Word> channels;          ///< an action's
    std::optional<Signature> signature;  ///< a stock query's; only the host knows its own
    /// A stock word that is newer than the API, so a host may have one of its own by that name.
    bool yields = false;
  };

  /// The first definition of a word stands. Fails if another word has its id.
  const Entry& add(Entry entry);
  Word add(const Term& term) { return add(Entry{term}).term.word; }
  /// The host's definition. Fails if it differs from one that stands.
  Word define(const Entry& entry);
  /// Every word that the set names.
  void learn(const detail::SetDef& set);

  [[nodiscard]] const Entry* find(std::uint32_t id) const;
  /// These fail if the word is unknown, or of the wrong sort.
  [[nodiscard]] const Entry& at(std::uint32_t id) const;
  [[nodiscard]] const Entry& at(std::uint32_t id, Sort sort) const;
  /// One that can be active in a mind.
  [[nodiscard]] const Term& concept_term(std::uint32_t id) const;
  [[nodiscard]] Name name(std::uint32_t id, Sort sort) const {
    return {sort, at(id, sort).term.text};
  }
  [[nodiscard]] Fact fact(std::uint32_t id) const;
  [[nodiscard]] Action action(std::uint32_t id) const;
  [[nodiscard]] Channel channel(std::uint32_t id) const {
    return Channel{at(id, Sort::channel).term.text};
  }
  [[nodiscard]] Motive motive(std::uint32_t id) const {
    return Motive{at(id, Sort::motive).term.text};
  }
  [[nodiscard]] Role role(std::uint32_t id) const { return Role{at(id, Sort::role).term.text}; }
  [[nodiscard]] Kind kind(std::uint32_t id) const { return Kind{at(id, Sort::kind).term.text}; }

 private:
  std::unordered_map<std::uint32_t, Entry> entries_;
};

void add_stock_words(Dictionary& words);
std::string sort_name(Sort sort);

}  // namespace cr::c
