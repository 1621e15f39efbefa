#include <memory>

#include "codelets/toolkit.hpp"
#include "coderack/error.hpp"

/// What a profile cares for, and how one number makes him evenly worse at everything.
namespace cr::stock {
namespace {

constexpr Tunable slowness{"slowness", 0.6F, "seconds added to his reaction at no skill"};
constexpr Tunable hesitation{"hesitation", 0.35F,
                             "share of the time that he holds his fire at no skill", 0, 1};
constexpr Tunable clumsiness{"clumsiness", 0.25F, "share of his speed lost at no skill", 0, 1};
constexpr Tunable selfishness{"selfishness", 0.7F,
                              "share of the weight of support lost at no skill", 0, 1};

constexpr Motive gloat{"gloat"};
constexpr Fact hesitant{"hesitant", {.memory = 1}};

/// After this long with no enemy in view, the next one takes him by surprise.
constexpr float off_guard_seconds = 2;

struct Character {
  Profile profile;
  std::map<std::uint32_t, float> weights;  ///< by motive; support has an entry even at 1
};

struct Characters {
  [[nodiscard]] const Character* of(const Mind& m) const {
    const auto told = read<OfProfile>(m);
    const auto found = told ? by_profile.find(told->id) : by_profile.end();
    return found == by_profile.end() ? nullptr : &found->second;
  }

  std::map<std::uint32_t, Character> by_profile;
  std::map<std::uint32_t, bool> is_support;  ///< by motive
};

struct Alertness {
  float first_saw = 0;
  float last_saw = -forever;
};
BOOST_DESCRIBE_STRUCT(Alertness, (), (first_saw, last_saw))
constexpr State<Alertness> alertness{"alertness"};

float weight_of(const Profile& who, const std::string& category) {
  const auto found = who.weights.find(category);
  return found == who.weights.end() ? 1 : found->second;
}

void check(const Profile& who) {
  const auto is_weight = [](const auto& entry) { return entry.second >= 0 && entry.second <= 100; };
  if (!(who.skill >= 0 && who.skill <= 1 && who.reaction >= 0) ||
      !std::ranges::all_of(who.weights, is_weight)) {
    fail("profile " + who.name +
         " needs a skill of 0 to 1, a reaction of 0 or more, and weights of 0 to 100");
  }
}

std::shared_ptr<const Characters> characters_of(
    std::vector<Profile> profiles, const std::map<std::string, std::string>& categories) {
  auto made = std::make_shared<Characters>();
  for (const auto& [motive, category] : categories)
    made->is_support[Motive{motive}.id] = category == "support";
  for (Profile& who : profiles) {
    check(who);
    const auto [place, is_new] = made->by_profile.try_emplace(id_of(who.name));
    if (!is_new) fail("two profiles are named " + who.name);
    for (const auto& [motive, category] : categories)
      place->second.weights[Motive{motive}.id] = weight_of(who, category);
    place->second.profile = std::move(who);
  }
  return made;
}

void take_on(Mind& m, const Characters& all) {
  constexpr float least_weight = 0.01F;
  const Character* own = all.of(m);
  m.believe(skill, {.value = std::clamp(
                        read<OfProfile>(m)->skill * (own != nullptr ? own->profile.skill : 1), 0.0F,
                        1.0F)});
  if (own == nullptr) return;
  m.believe(defensiveness, {.value = weight_of(own->profile, "defence") /
                                     std::max(weight_of(own->profile, "attack"), least_weight)});
}

/// On the odds, so that nothing is pushed off the scale and a weak urge can still lose.
float weigh_by_category(const Mind& m, const Characters& all, const Intention& option) {
  constexpr float short_of_certain = 0.999F;
  const auto category = all.is_support.find(option.motive.id);
  if (category == all.is_support.end()) return option.strength;
  const Character* own = all.of(m);
  const float weight = (own != nullptr ? own->weights.at(option.motive.id) : 1) *
                       (category->second ? 1 - m[selfishness] * (1 - skill_of(m)) : 1);
  const float urge = std::min(option.strength, short_of_certain);
  return weight == 1 ? option.strength : weight * urge / (weight * urge + 1 - urge);
}

void keep_alert(Mind& m) {
  constexpr float seconds_just_seen = 0.5F;
  if (nearest_that(m, enemy, [&](const Belief& foe) { return m.age(foe) <= seconds_just_seen; }) ==
      nullptr)
    return;
  Alertness& own = m[alertness];
  if (m.now() - own.last_saw > off_guard_seconds) own.first_saw = m.now();
  own.last_saw = m.now();
}

void waver(Mind& m) {
  if (skill_of(m) < 1 && !m.holds(hesitant) && m.random() < m[hesitation] * (1 - skill_of(m)))
    m.believe(hesitant);
}

float when_ready(const Mind& m, const Characters& all, const Intention& option) {
  const Character* own = all.of(m);
  const float delay =
      (own != nullptr ? own->profile.reaction : 0) + m[slowness] * (1 - skill_of(m));
  const Alertness& alert = m[alertness];
  const bool has_reacted = delay == 0 || (m.now() - alert.last_saw <= off_guard_seconds &&
                                          m.now() - alert.first_saw >= delay);
  return has_reacted && !m.holds(hesitant) ? option.strength : 0;
}

void think_of_gloating(Mind& m, const Characters& all) {
  const Belief* body = m.belief(fallen, m.subject());
  const Character* own = all.of(m);
  if (body == nullptr || as<Fallen>(*body).is_ally || !is_fighter(*body) || own == nullptr ||
      !own->profile.lines.contains("taunt")) {
    return;
  }
  m.propose(gloat, to_aim(Say{taunt, body->position}), strength::duty);
}

}  // namespace

std::map<std::string, std::string> usual_categories() {
  std::map<std::string, std::string> all;
  const auto add = [&](const char* category, std::initializer_list<const char*> motives) {
    for (const char* motive : motives) all[motive] = category;
  };
  add("attack", {"engage", "footwork", "take_range", "charge", "flank", "rush", "dive_in",
                 "dive_tower", "use_power", "take_point", "take_flag"});
  add("defence", {"defend", "defend_base", "hold_point", "guard_flag", "recover_flag"});
  add("support", {"go_to_help", "answer_call", "mend", "go_to_mend", "escort_flag"});
  add("survival",
      {"run_away", "give_ground", "keep_distance", "take_cover", "kite", "fetch",
       "withdraw_to_health", "withdraw_to_tower", "withdraw_to_allies", "withdraw_to_safety"});
  return all;
}

Set personality(std::vector<Profile> profiles,
                const std::map<std::string, std::string>& categories) {
  const std::shared_ptr<const Characters> all = characters_of(std::move(profiles), categories);
  Set set{"personality"};
  set.tunables(slowness, hesitation, clumsiness, selfishness);
  set.state(alertness);
  set.declare(skill, defensiveness, hesitant, taunt);
  set.motive(gloat, say);
  for (const Action& action : {move_to, hide, flee, say, dash, cast, heal}) {
    set.evaluate(action, [all](const Mind& m, const Intention& option) {
      return weigh_by_category(m, *all, option);
    });
  }
  for (const Action& action : {attack, cast}) {
    set.evaluate(action, [all](const Mind& m, const Intention& option) {
      return when_ready(m, *all, option);
    });
  }
  set.motor(move, [](Mind& m, Command& command) {
    float& pace = command.aim.amount;
    pace = std::min(pace, 1 - m[clumsiness] * (1 - skill_of(m)));
  });
  set.scout("take_on_profile", when(profile).urgency(urgency::reflex - urgency::notch),
            [all](Mind& m) { take_on(m, *all); });
  set.scout("keep_alert", when(enemy).urgency(urgency::prompt - urgency::notch).every(0.7F),
            keep_alert);
  set.scout("waver", when(attack).urgency(urgency::normal - urgency::notch).every(1), waver);
  set.scout("think_of_gloating", when(fallen).urgency(urgency::background).each().leads_to(gloat),
            [all](Mind& m) { think_of_gloating(m, *all); });
  return set;
}

}  // namespace cr::stock
