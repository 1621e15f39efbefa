#pragma once

#include <boost/container/static_vector.hpp>
#include <span>

#include "coderack/mind/keys.hpp"
#include "coderack/mind/repertoire.hpp"

/// The two lists that codelets search most. An entry's key does not change while it is listed.
namespace cr::detail {

template <class T, std::size_t Size>
using Bounded = boost::container::static_vector<T, Size>;

inline constexpr unsigned max_beliefs = 32;
inline constexpr unsigned max_concepts = 40;

/// Removes an element by moving the last one into its place.
template <class List, class Element>
void erase_unordered(List& list, Element& element) {
  element = list.back();
  list.pop_back();
}

template <class Entry, std::size_t Size>
class Listed {
 public:
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] const Entry* begin() const { return entries_.data(); }
  [[nodiscard]] const Entry* end() const { return begin() + size_; }
  Entry* begin() { return entries_.data(); }
  Entry* end() { return begin() + size_; }
  Entry& operator[](std::size_t index) { return entries_[index]; }

 protected:
  Entry* first_of(std::uint64_t matches) {
    return matches == 0 ? nullptr : &entries_[std::countr_zero(matches)];
  }
  /// Moves the last entry into its place, in each of the `columns` too.
  template <class... Columns>
  void remove(Entry& entry, Columns&... columns) {
    entry = entries_[--size_];
    ((columns[&entry - begin()] = columns[size_]), ...);
  }
  Entry& append(const Entry& entry) { return entries_[size_++] = entry; }

 private:
  std::uint32_t size_ = 0;
  std::array<Entry, Size> entries_{};
};

struct BeliefKeys {
  Keys<std::uint32_t, max_beliefs> facts{};
  Keys<std::uint32_t, max_beliefs> subjects{};
};

// The keys come first, so that they and the first entries are fetched together.
class Beliefs : BeliefKeys, public Listed<Belief, max_beliefs> {
 public:
  /// A bit for each.
  [[nodiscard]] std::uint64_t of(Word fact) const { return facts.matches(fact.id, size()); }
  Belief* find(Word fact, Entity subject) {
    return first_of(of(fact) & subjects.matches(subject.id, size()));
  }
  Belief& add(const Belief& belief) {
    facts[size()] = belief.fact.id;
    subjects[size()] = belief.subject.id;
    return append(belief);
  }
  void erase(Belief& belief) { remove(belief, facts, subjects); }
};

struct Activation {
  ConceptIndex concept_id;
  std::uint16_t holders;  ///< beliefs, intentions or claims that keep it holding
  float level;            ///< as of `tick`; it fades from there
  std::uint32_t tick;
  std::uint32_t cause;  ///< serial of the codelet that last brought news of it
};

struct ConceptKeys {
  Keys<ConceptIndex, 48> ids{};
  std::array<std::uint32_t, max_concepts> wakes{};
};

class Concepts : ConceptKeys, public Listed<Activation, max_concepts> {
 public:
  Activation* find(ConceptIndex concept_id) { return first_of(ids.matches(concept_id, size())); }
  [[nodiscard]] const Activation* find(ConceptIndex concept_id) const {
    return const_cast<Concepts*>(this)->find(concept_id);
  }
  Activation& add(const Activation& entry) {
    ids[size()] = entry.concept_id;
    wakes[size()] = 0;
    return append(entry);
  }
  void erase(Activation& entry) { remove(entry, ids, wakes); }

  /// Until that tick it neither fades out nor has a scout due. Waking early changes nothing.
  void sleep(const Activation& entry, std::uint32_t until) { wakes[&entry - begin()] = until; }
  /// A bit for each.
  [[nodiscard]] std::uint64_t awake(std::uint32_t tick) const {
    std::uint64_t found = 0;
    for (std::size_t index = size(); index-- > 0;)
      found = 2 * found + (wakes[index] <= tick ? 1 : 0);
    return found;
  }
};

}  // namespace cr::detail
