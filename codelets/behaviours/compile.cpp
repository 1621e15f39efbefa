#include <algorithm>

#include <set>

#include "codelets/behaviours/phrases.hpp"
#include "codelets/behaviours/plan.hpp"
#include "codelets/text/spelling.hpp"
#include "codelets/toolkit/things.hpp"
#include "codelets/vocabulary.hpp"

/// From a design's text to plans, or to the first mistake in it.
namespace cr::stock::acting {
namespace {

using spelling::unknown;

constexpr std::size_t most_behaviours = 2000;
constexpr std::size_t most_items = 32;

constexpr std::size_t most_options = 8;
constexpr std::size_t most_drives = 8;
constexpr std::size_t most_of_a_name = 64;

const char* suffix_of(bool hides) { return hides ? ".hide" : ".go"; }

class Compiler {
 public:
  Compiler(const BehavioursDef& def, Playbook& book) : def_(def), book_(book) {}

  std::optional<Mistake> run() {
    for (const Cue& cue : cues) {
      if (cue.fact != nullptr) facts_.emplace(cue.name, *cue.fact);
    }
    for (const std::string& name : def_.facts) add_fact(name, thing_at_hand);
    add_drives();
    add_places();
    for (const Behaviour& behaviour : def_.behaviours) add_words_of(behaviour);
    for (const Cue& cue : later_cues) facts_.emplace(cue.name, *cue.fact);
    for (at_ = {"behaviour"}; at_.index < def_.behaviours.size() && !first_; ++at_.index)
      add_plan(def_.behaviours[at_.index]);
    return first_;
  }

 private:
  void look_at_key(const char* key) {
    at_.key = key;
    at_.item = 0;
  }
  void check(bool is_right, const std::string& message) {
    if (is_right || first_) return;
    first_ = at_;
    first_->message = message;
  }
  void check_name(const std::string& name) {
    look_at_key("name");
    check(words_of(name) == Words{name} && name.find_first_of(".<>=") == std::string::npos &&
              !number_in(name) && name != "not",
          "expected one word in lower case, such as ring_bell, got " + spelling::in_quotes(name));
  }
  /// A prefix keeps a design's own words apart from any set's, now and in later releases.
  void add_fact(const std::string& name, FactDef fact_def, const std::string& prefix = "") {
    if (!facts_.contains(name)) facts_.emplace(name, Fact{book_.keep(prefix + name), fact_def});
  }

  void add_drives() {
    for (at_ = {"need"}; at_.index < def_.drives.size(); ++at_.index) {
      const BehavioursDef::Drive& drive = def_.drives[at_.index];
      check_name(drive.name);
      check(!place_in(readings_, drive.name) && !facts_.contains(drive.name),
            drive.name + " already means something; expected a name of its own");
      check(at_.index < most_drives, "expected at most 8 needs that rise");
      look_at_key("seconds");
      check(drive.seconds > 0 && drive.start >= 0 && drive.start <= 1,
            "expected seconds above 0, and a start from 0 to 1");
      readings_.push_back(drive.name);
      book_.drives.emplace_back(
          Fact{book_.keep("need." + drive.name), {.memory = forever, .tolerance = forever}}, drive);
    }
  }

  void add_places() {
    for (at_ = {"place"}; at_.index < def_.places.size(); ++at_.index) {
      const auto& [name, position] = def_.places[at_.index];
      check_name(name);
      places_[name].push_back(static_cast<std::uint32_t>(at_.index));
      check(places_[name].size() <= most_of_a_name, "expected at most 64 places named " + name);
      book_.places.push_back(position);
    }
  }

  /// A design makes a word by saying or remembering it.
  void add_words_of(const Behaviour& behaviour) {
    for (const std::string& text : behaviour.steps) {
      const Words words = words_of(text);
      if (words.size() < 2) continue;
      if (words[0] == "phase") {
        phases_.push_back(words[1]);
      } else if (words[0] == "say" || words[0] == "remember") {
        add_fact(words[1], {.event = true, .urgency = urgency::prompt, .memory = 5}, "word.");
      } else if (words[0] != "forget") {
        heeded_.insert(words[1]);
      }
    }
    for (const Words* list : {&behaviour.when, &behaviour.as_long_as}) {
      for (const std::string& text : *list) {
        for (const std::string& word : words_of(text)) heeded_.insert(word);
      }
    }
  }

  [[nodiscard]] Words fact_names() const {
    Words names;
    for (const auto& entry : facts_) names.push_back(entry.first);
    return names;
  }

  /// Nothing if that is no name for others.
  std::optional<Who> who_named(const std::string& name) {
    const auto sort = std::ranges::find(who_sorts, name);  // NOLINT(readability-qualified-auto)
    if (sort == who_sorts.end() && !place_in(def_.labels, name)) return std::nullopt;
    book_.is_martial = true;
    book_.uses_labels |= sort == who_sorts.end();
    return Who{.sort = static_cast<Who::Sort>(sort - who_sorts.begin()), .label = Concept{name}};
  }

  Who who_of(const Words& words) {
    const Words rules(who_rules.begin(), who_rules.end());
    const std::optional<std::size_t> rule = words.size() == 2 ? place_in(rules, words[0]) : 0;
    check(words.size() <= 2,
          "expected a WHO such as \"archer\", \"weakest enemy\" or \"attacker_of me\"");
    if (!rule) check(false, unknown("rule", words[0], rules));
    std::optional<Who> who = who_named(words.back());
    if (!who) {
      Words known(who_sorts.begin(), who_sorts.end());
      known.insert(known.end(), def_.labels.begin(), def_.labels.end());
      check(false, unknown("name, kind, squad or role", words.back(), known));
      return {};
    }
    who->rule = static_cast<Who::Rule>(rule.value_or(0));
    check(who->sort != Who::Sort::itself || who->rule == Who::Rule::attacker,
          "\"me\" is only for \"attacker_of me\"");
    return *who;
  }

  Reading reading_of(const std::string& name) {
    if (const std::size_t dot = name.rfind('.'); dot != std::string::npos) {
      const Words known = names_in(readings_of_others);
      const std::optional<std::size_t> found = place_in(known, name.substr(dot + 1));
      if (!found) check(false, unknown("reading of another", name.substr(dot + 1), known));
      return {.gauge = readings_of_others[found.value_or(0)].gauge,
              .who = who_of({name.substr(0, dot)})};
    }
    const std::optional<std::size_t> found = place_in(readings_, name);
    if (!found) check(false, unknown("reading", name, readings_));
    if (found.value_or(0) < readings.size()) return {readings[found.value_or(0)].gauge};
    return {Gauge::drive, Fact{"need." + name}};
  }

  void check_scale(const std::string& name, Reading reading, float value) {
    const bool is_share = reading.gauge <= Gauge::peril || reading.gauge == Gauge::drive ||
                          reading.gauge == Gauge::health_of_other;
    check(!is_share || (value >= 0 && value <= 1),
          name + " goes from 0 to 1; expected a share, such as 0.5");
  }

  void add_comparison(Words words, Tests& conditions) {
    std::optional<float> within;
    if (words.size() == 5) {
      within = number_in(words[2]);
      check(words[1] == "within" && within,
            "expected a count and a distance, such as \"enemies within 5 >= 3\"");
      words.erase(words.begin() + 1, words.begin() + 3);
    }
    const std::optional<float> limit = number_in(words[2]);
    check(place_in({"<", "<=", ">", ">="}, words[1]).has_value() && limit,
          "expected a reading, one of < <= > >=, and a number, such as \"health < 0.5\"");
    Comparison test{.reading = reading_of(words[0]), .is_strict = words[1].size() == 1};
    (words[1][0] == '<' ? test.most : test.least) = limit.value_or(0);
    check_scale(words[0], test.reading, limit.value_or(0));
    const Gauge gauge = test.reading.gauge;
    check(!within || gauge == Gauge::enemies || gauge == Gauge::allies ||
              gauge == Gauge::count_of_others || gauge == Gauge::count_of_fallen,
          "\"within\" is for a count, such as enemies or archer.count");
    test.reading.within = within.value_or(forever);
    conditions.comparisons.push_back(test);
  }

  /// That the reading is above 0, or if `is_denied`, that it is not.
  static Comparison whether_any(const Reading& reading, bool is_denied) {
    return is_denied ? Comparison{.reading = reading, .most = 1}
                     : Comparison{.reading = reading, .least = 0};
  }

  void add_condition(const Words& words, Tests& conditions) {
    if ((words.size() == 3 || words.size() == 5) &&
        words[words.size() - 2].find_first_of("<>=") == 0)
      return add_comparison(words, conditions);
    const bool is_denied = words.size() > 1 && words[0] == "not";
    const std::size_t size = words.size() - (is_denied ? 1 : 0);
    if (size == 2 && words[words.size() - 2] == "phase") {
      if (!place_in(phases_, words.back())) check(false, unknown("phase", words.back(), phases_));
      return conditions.comparisons.push_back(
          whether_any({Gauge::phase, Concept{words.back()}}, is_denied));
    }
    if (size != 1) {
      return check(false,
                   "expected one condition, such as \"hurt\", \"not enemy\" or \"health < 0.5\"; "
                   "put several in a list if all must hold, and \"or\" between them if one must");
    }
    const std::string& name = words.back();
    std::vector<Term>& list = is_denied ? conditions.none : conditions.all;
    const auto* cue = std::ranges::find(cues.data(), cues.data() + cues.size(), name, &Cue::name);
    if (cue != cues.data() + cues.size() && cue->fact == nullptr) {
      list.emplace_back(*cue->condition);
    } else if (facts_.contains(name)) {
      list.emplace_back(facts_.at(name));
    } else if (name.ends_with(".fallen")) {
      conditions.comparisons.push_back(whether_any(reading_of(name), is_denied));
    } else if (const std::optional<Who> who = who_named(name)) {
      conditions.comparisons.push_back(
          whether_any({.gauge = Gauge::count_of_others, .who = *who}, is_denied));
    } else {
      check(!place_in(readings_, name) && name.find('.') == std::string::npos,
            name + " is a number; compare it, as in \"" + name + " > 0.5\"");
      Words known = fact_names();
      for (const Cue& other : cues) {
        if (other.fact == nullptr) known.emplace_back(other.name);
      }
      known.insert(known.end(), def_.labels.begin(), def_.labels.end());
      check(false, unknown("condition", name, known));
    }
  }

  Conditions conditions_of(const char* key, const Words& texts) {
    Conditions conditions;
    look_at_key(key);
    check(texts.size() <= most_items, "expected at most 32 conditions");
    for (; at_.item < texts.size(); ++at_.item) {
      const std::vector<Words> options = options_in(words_of(texts[at_.item]));
      check(options.size() <= most_options, "expected at most 8 conditions with \"or\" between");
      if (options.size() > 1) conditions.choices.emplace_back();
      for (const Words& option : options)
        add_condition(option,
                      options.size() > 1 ? conditions.choices.back().emplace_back() : conditions);
    }
    return conditions;
  }

  void find_place(Step& step, const std::string& name) {
    if (const auto found = places_.find(name); found != places_.end()) {
      step.places = found->second;
      return;
    }
    Words known = step.verb == Verb::work_at ? Words{} : fact_names();
    std::erase_if(known, [](const std::string& fact) {
      return fact == hurt.text || fact == captain_dead.text;
    });
    if (place_in(known, name)) {
      step.fact = facts_.at(name);
      return;
    }
    for (const auto& entry : places_) {
      if (!place_in(known, entry.first)) known.insert(known.begin(), entry.first);
    }
    check(false, unknown("place", name, known));
  }

  void find_word(Step& step, const std::string& name) {
    if (step.verb == Verb::satisfy) {
      const Words drives = names_in(def_.drives);
      const std::optional<std::size_t> found = place_in(drives, name);
      if (!found) return check(false, unknown("rising need", name, drives));
      step.fact = book_.drives[*found].first;
      return;
    }
    if (!facts_.contains(name)) return check(false, unknown("word", name, fact_names()));
    step.fact = facts_.at(name);
    check(!place_in(readings_, name), name + " is a number; expected another word");
    const Words stock = names_in(cues);
    check(step.verb == Verb::utter ? name != enemy.text && name != ally.text && name != fallen.text
                                   : !place_in(stock, name),
          name + " comes of what it sees for itself; expected a word of your own");
    if (!heeded_.contains(name) && !place_in(stock, name)) {
      Words asked = stock;
      asked.insert(asked.end(), heeded_.begin(), heeded_.end());
      const std::optional<std::string> guess = spelling::nearest(name, asked);
      check(false, "no condition or step asks about " + spelling::in_quotes(name) +
                       (guess ? "; did you mean " + spelling::in_quotes(*guess) + "?" : ""));
    }
  }

  /// `words` are those after the verb.
  void fill_martial_step(Step& step, Words words, const VerbEntry& verb) {
    book_.is_martial = true;
    const std::string usage = "expected \"" + std::string(verb.name) +
                              (verb.takes.empty() ? "" : " ") + std::string(verb.takes) + "\"";
    std::vector<float> numbers;
    for (; !words.empty() && number_in(words.back()).value_or(0) > 0; words.pop_back())
      numbers.insert(numbers.begin(), *number_in(words.back()));
    if (step.verb == Verb::keep_range || step.verb == Verb::scale) {
      if (numbers.empty()) return check(false, usage + ", with a number above 0");
      step.amount = numbers[0];
      numbers.erase(numbers.begin());
    }
    const bool needs_word = !verb.takes.empty() && !verb.takes.starts_with('[');
    check(numbers.size() <= (verb.number > 0 ? 1U : 0U) && (!needs_word || !words.empty()) &&
              (concerns_another(step.verb) || words.size() == (needs_word ? 1U : 0U)),
          usage);
    if (!numbers.empty()) step.number = numbers[0];
    if (step.verb == Verb::mend) step.who = {Who::Rule::weakest, Who::Sort::any_ally};
    if (words.empty()) return;
    step.word = book_.keep(words.back());
    if (concerns_another(step.verb)) step.who = who_of(words);
    if (step.verb == Verb::scale && !def_.figures.empty() && !place_in(def_.figures, words[0]))
      check(false, unknown("figure", words[0], def_.figures));
  }

  Step step_of(Words words) {
    const std::optional<std::size_t> found =
        place_in(names_in(verbs), words.empty() ? "" : words[0]);
    if (!found) {
      check(false, unknown("action", words.empty() ? "" : words[0], names_in(verbs)));
      return {};
    }
    const VerbEntry& verb = verbs[*found];
    Step step{.verb = verb.verb, .number = verb.number};
    if (step.verb >= Verb::enter_phase) {
      fill_martial_step(step, {words.begin() + 1, words.end()}, verb);
      return step;
    }
    if (const auto number = number_in(words.back()); number && *number >= 0 && verb.number > 0) {
      step.number = *number;
      words.pop_back();
    }
    const bool takes_place = verb.takes.find("PLACE") != std::string_view::npos;
    const bool needs_word = !verb.takes.starts_with('[');
    check(words.size() == 1 ? !needs_word : words.size() == 2 && (needs_word || takes_place),
          "expected \"" + std::string(verb.name) + " " + std::string(verb.takes) + "\"");
    if (words.size() < 2 || first_) return step;
    step.word = book_.keep(words[1]);
    takes_place ? find_place(step, words[1]) : find_word(step, words[1]);
    return step;
  }

  /// A motive has one action, so a behaviour has as many motives as it has sorts of step.
  void name_motives(Plan& plan) {
    const std::string& name = plan.def.name;
    for (Step& step : plan.steps) {
      const bool hides = keeps_low(step.verb);
      const bool is_as_first = hides == keeps_low(plan.steps[0].verb);
      step.body = Motive{
          book_.keep(is_as_first ? first_motive_of(def_, plan.def) : name + suffix_of(hides)),
          band::reflex, book_.keep(plan.def.category)};
      if (step.verb == Verb::work_at || step.verb == Verb::utter) {
        step.aside = Motive{book_.keep(name + (step.verb == Verb::utter ? ".say_" : ".use_") +
                                       std::string(step.word))};
      }
    }
    plan.under_way =
        Fact{book_.keep(name + ".under_way"), {.urgency = urgency::at_once, .tolerance = forever}};
    plan.done = Fact{book_.keep(name + ".done"),
                     {.event = true, .urgency = urgency::at_once, .memory = plan.def.cooldown}};
  }

  void check_strength(Plan& plan) {
    look_at_key("strength");
    const auto& [value, of, points] = plan.def.strength;
    if (of.empty()) return check(value >= 0 && value <= 1, "expected a strength from 0 to 1");
    plan.strength_from = reading_of(spelling::lower_case(of));
    check(points.size() >= 2 && points.size() <= most_items,
          "expected 2 to 32 points, as in [[0.4, 0], [1, 0.5]]");
    for (std::size_t index = 0; index < points.size(); ++index) {
      check_scale(of, *plan.strength_from, points[index][0]);
      check(
          std::abs(points[index][0]) <= largest_number && points[index][1] >= 0 &&
              points[index][1] <= 1 && (index == 0 || points[index - 1][0] < points[index][0]),
          "expected points of [reading, strength], with rising readings and strengths from 0 to 1");
    }
  }

  void add_plan(const Behaviour& behaviour) {
    check_name(behaviour.name);
    check(names_.insert(behaviour.name).second, "another behaviour is named " + behaviour.name);
    check(names_.size() <= most_behaviours, "expected at most 2000 behaviours");
    Plan plan{.def = behaviour,
              .to_begin = conditions_of("when", behaviour.when),
              .to_go_on = conditions_of("while", behaviour.as_long_as)};
    for (const auto& [key, texts] :
         {std::pair{"when", &behaviour.when}, {"while", &behaviour.as_long_as}}) {
      for (const std::string& text : *texts)
        plan.clauses.emplace_back(key + (" " + text), conditions_of(key, {text}));
    }
    check_strength(plan);
    look_at_key("category");
    const Words categories{"attack", "defence", "support", "survival"};
    if (!behaviour.category.empty() && !place_in(categories, behaviour.category))
      check(false, unknown("category", behaviour.category, categories));
    look_at_key("cooldown");
    check(behaviour.cooldown >= 0, "expected 0 or more seconds");
    look_at_key("do");
    check(!behaviour.steps.empty() && behaviour.steps.size() <= most_items,
          "expected 1 to 32 actions");
    std::string all;
    for (; at_.item < behaviour.steps.size(); ++at_.item) {
      Step& step = plan.steps.emplace_back(step_of(words_of(behaviour.steps[at_.item])));
      all += static_cast<char>('a' + static_cast<int>(step.verb)) + std::string(step.word) + " ";
    }
    plan.version = {Concept{all}.id};
    name_motives(plan);
    book_.plans.push_back(std::move(plan));
  }

  const BehavioursDef& def_;
  Playbook& book_;
  Mistake at_{};
  std::optional<Mistake> first_;
  Words readings_ = names_in(readings);
  std::map<std::string, Fact> facts_;
  std::map<std::string, std::vector<std::uint32_t>> places_;
  std::set<std::string> heeded_;  ///< words that some behaviour asks about
  std::set<std::string> names_;
  Words phases_{std::string(first_phase.text)};
};

}  // namespace

std::optional<Mistake> compile(const BehavioursDef& def, Playbook& book) {
  return Compiler{def, book}.run();
}

}  // namespace cr::stock::acting

namespace cr::stock {

std::string first_motive_of(const BehavioursDef& def, const Behaviour& behaviour) {
  if (!acting::place_in(def.taken_motives, behaviour.name)) return behaviour.name;
  const acting::Words first = acting::words_of(behaviour.steps.empty() ? "" : behaviour.steps[0]);
  return behaviour.name +
         acting::suffix_of(!first.empty() && (first[0] == hide.text || first[0] == "sneak_to"));
}

}  // namespace cr::stock
