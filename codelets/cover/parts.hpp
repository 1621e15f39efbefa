#pragma once

#include "codelets/cover/ground.hpp"

namespace cr::stock::covering {

inline constexpr Motive take_cover{"take_cover", band::fight, category::survival};
inline constexpr Motive peek{"peek", band::survival};
inline constexpr Motive flank{"flank", band::fight, category::attack};
inline constexpr Motive rush{"rush", band::fight, category::attack};

/// It has been asked more than once to move from the spot at `position`.
inline constexpr Fact in_the_way{"in_the_way", {.memory = 20}};

inline constexpr Tunable too_close{"too_close", 3, "distance of an enemy at which cover is no use"};

/// The top of the middle bin: ahead of ordinary work, and behind any change in the fight.
inline constexpr int cover_urgency = 57;

/// A place to hide in.
struct Cover {
  Vec3 spot;
  Vec3 loophole;          ///< where it can stand and see the enemy, if it is to shoot
  float bonus = 0;        ///< for how it was come by
  std::uint32_t key = 0;  ///< 0 for none
};
BOOST_DESCRIBE_STRUCT(Cover, (), (spot, loophole, bonus, key))

struct Shelter {
  Cover own;
  Cover wanted;     ///< until its lease is granted
  float merit = 0;  ///< of the better of those, as last judged
  float peeked_at = -forever;
  float last_on_the_way = 0;
};
BOOST_DESCRIBE_STRUCT(Shelter, (), (own, wanted, merit, peeked_at, last_on_the_way))
inline constexpr State<Shelter> shelter{"shelter"};

/// What it was told to do, or else what it thought of itself. Nothing if neither.
inline std::optional<Tactic> posture_of(const Mind& m) {
  const auto told = read<Tactic>(m, {});
  return told ? told : read<Tactic>(m, m.self());
}

inline bool has_posture(const Mind& m, Posture how) {
  const auto own = posture_of(m);
  return own && own->how == how;
}

inline bool wants_cover(const Mind& m) {
  const auto own = posture_of(m);
  return own && own->how <= Posture::withdraw;
}

inline bool is_for_him(const Mind& m, std::uint32_t for_kind) {
  return for_kind == 0 || last_known<OfKind>(m).id == for_kind;
}

inline std::size_t random_below(Mind& m, std::size_t bound) {
  return std::min(bound - 1, static_cast<std::size_t>(m.random() * static_cast<float>(bound)));
}

// probing.cpp

/// 0 if that is no cover now. Finds the loophole if the agent is to shoot.
float merit_of(const Mind& m, Cover& place, Vec3 threat);
/// Posts codelets that each look in one place.
void look_for_cover(Mind& m, std::uint32_t probes, int urgency);

// flanking.cpp

/// Whether it is on a way round, or on a zone's way in.
bool is_on_a_way(const Mind& m);
/// For an agent whose posture is to flank or press.
void mind_the_way(Mind& m);

// zones.cpp

/// Null if the enemy has settled in none, or is being chased.
const CoverDef::Zone* active_zone(const Mind& m);
void draw_zone(const Mind& m, Canvas& canvas);

// markers.cpp

/// Whether the place that it defends, if any, lets it go there.
bool is_within_bounds(const Mind& m, Vec3 spot);

void add_probing(Set& set);
void add_sheltering(Set& set);
void add_flanking(Set& set);
void add_making_way(Set& set);
void add_zones(Set& set, bool has_any);
void add_markers(Set& set, bool has_any);

}  // namespace cr::stock::covering
