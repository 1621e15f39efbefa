#pragma once

#include <boost/container/static_vector.hpp>
#include <cassert>
#include <cstring>
#include <span>

#include "coderack/mind/keys.hpp"
#include "coderack/mind/repertoire.hpp"

/// A mind's lists. In the two that codelets search most, an entry's key does not change while it is
/// listed.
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

/// A list whose entries lie in memory that its agent has borrowed. Whoever adds one sees that there
/// is room.
template <class Entry>
class Listed {
 public:
  Listed() = default;
  Listed(const Listed&) = delete;
  Listed& operator=(const Listed&) = delete;

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] const Entry* begin() const { return entries_; }
  [[nodiscard]] const Entry* end() const { return begin() + size_; }
  Entry* begin() { return entries_; }
  Entry* end() { return begin() + size_; }
  Entry& operator[](std::size_t index) { return entries_[index]; }
  Entry& back() { return entries_[size_ - 1]; }
  [[nodiscard]] std::size_t bytes() const { return size_ * sizeof(Entry); }

  Entry& push_back(const Entry& entry) {
    assert(size_ < room_);
    return entries_[size_++] = entry;
  }
  void pop_back() { --size_; }
  void erase_from(const Entry* first) { size_ = static_cast<std::uint32_t>(first - entries_); }

  /// Takes its entries to `place`, with room for that many, and returns where that room ends.
  std::byte* move_to(std::byte* place, std::size_t room) {
    if (size_ > 0) std::memcpy(place, entries_, bytes());
    entries_ = reinterpret_cast<Entry*>(place);
    room_ = static_cast<std::uint32_t>(room);
    return place + room * sizeof(Entry);
  }

 protected:
  /// Drops the false matches before the first true one.
  template <class IsTrue>
  [[nodiscard]] std::uint64_t from_first(std::uint64_t matches, IsTrue is_true) const {
    while (matches != 0 && !is_true(entries_[std::countr_zero(matches)]))
      [[unlikely]] matches &= matches - 1;
    return matches;
  }
  Entry* first_of(std::uint64_t matches) {
    return matches == 0 ? nullptr : &entries_[std::countr_zero(matches)];
  }
  /// Moves the last entry into its place, in each of the `columns` too.
  template <class... Columns>
  void remove(Entry& entry, Columns&... columns) {
    entry = entries_[--size_];
    ((columns[&entry - begin()] = columns[size_]), ...);
  }

 private:
  Entry* entries_ = nullptr;
  std::uint32_t size_ = 0;
  std::uint32_t room_ = 0;
};

struct BeliefKeys {
  Marks<max_beliefs> facts{};
  Marks<max_beliefs> topics{};  ///< fact and subject
};

class Beliefs : BeliefKeys, public Listed<Belief> {
 public:
  /// A bit for each, and perhaps for others after the first.
  [[nodiscard]] std::uint64_t of(Word fact) const {
    return from_first(facts.matches(mark_of(fact, {}), size()),
                      [&](const Belief& belief) { return belief.fact == fact; });
  }
  Belief* find(Word fact, Entity subject) {
    return first_of(from_first(
        topics.matches(mark_of(fact, subject), size()),
        [&](const Belief& belief) { return belief.fact == fact && belief.subject == subject; }));
  }
  Belief& add(const Belief& belief) {
    facts[size()] = mark_of(belief.fact, {});
    topics[size()] = mark_of(belief.fact, belief.subject);
    return push_back(belief);
  }
  void erase(Belief& belief) { remove(belief, facts, topics); }

 private:
  static std::uint8_t mark_of(Word fact, Entity subject) {
    return static_cast<std::uint8_t>(fact.id + subject.id);
  }
};

struct Activation {
  ConceptIndex concept_id;
  std::uint16_t holders;  ///< beliefs, intentions or claims that keep it holding
  float level;            ///< as of `tick`; it fades from there
  std::uint32_t tick;
  std::uint32_t cause;  ///< serial of the codelet that last brought news of it
};

struct ConceptKeys {
  Marks<48> ids{};
  std::array<std::uint32_t, max_concepts> wakes{};
};

class Concepts : ConceptKeys, public Listed<Activation> {
 public:
  Activation* find(ConceptIndex concept_id) {
    return first_of(
        from_first(ids.matches(static_cast<std::uint8_t>(concept_id), size()),
                   [&](const Activation& entry) { return entry.concept_id == concept_id; }));
  }
  [[nodiscard]] const Activation* find(ConceptIndex concept_id) const {
    return const_cast<Concepts*>(this)->find(concept_id);
  }
  Activation& add(const Activation& entry) {
    ids[size()] = static_cast<std::uint8_t>(entry.concept_id);
    wakes[size()] = earliest_ = 0;
    return push_back(entry);
  }
  void erase(Activation& entry) { remove(entry, ids, wakes); }

  /// Until that tick it neither fades out nor has a scout due. Waking early changes nothing.
  void sleep(const Activation& entry, std::uint32_t until) {
    wakes[&entry - begin()] = until;
    earliest_ = std::min(earliest_, until);
  }
  void wake_all() {
    wakes.fill(0);
    earliest_ = 0;
  }
  /// None wakes before this tick.
  [[nodiscard]] std::uint32_t earliest() const { return earliest_; }
  void find_earliest() {
    earliest_ = never;
    for (std::size_t index = 0; index < size(); ++index)
      earliest_ = std::min(earliest_, wakes[index]);
  }
  /// A bit for each.
  [[nodiscard]] std::uint64_t awake(std::uint32_t tick) const {
    std::uint64_t found = 0;
    for (std::size_t index = size(); index-- > 0;)
      found = 2 * found + (wakes[index] <= tick ? 1 : 0);
    return found;
  }

 private:
  std::uint32_t earliest_ = 0;
};

}  // namespace cr::detail
