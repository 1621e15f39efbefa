#include "domain/formats/value_types.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "domain/formats/text.hpp"

namespace sim {
namespace {

bool is_whole(const Node& node, int low, int high) {
  return node.type == Node::Type::number && node.number >= low && node.number <= high &&
         node.number == std::floor(node.number);
}

bool is_single(const Node& node) {
  return node.type != Node::Type::table && node.type != Node::Type::list;
}

std::string cell_text(CellAt at) {
  return "[" + std::to_string(at.x) + ", " + std::to_string(at.y) + "]";
}

void add_names(const Node& node, const std::string& what, const Names& known, Names& names) {
  if (node.type != Node::Type::text) node.reject("the name of a " + what);
  for (const std::string_view name : split(node.text, ',')) {
    if (name.empty()) continue;
    const std::optional<std::size_t> found = find_any_case(known, name);
    if (!found) node.fail(unknown(what, name, known));
    if (!contains(names, known[*found])) names.push_back(known[*found]);
  }
}

}  // namespace

Names read_names(const Node& node, const std::string& what, const Names& known) {
  Names names;
  if (node.type != Node::Type::list) add_names(node, what, known, names);
  for (const Node& item : node.children) add_names(item, what, known, names);
  return names;
}

std::string toml_list(Names names) {
  for (std::string& name : names) name = toml_string(name);
  return "[" + joined(names) + "]";
}

ValueType<int> whole_number(int low, int high) {
  const std::string expects =
      "a whole number from " + std::to_string(low) + " to " + std::to_string(high);
  return {expects,
          [=](const Node& node) {
            if (!is_whole(node, low, high)) node.reject(expects);
            return static_cast<int>(node.number);
          },
          [](int value) { return std::to_string(value); }};
}

ValueType<float> number(float low, float high) {
  const std::string expects = "a number from " + decimal(low) + " to " + decimal(high);
  return {expects,
          [=](const Node& node) {
            const bool fits = node.type == Node::Type::number &&
                              std::abs(node.number) <= std::numeric_limits<float>::max();
            if (!fits) node.reject(expects);
            // Compared as a float, so that a limit such as 0.1 is itself in range.
            const auto value = static_cast<float>(node.number);
            if (value < low || value > high) node.reject(expects);
            return value == 0 ? 0.0F : value;
          },
          decimal};
}

ValueType<bool> yes_or_no() {
  return {"true or false",
          [](const Node& node) {
            const std::string text = is_single(node) ? lower_case(node.text) : "";
            if (text != "true" && text != "false") node.reject("true or false");
            return text == "true";
          },
          [](bool is_so) { return is_so ? "true" : "false"; }};
}

ValueType<float> duration() { return number(0, 86'400); }

ValueType<std::string> any_text() {
  return {"text",
          [](const Node& node) {
            if (!is_single(node)) node.reject("text");
            return node.text;
          },
          toml_string};
}

ValueType<std::string> name_text() {
  return {"a name",
          [](const Node& node) {
            std::string name(trimmed(node.text));
            const bool printable = std::none_of(name.begin(), name.end(),
                                                [](unsigned char byte) { return byte < ' '; });
            if (name.empty() || !printable) node.reject("a name, on one line");
            return name;
          },
          toml_string};
}

ValueType<std::string> word() {
  return {"one word", [](const Node& node) { return lower_case(name_text().read(node)); },
          toml_string};
}

ValueType<CellAt> cell() {
  return {"a cell, [x, y]",
          [](const Node& node) {
            constexpr int far = std::numeric_limits<int>::max();
            const std::vector<Node>& xy = node.children;
            if (node.type != Node::Type::list || xy.size() != 2 || !is_whole(xy[0], -far, far) ||
                !is_whole(xy[1], -far, far)) {
              node.reject("a cell, [x, y], in whole numbers");
            }
            return CellAt{static_cast<int>(xy[0].number), static_cast<int>(xy[1].number)};
          },
          cell_text};
}

ValueType<std::optional<CellAt>> optional_cell() {
  return {cell().expects,
          [](const Node& node) -> std::optional<CellAt> {
            if (node.type == Node::Type::list && node.children.empty()) return std::nullopt;
            return cell().read(node);
          },
          [](const std::optional<CellAt>& at) { return at ? cell_text(*at) : ""; }};
}

ValueType<std::vector<CellAt>> cells(std::size_t most) {
  const std::string expects = "a list of up to " + std::to_string(most) + " cells, [[x, y], ...]";
  return {expects,
          [=](const Node& node) {
            const bool is_flat = !node.children.empty() && is_single(node.children[0]);
            if (node.type != Node::Type::list || is_flat || node.children.size() > most)
              node.reject(expects);
            std::vector<CellAt> all;
            for (const Node& item : node.children) all.push_back(cell().read(item));
            return all;
          },
          [](const std::vector<CellAt>& all) {
            Names texts;
            for (const CellAt at : all) texts.push_back(cell_text(at));
            return "[" + joined(texts) + "]";
          }};
}

ValueType<std::string> optional_name() {
  return {name_text().expects,
          [](const Node& node) {
            return node.type == Node::Type::text && node.text.empty() ? "" : name_text().read(node);
          },
          [](const std::string& name) { return name.empty() ? "" : toml_string(name); }};
}

ValueType<Names> texts(std::size_t most) {
  const std::string expects = "a list of up to " + std::to_string(most) + " texts";
  return {expects,
          [=](const Node& node) {
            if (node.type == Node::Type::table || node.children.size() > most) node.reject(expects);
            Names all;
            if (is_single(node)) all.push_back(name_text().read(node));
            for (const Node& item : node.children) all.push_back(name_text().read(item));
            return all;
          },
          toml_list};
}

ValueType<std::optional<float>> optional_number(float low, float high) {
  return {number(low, high).expects,
          [=](const Node& node) -> std::optional<float> {
            if (node.type == Node::Type::list && node.children.empty()) return std::nullopt;
            return number(low, high).read(node);
          },
          [](std::optional<float> value) { return value ? decimal(*value) : ""; }};
}

ValueType<Names> some_of(const std::string& what, const Names& known) {
  return {"a list of any of " + joined(known),
          [=](const Node& node) { return read_names(node, what, known); }, toml_list};
}

std::size_t read_choice(const Node& node, std::string_view what, const Names& names) {
  if (!is_single(node)) node.reject(one_of_text(names));
  const std::optional<std::size_t> found = find_any_case(names, node.text);
  if (!found) node.fail(unknown(what, node.text, names));
  return *found;
}

std::string one_of_text(const Names& names) {
  return names.size() == 1 ? names.front() : "one of " + joined(names);
}

}  // namespace sim
