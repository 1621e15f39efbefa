#include <algorithm>

#include "codelets/data.hpp"
#include "codelets/data/toml.hpp"
#include "codelets/text/spelling.hpp"
#include "codelets/toolkit/things.hpp"

namespace cr {
namespace {

using Names = std::vector<std::string>;

constexpr int design_format = 1;

/// Keeps the first thing that it finds wrong, and reads on harmlessly.
class Reader {
 public:
  explicit Reader(Design& design) : design_(design) {}

  std::string read(const toml::table& file) {
    if (const toml::node* format = file.get("format"))
      check(format->value<int>() == design_format, *format, "this release reads format 1");
    // Other tables may be a scenario's or the host's.
    for (const auto& [key, value] : file) {
      const auto guess = spelling::nearest(key.str(), {"behaviour", "need", "place"});
      check(!value.is_array_of_tables() || !guess || *guess == key.str(), value,
            spelling::unknown("table", key.str(), {guess.value_or("")}));
    }
    for (const toml::table* table :
         tables(file, "need", {"name", "seconds", "start", "value", "when"}))
      add_need(*table);
    for (const toml::table* table : tables(file, "link", {"from", "effect", "to"}))
      add_link(*table);
    for (const toml::table* table : tables(file, "place", {"name", "at", "rings"}))
      add_place(*table);
    for (const toml::table* table : tables(file, "behaviour",
                                           {"name", "when", "while", "strength", "category", "do",
                                            "cooldown", "team", "kind", "squad"}))
      add_behaviour(*table);
    if (const auto mistake =
            error_.empty() ? stock::find_mistake(design_.behaviours) : std::nullopt)
      blame(*mistake);
    return error_;
  }

 private:
  void check(bool is_right, const toml::node& where, const std::string& why) {
    if (!is_right && error_.empty())
      error_ = "line " + std::to_string(where.source().begin.line) + ": " + why;
  }

  void blame(const stock::Mistake& mistake) {
    const auto found = sources_.find({mistake.table, mistake.index});
    if (found == sources_.end()) {
      error_ = mistake.table + " " + std::to_string(mistake.index + 1) + ": " + mistake.message;
      return;
    }
    const toml::node* where = found->second->get(mistake.key);
    if (where != nullptr && where->is_array() && mistake.item < where->as_array()->size())
      where = where->as_array()->get(mistake.item);
    check(false, where != nullptr ? *where : *found->second, mistake.key + ": " + mistake.message);
  }

  void check_keys(const toml::table& table, const Names& known) {
    for (const auto& [key, value] : table) {
      if (std::ranges::count(known, key.str()) == 0)
        check(false, value, spelling::unknown("key", key.str(), known));
    }
  }

  std::vector<const toml::table*> tables(const toml::table& file, const std::string& name,
                                         const Names& keys) {
    std::vector<const toml::table*> all;
    const toml::node* list = file.get(name);
    if (list == nullptr) return all;
    check(list->is_array_of_tables(), *list, "expected one or more [[" + name + "]] tables");
    if (!list->is_array_of_tables()) return all;
    for (const toml::node& table : *list->as_array())
      check_keys(*all.emplace_back(table.as_table()), keys);
    return all;
  }

  std::string text(const toml::table& table, const std::string& key, bool is_required = false) {
    const toml::node* node = table.get(key);
    check(node != nullptr ? node->is_string() : !is_required, node != nullptr ? *node : table,
          key + ": expected text");
    return node != nullptr ? node->value_or(std::string{}) : "";
  }

  std::string word(const toml::table& table, const std::string& key) {
    return spelling::lower_case(text(table, key, true));
  }

  float number(const toml::node* node, float if_absent) {
    if (node == nullptr) return if_absent;
    const double value = node->value_or(double{forever});
    check(std::abs(value) <= 1e9, *node, "expected a number");
    return error_.empty() ? static_cast<float>(value) : if_absent;
  }

  Names texts(const toml::table& table, const std::string& key) {
    const toml::node* list = table.get(key);
    if (list == nullptr) return {};
    if (!list->is_array()) return {text(table, key)};
    Names all;
    for (const toml::node& item : *list->as_array()) {
      check(item.is_string(), item, key + ": expected a list of texts");
      all.push_back(item.value_or(std::string{}));
    }
    return all;
  }

  Vec3 numbers(const toml::node& node, std::size_t most) {
    const toml::array* list = node.as_array();
    check(list != nullptr && list->size() >= 2 && list->size() <= most, node,
          "expected a list of numbers, such as [3, 0.5]");
    if (list == nullptr) return {};
    return {number(list->get(0), 0), number(list->get(1), 0), number(list->get(2), 0)};
  }

  void add_need(const toml::table& table) {
    const std::string name = word(table, "name");
    const float seconds = number(table.get("seconds"), 0);
    check((seconds != 0) == texts(table, "when").empty(), table,
          "expected `seconds` for a need that rises, or else `when`");
    if (seconds != 0) {
      sources_[{"need", design_.behaviours.drives.size()}] = &table;
      design_.behaviours.drives.push_back(
          {name, seconds, number(table.get("start"), stock::BehavioursDef::Drive{}.start)});
      return;
    }
    const float value = number(table.get("value"), stock::usual_need);
    check(value > 0 && value <= 1, table, "value: expected above 0, up to 1");
    stock::add_need(design_.needs, {name, value, texts(table, "when")});
  }

  void add_link(const toml::table& table) {
    const std::string effect = word(table, "effect");
    check(effect == "gives" || effect == "destroys", table,
          spelling::unknown("effect", effect, {"gives", "destroys"}));
    (effect == "gives" ? design_.needs.gives : design_.needs.destroys)
        .push_back({word(table, "from"), word(table, "to")});
  }

  void add_place(const toml::table& table) {
    sources_[{"place", design_.behaviours.places.size()}] = &table;
    design_.behaviours.places.push_back(
        {word(table, "name"), numbers(table.contains("at") ? *table.get("at") : table, 3)});
  }

  stock::Behaviour::Strength strength(const toml::node* node) {
    const toml::table* curve = node != nullptr ? node->as_table() : nullptr;
    if (curve == nullptr) return {number(node, stock::Behaviour::Strength{}.value)};
    check_keys(*curve, {"of", "points"});
    stock::Behaviour::Strength made{.of = text(*curve, "of", true)};
    if (const toml::array* points = curve->get_as<toml::array>("points")) {
      for (const toml::node& point : *points) {
        const Vec3 pair = numbers(point, 2);
        made.points.push_back({pair.x, pair.y});
      }
    }
    return made;
  }

  void add_behaviour(const toml::table& table) {
    sources_[{"behaviour", design_.behaviours.behaviours.size()}] = &table;
    design_.behaviours.behaviours.push_back(
        {.name = word(table, "name"),
         .when = texts(table, "when"),
         .as_long_as = texts(table, "while"),
         .strength = strength(table.get("strength")),
         .category = spelling::lower_case(text(table, "category")),
         .steps = texts(table, "do"),
         .cooldown = number(table.get("cooldown"), 0),
         .team = text(table, "team"),
         .kind = text(table, "kind"),
         .squad = text(table, "squad")});
  }

  Design& design_;
  std::map<std::pair<std::string, std::size_t>, const toml::table*> sources_;
  std::string error_;
};

}  // namespace

LoadResult load_design(Design& design, std::string_view text) {
  toml::table file;
  if (std::string error = parse_toml(text, file); !error.empty()) return {std::move(error)};
  Design extended = design;
  if (std::string error = Reader{extended}.read(file); !error.empty()) return {std::move(error)};
  design = std::move(extended);
  return {};
}

}  // namespace cr
