#include "codelets/command/parts.hpp"

/// The captain weighs his squad against the enemy, and shares out the duties.
namespace cr::stock::commanding {
namespace {

constexpr Tunable bold_at{"bold_at", 1.8F,
                          "ratio of the squad's fitness to the enemy's at which it turns bold"};
constexpr Tunable beaten_at{"beaten_at", 0.3F, "the same ratio, at which it falls back"};
constexpr Tunable wary_charge{
    "wary_charge", 1, "share of a wary squad that attacks; under 1, the rest are held back", 0, 1};
constexpr Tunable bold_charge{"bold_charge", 1, "the same for a bold squad, and the most for any",
                              0, 1};
constexpr Tunable shooters{
    "shooters", 0.1F, "share of a squad that shoots from cover while others are held back", 0, 1};
constexpr Tunable flankers{"flankers", 0.4F, "share of the chargers that go by a flank", 0, 1};

constexpr Tunable search_seconds{
    "search_seconds", 30,
    "seconds after which an unbeaten squad gives up an enemy whom nobody sees"};

constexpr Tunable hold_out_seconds{
    "hold_out_seconds", 10, "seconds that a beaten squad falls back before it turns and attacks"};

constexpr Motive cry_out{"cry_out", band::survival};

enum class Mood : std::uint8_t { calm, wary, bold, beaten };
const Fact& cry_for(Mood mood) {
  return mood == Mood::bold ? cry_bold : (mood == Mood::beaten ? cry_beaten : cry_wary);
}

/// On the board, so that it outlives the captain.
struct Spirit {
  [[nodiscard]] bool holds_together() const { return mood <= Mood::beaten; }

  Mood mood = Mood::calm;
  std::uint32_t full_strength = 0;
  float ours = 0;
  float theirs = 0;
  Word last_cry;
  float beaten_since = 0;
};
BOOST_DESCRIBE_STRUCT(Spirit, (), (mood, full_strength, ours, theirs, last_cry, beaten_since))
constexpr SquadState<Spirit> spirit{"spirit"};

/// A mood outlasts its cause by this much, so that it does not flicker.
constexpr float stickiness = 1.2F;
constexpr float even_ground = 5;

/// 1 for enemies who are fresh as far as anyone has seen, have lost nobody, and do not outnumber
/// the squad. 0 for none.
float fitness_of_enemy(const Mind& m, std::uint32_t full_strength) {
  float sum = 0;
  float count = 0;
  for (const Belief& foe : m.beliefs(sighting)) {
    if (health_of(foe) <= 0 || has_tag(foe, tag::fleeing)) continue;
    const auto load = as<AmmunitionLeft>(m.note(ammunition_left, foe.subject));
    sum += health_of(foe) * (0.5F + 0.5F * (load ? load->share : 1));
    count += 1;
  }
  if (count == 0) return 0;
  const auto in_view =
      static_cast<float>(std::ranges::count(m.beliefs(), Word{enemy}, &Belief::fact));
  const float left = std::max(count, in_view);
  const float at_first = left + static_cast<float>(m[kills].count);
  return sum / count * left / std::min(at_first, static_cast<float>(full_strength));
}

Mood mood_for(const Mind& m, const Spirit& now) {
  const float ratio = now.ours / now.theirs;
  if (ratio * (now.mood == Mood::bold ? stickiness : 1) >= m[bold_at]) return Mood::bold;
  return ratio <= m[beaten_at] * (now.mood == Mood::beaten ? stickiness : 1) ? Mood::beaten
                                                                             : Mood::wary;
}

float share_for(const Mind& m, Duty duty, float usual) {
  const auto own = as<Quota>(m.note(quota, subject_of(duty)));
  return own ? std::clamp(own->share, 0.0F, 1.0F) : usual;
}

float ground_of(const Mind& m) {
  const Belief* ground = m.note(advantage);
  return ground != nullptr ? ground->value : even_ground;
}

float share_that_charges(const Mind& m, Mood mood) {
  const float share =
      share_for(m, Duty::charge,
                mood == Mood::bold ? m[bold_charge] : std::min(m[wary_charge], m[bold_charge]));
  const float edge = ground_of(m);
  // A squad's own quota is a cap that no ground lifts.
  const float most = std::max(share, share_for(m, Duty::charge, m[bold_charge]));
  return share * ramp(edge, 0, even_ground) +
         (most - share) * ramp(edge, even_ground, 2 * even_ground);
}

/// Going round takes time and men, which only a weaker enemy who stands still and is not yet
/// engaged gives.
bool invites_a_flank(const Mind& m) {
  constexpr float standing_still = 0.5F;
  constexpr std::ptrdiff_t odds_to_spare_any = 2;
  const auto count_of = [&](Word fact) {
    return std::ranges::count(m.beliefs(), fact, &Belief::fact);
  };
  if (odds_to_spare_any * std::max(count_of(enemy), count_of(sighting)) > m.squad_size())
    return false;
  for (const Belief& foe : m.beliefs(sighting)) {
    if (length(as<Seen>(foe).velocity) > standing_still ||
        (target_of(foe) && !has_tag(foe, tag::ranged)))
      return false;
  }
  return true;
}

void share_out(Mind& m, const Spirit& now) {
  constexpr float rounding = 1e-3F;
  const bool fights = now.mood == Mood::wary || now.mood == Mood::bold;
  const bool is_at_bay =
      now.mood == Mood::beaten && m.now() - now.beaten_since > m[hold_out_seconds];
  const auto men = [&](float share) {
    // The allowance keeps a tenth of 30 from being rounded up to 4.
    return fights ? std::max(0.0F, std::ceil(share * static_cast<float>(m.squad_size()) - rounding))
                  : 0;
  };
  const float share = share_that_charges(m, now.mood);
  const bool holds_back = fights && share < 1;
  const float charging = men(share);
  const float flank_share =
      share_for(m, Duty::flank,
                holds_back || ground_of(m) != even_ground || invites_a_flank(m) ? m[flankers] : 0);
  // A small squad still spares one, so long as another is left to hold the enemy's eye.
  const float flanking = std::max(std::floor(charging * flank_share + rounding),
                                  flank_share > 0 && charging > 1 ? 1.0F : 0.0F);

  // With nobody held back the ranks go in together, unless a quota or the ground calls for
  // chargers.
  const bool has_chargers = holds_back || m.note(quota, subject_of(Duty::charge)) != nullptr ||
                            ground_of(m) != even_ground;
  give_order(
      m, Duty::charge,
      is_at_bay ? static_cast<float>(m.squad_size()) : (has_chargers ? charging - flanking : 0));
  give_order(m, Duty::flank, flanking);
  give_order(m, Duty::shoot, men(share_for(m, Duty::shoot, holds_back ? m[shooters] : 0)));
  give_order(m, Duty::lie_low, holds_back ? 1 : 0);
  give_order(m, Duty::fall_back, now.mood == Mood::beaten && !is_at_bay ? 1 : 0);
}

/// A beaten squad is in no hurry to find out whether he has gone.
/// Several may report at once, so it also trims the list to what the squad can keep track of.
void give_up_the_lost(Mind& m) {
  const Belief* stalest = nullptr;
  int tracked = 0;
  for (const Belief& foe : m.beliefs(sighting)) {
    if (health_of(foe) <= 0) continue;
    ++tracked;
    if (stalest == nullptr || m.age(foe) > m.age(*stalest)) stalest = &foe;
  }
  const bool is_lost =
      stalest != nullptr && m.age(*stalest) >= m[search_seconds] && m[spirit].mood != Mood::beaten;
  if (is_lost || tracked > most_sightings)
    m.pin(sighting, percept(StruckOff{stalest->subject, stalest->position}), 0);
}

void judge_the_fight(Mind& m) {
  // One who plays for itself has nobody to give orders to.
  if (m.world_has(free_for_all)) return;
  give_up_the_lost(m);
  Spirit now = m[spirit];
  // Each fight is judged from how the squad began it.
  if (now.mood == Mood::calm) m[kills] = {};
  now.full_strength = std::max(now.mood == Mood::calm ? 0 : now.full_strength, m.squad_size());
  now.ours =
      muster(m).health * static_cast<float>(m.squad_size()) / static_cast<float>(now.full_strength);
  now.theirs = fitness_of_enemy(m, now.full_strength);

  // An ambush is not given away.
  now.mood = now.theirs > 0 && stance_of(m) != Stance::sneak ? mood_for(m, now) : Mood::calm;
  if (now.mood == Mood::beaten && m[spirit].mood != Mood::beaten) now.beaten_since = m.now();
  if (const Intention* saying = m.intention(voice); intends(m, voice, cry_out)) {
    now.last_cry = as<Say>(saying->aim).fact;
  }
  if (now.mood == Mood::calm) {
    now.last_cry = {};
  } else if (const Fact& cry = cry_for(now.mood); cry != now.last_cry && m.squad_size() > 1) {
    m.propose(cry_out, to_aim(Say{cry, m.position()}), strength::survival);
  }
  m.write(spirit, now, 1);
  share_out(m, now);
}

}  // namespace

void give_order(Mind& m, Duty duty, float wanted, Vec3 where) {
  const auto standing = as<DutyOrder>(m.note(order_to(duty)));
  if (standing ? standing->wanted != wanted || standing->where != where : wanted > 0) {
    m.pin(order_to(duty), percept(DutyOrder{order_to(duty), wanted, where}), 1);
  }
}

void add_mood(Set& set) {
  set.tunables(bold_at, beaten_at, wary_charge, bold_charge, shooters, flankers, search_seconds,
               hold_out_seconds);
  set.state(spirit);
  set.declare(cry_wary, cry_bold, cry_beaten);
  set.motive(cry_out, say);
  set.scout("note_cry_made", when(cry_out).urgency(urgency::prompt + urgency::notch),
            judge_the_fight);
  set.scout("judge_the_fight",
            when(leader, sighting)
                .urgency(urgency::prompt - urgency::notch)
                .every(0.5F)
                .leads_to(cry_out),
            judge_the_fight);
  set.scout("stand_down", when(leader).unless(sighting).urgency(urgency::low).every(1).dozes(),
            judge_the_fight);
}

}  // namespace cr::stock::commanding
