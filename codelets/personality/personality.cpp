#include <memory>

#include "codelets/toolkit.hpp"
#include "coderack/error.hpp"

/// What a profile cares for, and how one number makes him evenly worse at everything.
namespace cr::stock {
namespace {

constexpr Tunable slowness{"slowness", 0.6F, "seconds added to its reaction at no skill"};
constexpr Tunable hesitation{"hesitation", 0.35F,
                             "share of the time that it holds its fire at no skill", 0, 1};
constexpr Tunable clumsiness{"clumsiness", 0.25F, "share of its speed lost at no skill", 0, 1};
constexpr Tunable selfishness{"selfishness", 0.7F,
                              "share of the weight of support lost at no skill", 0, 1};

constexpr Motive gloat{"gloat", band::duty};
/// It has a reaction time, or less than full skill.
constexpr Fact slow_to_react{"slow_to_react", {.urgency = urgency::at_once, .memory = forever}};
constexpr Fact hesitant{"hesitant", {.memory = 1}};

/// After this long with no enemy in view, the next one takes him by surprise.
constexpr float off_guard_seconds = 2;

struct Character {
  Profile profile;
  std::map<std::uint32_t, float> weights;  ///< by the id of a category
};

struct Characters {
  [[nodiscard]] const Character* of(const Mind& m) const {
    const auto told = read<OfProfile>(m);
    const auto found = told ? by_profile.find(told->id) : by_profile.end();
    return found == by_profile.end() ? nullptr : &found->second;
  }

  std::map<std::uint32_t, Character> by_profile;
  /// By the id of a motive, if the host has its own.
  std::optional<std::map<std::uint32_t, Word>> categories;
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

Characters characters_of(std::vector<Profile> profiles) {
  Characters made;
  for (Profile& who : profiles) {
    check(who);
    const auto [place, is_new] = made.by_profile.try_emplace(id_of(who.name));
    if (!is_new) fail("two profiles are named " + who.name);
    for (const auto& [name, weight] : who.weights) place->second.weights[Concept{name}.id] = weight;
    place->second.profile = std::move(who);
  }
  return made;
}

template <class Value>
Value found_or(const std::map<std::uint32_t, Value>& all, Word key, Value otherwise) {
  const auto found = all.find(key.id);
  return found != all.end() ? found->second : otherwise;
}

void take_on(Mind& m, const Characters& all) {
  constexpr float least_weight = 0.01F;
  const Character* own = all.of(m);
  const float ability =
      std::clamp(read<OfProfile>(m)->skill * (own != nullptr ? own->profile.skill : 1), 0.0F, 1.0F);
  m.believe(skill, {.value = ability});

  if (own == nullptr) return;
  const float ratio = weight_of(own->profile, "defence") /
                      std::max(weight_of(own->profile, "attack"), least_weight);
  ratio == 1 ? m.forget(defensiveness) : m.believe(defensiveness, {.value = ratio});
}

/// On the odds, so that nothing is pushed off the scale and a weak urge can still lose.
float factor_for_category(const Mind& m, const Characters& all, const Option& option) {
  constexpr float short_of_certain = 0.999F;
  const Word purpose =
      all.categories ? found_or(*all.categories, option.motive, Word{}) : option.category;
  if (!purpose) return 1;
  const Character* own = all.of(m);
  const float weight =
      (own != nullptr ? found_or(own->weights, purpose, 1.0F) : 1) *
      (purpose == Concept{category::support} ? 1 - m[selfishness] * (1 - skill_of(m)) : 1);
  const float urge = std::min(option.strength, short_of_certain);
  return weight == 1 ? 1 : weight / (weight * urge + 1 - urge);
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

float delay_of(const Mind& m, const Characters& all) {
  const Character* own = all.of(m);
  return (own != nullptr ? own->profile.reaction : 0) + m[slowness] * (1 - skill_of(m));
}

bool is_ready(const Mind& m, const Characters& all) {
  const float delay = delay_of(m, all);
  const Alertness& alert = m[alertness];
  const bool has_reacted = delay == 0 || (m.now() - alert.last_saw <= off_guard_seconds &&
                                          m.now() - alert.first_saw >= delay);
  return has_reacted && !m.holds(hesitant);
}

void think_of_gloating(Mind& m, const Characters& all) {
  const Belief* body = m.belief(fallen, m.subject());
  const Character* own = all.of(m);
  if (body == nullptr || as<Fallen>(*body).is_ally || !is_fighter(*body) || own == nullptr ||
      !own->profile.lines.contains("taunt")) {
    return;
  }
  ask_to_say(m, {taunt, body->position});
}

Set personality_of(Characters characters) {
  const auto all = std::make_shared<const Characters>(std::move(characters));
  Set set{"personality"};
  set.tunables(slowness, hesitation, clumsiness, selfishness);
  set.state(alertness);
  set.declare(skill, defensiveness, hesitant, taunt);
  add_lines(set, {{gloat, taunt, strength::duty}});
  for (const Action& action : {move_to, hide, flee, say, dash, cast, heal}) {
    set.scale(action, "profile_weight", [all](const Mind& m, const Option& option) {
      return factor_for_category(m, *all, option);
    });
  }
  for (const Action& action : {attack, cast}) {
    set.veto(action, "reaction", "it has yet to react, or is hesitating",
             [all](const Mind& m, const Option&) { return !is_ready(m, *all); });
  }
  set.steady_motor(move, [](Mind& m, Command& command) {
    float& pace = command.aim.amount;
    pace = std::min(pace, 1 - m[clumsiness] * (1 - skill_of(m)));
  });
  set.scout("take_on_profile", when(profile).urgency(urgency::reflex - urgency::notch),
            [all](Mind& m) { take_on(m, *all); });
  set.scout("note_slowness", when(skill).urgency(urgency::reflex - urgency::notch), [all](Mind& m) {
    skill_of(m)<1 || delay_of(m, *all)> 0 ? m.believe(slow_to_react) : m.forget(slow_to_react);
  });
  set.scout("keep_alert",
            when(enemy, slow_to_react).urgency(urgency::prompt - urgency::notch).every(0.7F),
            keep_alert);
  set.scout("waver", when(attack, slow_to_react).urgency(urgency::normal - urgency::notch).every(1),
            waver);
  set.scout("think_of_gloating", when(fallen).urgency(urgency::background).each().leads_to(gloat),
            [all](Mind& m) { think_of_gloating(m, *all); });
  return set;
}

}  // namespace

Set personality(std::vector<Profile> profiles) {
  return personality_of(characters_of(std::move(profiles)));
}

Set personality(std::vector<Profile> profiles,
                const std::map<std::string, std::string>& categories) {
  Characters all = characters_of(std::move(profiles));
  all.categories.emplace();
  for (const auto& [motive, name] : categories)
    (*all.categories)[Motive{motive}.id] = Concept{name};
  return personality_of(std::move(all));
}

}  // namespace cr::stock
