#include "domain/scenario/reading/keys.hpp"

#include "domain/features/features.hpp"
#include "domain/formats/keys.hpp"
#include "domain/formats/text.hpp"
#include "domain/scenario/known_sets.hpp"

namespace sim {
namespace {

/// `keys`, with the features' among them.
template <class Spec>
Keys<Spec> with_features(MoreKeys FeatureDef::*sort, Keys<Spec> keys) {
  for (const FeatureDef& feature : all_features()) {
    const MoreKeys& more = feature.*sort;
    const Keys<Spec> added = keys_within<Spec>(
        more.keys, [](auto& spec) -> auto& { return spec.parts; });
    const auto before = std::ranges::find(keys, more.after, &Key<Spec>::name);
    keys.insert(before == keys.end() ? before : before + 1, added.begin(), added.end());
  }
  return keys;
}

ValueType<Names> set_names() {
  return {"a list of sets",
          [](const Node& node) { return read_names(node, "set", known_sets().names); }, toml_list};
}

}  // namespace

const Keys<Scenario>& scenario_keys() {
  using S = Scenario;
  static const Keys<S> keys = with_features<S>(
      &FeatureDef::scenario_keys,
      {
          key("name", &S::name, name_text(), "what results call it; by default the file's name"),
          key("description", &S::description, any_text(), "what it is about"),
          key("seconds", &S::seconds, number(0.01F, 86'400), "time limit"),
          key("tick_rate", &S::tick_rate, whole_number(1, 1000), "ticks a second"),

          key("score", &S::score, whole_number(0, 1'000'000), "points that win; 0 for none"),
          key("leader_wins", &S::leader_wins, yes_or_no(),
              "whether the best score wins at the time limit"),
          key("corpse_seconds", &S::corpse_seconds, duration(), "that a body can be seen"),

      });
  return keys;
}

const Keys<FighterKind>& kind_keys() {
  using K = FighterKind;
  static const Keys<K> keys = with_features<K>(
      &FeatureDef::kind_keys,
      {
          key("health", &K::health, number(1, 1e6F), "hit points"),
          key("speed", &K::speed, number(0, 20), "cells a second"),
          key("sight", &K::sight, number(0, 256), "cells"),

          key("cone", &K::cone, optional_number(1, 360),
              "degrees from edge to edge of its view; by default 130"),
          key("night_sight", &K::night_sight, number(0, 256), "cells at which it sees the unlit"),
          key("role", &K::role, one_of<Role>("role"),
              "all but a fighter follow a script; a team that loses its last base has lost"),

      });
  return keys;
}

const Keys<ProfileSpec>& profile_keys() {
  using P = ProfileSpec;
  static const Keys<P> keys{
      key("skill", &P::skill, number(0, 1), "multiplies its team's"),
      key("reaction", &P::reaction, number(0, 10),
          "seconds from seeing an enemy until it will attack"),
      key("attack", &P::attack, number(0, 100), "weight of going for the enemy"),
      key("defence", &P::defence, number(0, 100), "weight of guarding what is its"),
      key("support", &P::support, number(0, 100), "weight of helping comrades"),
      key("survival", &P::survival, number(0, 100), "weight of saving itself"),
      key("on_alarm", &P::on_alarm, texts(32), "its lines for raising the alarm"),
      key("on_help", &P::on_help, texts(32), "for calling for help"),
      key("on_answer", &P::on_answer, texts(32), "for answering"),
      key("on_kill", &P::on_kill, texts(32), "for seeing an enemy fall"),
  };
  return keys;
}

const Keys<TeamSpec>& team_keys() {
  using T = TeamSpec;
  static const Keys<T> keys{
      required(key("name", &T::name, name_text(), "unique among the teams")),
      key("capacity", &T::capacity, whole_number(0, 10'000), "codelets per agent per tick"),
      key("policy", &T::policy, one_of<cr::Policy>("policy"),
          "how a rack chooses its next codelet"),
      key("curve", &T::curve, one_of<cr::Curve>("curve"),
          "how sharply a cool mind favours urgent codelets"),
      key("chain", &T::chain, one_of<cr::Chain>("chain"),
          "whether a scout contests at once, or an evaluator and a builder follow"),
      key("rack_size", &T::rack_size, whole_number(1, 4096), "codelets that a rack holds"),
      key("brain", &T::brain, one_of<BrainKind>("brain"), "what decides"),
      key("every", &T::every, whole_number(1, 1000), "ticks between a utility brain's decisions"),
      key("fixed_temperature", &T::fixed_temperature, optional_number(0, 100),
          "fixed, in place of each agent's own"),
      key("skill", &T::skill, number(0, 1), "scales aim and parries"),
      key("without", &T::without, set_names(), "sets to leave out"),
      key("with", &T::with, set_names(), "sets to add, such as cover or aim"),
      key("free_for_all", &T::free_for_all, yes_or_no(),
          "whether each member is a side of its own"),
      key("ally", &T::ally, optional_name(), "an earlier team, whose side it is on"),
      key("neutral", &T::neutral, yes_or_no(), "whether it is nobody's enemy"),
  };
  return keys;
}

const Keys<SquadSpec>& squad_keys() {
  using S = SquadSpec;
  static const Keys<S> keys = with_features<S>(
      &FeatureDef::squad_keys,
      {
          key("name", &S::name, name_text(), "unique in its team; by default squad1, squad2, ..."),
          key("kind", &S::kind, name_text(), "a built-in kind, or one from [kind.NAME]"),
          key("count", &S::count, whole_number(1, max_agents), "members"),
          required(key("at", &S::at, cell(), "members start on the open cells nearest it")),
          key("order", &S::order, one_of<Order>("order"), "what it is told to do"),
          key("to", &S::to, optional_cell(), "the order's goal; guard, or a route, can do without"),
          key("formation", &S::formation, one_of<Formation>("formation"), "its shape on the march"),
          key("facing", &S::facing, optional_cell(), "where to look at first, and on guard"),
          key("health", &S::health, number(0.01F, 1),
              "share of their hit points that members start with"),

          key("route", &S::route, cells(16), "a patrol's round, or the way that a script walks"),
          key("joins", &S::joins, optional_name(),
              "an earlier squad, whose captain and orders it shares"),
          key("exempt", &S::exempt, some_of("duty", enum_names<cr::stock::Duty>()),
              "the captain's orders that it ignores"),
          key("charge", &S::charge, optional_number(0, 1),
              "its own share that charges, whatever its mood"),
          key("flank", &S::flank, optional_number(0, 1),
              "its own share of those that goes by a flank"),
          key("shoot", &S::shoot, optional_number(0, 1), "its own share that shoots from cover"),
          key("trigger", &S::trigger, one_of<Trigger>("trigger"),
              "what brings it on as a reinforcement"),
          key("after", &S::after, duration(), "seconds from that until it comes"),
          key("respawn", &S::respawn, duration(),
              "seconds until a lost member is back; 0 for never"),
          key("spawns", &S::spawns, cells(64), "where members start and come back, if not at `at`"),
          key("profile", &S::profile, name_text(),
              "a built-in profile, or one from [profile.NAME]"),
          key("without", &S::without, set_names(), "sets to leave out, beside its team's"),
          key("with", &S::with, set_names(), "sets to add to its team's"),
      });
  return keys;
}

Keys<Tuning> tunable_keys(const std::string& set) {
  Keys<Tuning> keys;
  for (const cr::TunableInfo& tunable : known_sets().tunables) {
    if (!tunable.key.starts_with(set + ".")) continue;
    const ValueType<float> type = number(tunable.low, tunable.high);
    const std::string& id = tunable.key;
    keys.push_back({.name = id.substr(set.size() + 1),
                    .expects = type.expects,
                    .doc = tunable.doc,
                    .read = [=](Tuning& tuning, const Node& node) { tuning[id] = type.read(node); },
                    .write =
                        [=](const Tuning& tuning) {
                          return tuning.contains(id) ? type.write(tuning.at(id)) : "";
                        }});
  }
  return keys;
}

bool is_tunable_by_squad(const std::string& set) {
  return set != "formation" && contains(known_sets().names, set);
}

Tuning default_tuning() {
  Tuning tuning;
  for (const cr::TunableInfo& tunable : known_sets().tunables) tuning[tunable.key] = tunable.value;
  return tuning;
}

std::string home_of_key(const std::string& key) {
  std::vector<std::pair<std::string, Names>> homes{
      {"at the top of the file, before any table", names_of(scenario_keys())},
      {"in [[team]]", names_of(team_keys())},
      {"in [[team.squad]]", names_of(squad_keys())},
      {"in [kind.NAME]", names_of(kind_keys())},
      {"in [profile.NAME]", names_of(profile_keys())}};
  for (const std::string& set : known_sets().names) {
    homes.emplace_back("in [" + set + "]", names_of(tunable_keys(set)));
  }
  for (const auto& [home, names] : homes) {
    if (contains(names, key)) return home;
  }
  return "";
}

}  // namespace sim
