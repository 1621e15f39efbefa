#include "bindings/c/checks.hpp"
#include "bindings/c/dictionary.hpp"
#include "codelets/behaviours.hpp"
#include "codelets/fighters.hpp"
#include "codelets/modes.hpp"
#include "codelets/stealth.hpp"
#include "codelets/tactics.hpp"
#include "coderack/crowd.hpp"

namespace cr::c {
namespace {

/// What a host can find before it has made a set. Making one adds every word that it names.
constexpr auto stock_words = [] {
  using namespace stock;
  return std::tuple{
      move,      weapon,     look,          voice,      move_to,      hide,    flee,   attack,
      parry,     look_at,    say,           enemy,      ally,         fallen,  armed,  swing,
      wound,     noise,      alarm,         help,       answer,       signal,  order,  shape,
      objective, station,    fear,          no_route,   bearing,      stalled, shaken, danger,
      leader,    taken_over, line_of_sight, clear_walk, hiding_place, waypoint};
}();

constexpr auto tactical_words = [] {
  using namespace stock;
  return std::tuple_cat(
      std::tuple{shot, rearmed, will_do, cannot, cry_wary, cry_bold, cry_beaten, exempt, of_kind,
                 quota, sighting, posture, advantage, detached, posted, ammunition_left, low_sight},
      detail::duty_orders, detail::duty_roles);
}();

constexpr auto fighting_words = [] {
  using namespace stock;
  return std::tuple{ability,  dash,          cast,        heal,          raise_shield,  wield,
                    can_dash, can_cast,      can_heal,    shield_energy, buffed,        carried,
                    pack,     spent,         incoming,    hit_home,      base_attacked, home,
                    profile,  danger_level,  skill,       defensiveness, taunt,         attacker,
                    defender, control_point, stock::flag, stray_flag};
}();

/// Those that the first release left free for hosts to define. New stock words go here.
constexpr auto later_words = [] {
  using namespace stock;
  return std::tuple{use,     of_squad,   reload,        magazine,       order_failed, stranded,
                    impasse, barred,     no_go,         health_is_told, shooting,     token,
                    depot,   load,       lead_in_score, ball,           net,          play_ball,
                    neutral, set_figure, goes_by,       glimpse,        alerted};
}();

/// Reads a query's answer as its C++ type, or fails.
template <class Answer>
Answer tidy(const Payload& answer) {
  if constexpr (std::is_same_v<Answer, bool>) {
    return answer.words[0] != 0;
  } else {
    if constexpr (std::is_same_v<Answer, stock::HidingPlace>)
      vector(answer.as<cr_hiding_place>().position, "the place");
    if constexpr (std::is_same_v<Answer, float>) number(answer.as<float>(), "the answer");
    return answer.as<Answer>();
  }
}

template <class Answer, class... Args>
void provide_as(Crowd& crowd, std::string_view name, const Dictionary::Answerer& answerer,
                int per_tick) {
  crowd.provide(
      CostlyQuery<Answer(Args...)>{name},
      [answerer](Args... args) { return tidy<Answer>(answerer(detail::pack(args...))); }, per_tick);
}

Dictionary::Entry entry_of(const Term& term) { return {term}; }

Dictionary::Entry entry_of(const Action& action) {
  return {action, {action.channels.begin(), action.channels.begin() + action.channel_count}};
}

template <template <class> class AnyQuery, class Answer, class... Args>
Dictionary::Entry entry_of(const AnyQuery<Answer(Args...)>& query) {
  return {query,
          {},
          Dictionary::Signature{(sizeof(Args) + ... + 0),
                                std::is_same_v<Answer(Args...), bool(Vec3, Vec3)>,
                                provide_as<Answer, Args...>}};
}

}  // namespace

void add_stock_words(Dictionary& words) {
  std::apply([&](const auto&... word) { (words.add(entry_of(word)), ...); },
             std::tuple_cat(stock_words, tactical_words, fighting_words));
  const auto add_yielding = [&](Dictionary::Entry entry) {
    entry.yields = true;
    words.add(std::move(entry));
  };
  std::apply([&](const auto&... word) { (add_yielding(entry_of(word)), ...); }, later_words);
}

}  // namespace cr::c
