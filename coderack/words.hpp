#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <string_view>

/// The open vocabulary. A word's id comes from its sort and name alone, so sets that have never
/// heard of each other agree on it, and nothing depends on the order of registration.
namespace cr {

/// The stored form of any word. Crowd::name() gives its text.
struct Word {
  std::uint32_t id = 0;

  constexpr explicit operator bool() const { return id != 0; }
  constexpr bool operator==(const Word&) const = default;
};

/// `idea` is a plain concept, since `concept` is a keyword.
enum class Sort : std::uint8_t {
  idea,
  fact,
  channel,
  action,
  motive,
  role,
  ended,
  failed,
  kind,
  state,
  tunable,
  query
};

/// A word with its text, which it does not own: give it a literal.
struct Name : Word {
  constexpr Name(Sort of_sort, std::string_view name) : text(name), sort(of_sort) {
    id = (2166136261U ^ static_cast<std::uint32_t>(of_sort)) * 16777619U;
    for (const char letter : name) id = (id ^ static_cast<std::uint8_t>(letter)) * 16777619U;
    id = id == 0 ? 1 : id;
  }

  std::string_view text;
  Sort sort;
};

/// Anything that can be active in a mind and be a rule's condition. A plain concept holds while
/// its activation lasts.
struct Concept : Name {
  constexpr explicit Concept(std::string_view name, Sort of_sort = Sort::idea)
      : Name(of_sort, name) {}
};

#pragma push_macro("forever")
#undef forever
inline constexpr float forever = std::numeric_limits<float>::infinity();
/// Its name where Qt has made `forever` a macro.
inline constexpr float unlimited = forever;
#pragma pop_macro("forever")

struct FactDef {
  /// An event is missed unless noticed within 0.25 s. A state waits for as long as it is in view.
  bool event = false;
  /// Of the codelet that notices it, at full salience.
  int urgency = 50;
  /// Seconds that a belief outlasts its last confirmation.
  float memory = 5;
  /// How far its subject can move, in strides, before that is worth noticing again.
  float tolerance = 0.5F;
  /// Whether these are scaled by CrowdDef::stride, as `position` and `velocity` always are.
  bool value_is_length = false;
  bool facing_is_length = false;
  /// It gives way to another set's definition, where a clash would otherwise be an error.
  bool yields = false;

  /// Two definitions agree even if only one of them says what is a length.
  constexpr bool operator==(const FactDef& other) const {
    return event == other.event && urgency == other.urgency && memory == other.memory &&
           tolerance == other.tolerance;
  }
};

/// Something that can be perceived, told or concluded. Holds while it is believed of anything.
struct Fact : Concept {
  constexpr explicit Fact(std::string_view name, FactDef fact_def = {})
      : Concept(name, Sort::fact), def(fact_def) {}

  FactDef def;
};

/// A part of the body that does one thing at a time. Holds while an intention occupies it.
struct Channel : Concept {
  constexpr Channel() : Channel("") {}
  constexpr explicit Channel(std::string_view name) : Concept(name, Sort::channel) {}
};

/// Something the host's body can do. Holds while it is intended.
struct Action : Concept {
  template <class... More>
  constexpr Action(std::string_view name, const Channel& first, const More&... more)
      : Concept(name, Sort::action), channels{first, more...}, channel_count(1 + sizeof...(more)) {}

  std::array<Channel, 4> channels;
  unsigned channel_count;
};

/// Why an action is taken. Holds while an intention with this motive stands.
struct Motive : Concept {
  constexpr explicit Motive(std::string_view name) : Concept(name, Sort::motive) {}
  constexpr Motive(std::string_view name, float top_of_band, std::string_view of_category = {})
      : Concept(name, Sort::motive), band(top_of_band), category(of_category) {}

  /// The most that it counts for, margin and all, against a motive of a higher band.
  float band = 1;
  /// What sort of thing it is for, such as "attack", so that other sets need not know its name.
  std::string_view category;
};

/// Something claimed on a squad's board, such as a slot. Holds while the agent has a claim.
struct Role : Concept {
  constexpr explicit Role(std::string_view name) : Concept(name, Sort::role) {}
};

/// Active for a moment after an intention with this action ends, for whatever reason.
constexpr Concept ended(const Action& action) { return Concept{action.text, Sort::ended}; }
/// Active for a moment after this action fails or is refused.
constexpr Concept failed(const Action& action) { return Concept{action.text, Sort::failed}; }
/// Active for a moment, in the whole squad, after a holder releases this role or leaves.
constexpr Concept ended(const Role& role) { return Concept{role.text, Sort::ended}; }
/// Active for a moment after the agent's claim to this role is turned down or taken away.
constexpr Concept failed(const Role& role) { return Concept{role.text, Sort::failed}; }

/// Holds while the host has taken the agent over.
inline constexpr Concept taken_over{"taken_over", Sort::role};

/// A kind of codelet. Like state and tunables, it is private to the set that registers it.
struct Kind : Name {
  constexpr explicit Kind(std::string_view name) : Name(Sort::kind, name) {}
};

/// A set's own data in each mind.
template <class T>
struct State : Name {
  constexpr explicit State(std::string_view name) : Name(Sort::state, name) {}
};

/// A set's own data on each squad's board.
template <class T>
struct SquadState : Name {
  constexpr explicit SquadState(std::string_view name) : Name(Sort::state, name) {}
};

/// A number that a designer may change, known outside its set as SET.NAME.
struct Tunable : Name {
  constexpr Tunable(std::string_view name, float default_value, std::string_view meaning = {},
                    float lowest = 0, float highest = 1e6F)
      : Name(Sort::tunable, name), value(default_value), low(lowest), high(highest), doc(meaning) {}

  float value;
  float low;
  float high;
  std::string_view doc;  ///< its unit and meaning
};

/// A question about terrain that the host answers at once, perhaps from several threads.
/// Each Vec3 in it, or in its answer, is a place; see scaled().
template <class Signature>
struct Query : Name {
  constexpr explicit Query(std::string_view name) : Name(Sort::query, name) {}
};

/// A question about terrain that the host answers in the Merge phase, only so many a tick.
template <class Signature>
struct CostlyQuery : Name {
  constexpr explicit CostlyQuery(std::string_view name) : Name(Sort::query, name) {}
};

}  // namespace cr
