#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

#include "codelets/text/toml_limits.hpp"
#include "domain/formats/node.hpp"
#include "domain/formats/text.hpp"

namespace sim {
namespace {

/// Far beyond any scenario's, and low enough that recursion is safe.
constexpr int max_depth = 16;

std::string written(const toml::node& value) {
  std::ostringstream text;
  text << toml::toml_formatter(value, toml::format_flags::allow_unicode_strings |
                                          toml::format_flags::relaxed_float_precision);
  return text.str();
}

Node converted(const toml::node& value, const std::string& path, const std::string& source,
               int depth) {
  const toml::source_region& region = value.source();
  Node node{.path = path, .origin = {source, std::max(1, static_cast<int>(region.begin.line))}};
  if (depth > max_depth) node.fail("nested too deeply; expected at most 16 levels");
  if (const toml::table* table = value.as_table()) {
    for (const auto& [key, child] : *table) {
      const std::string name(key.str());
      const std::string prefix = path.empty() ? "" : path + ".";
      node.children.push_back(converted(child, prefix + name, source, depth + 1));
      node.children.back().key = name;
    }
    std::stable_sort(node.children.begin(), node.children.end(),
                     [](const Node& a, const Node& b) { return a.origin.line < b.origin.line; });
  } else if (const toml::array* list = value.as_array()) {
    node.type = Node::Type::list;
    for (const toml::node& item : *list) {
      node.children.push_back(converted(item, path, source, depth + 1));
    }
  } else if (const auto* text = value.as_string()) {
    node.type = Node::Type::text;
    node.text = text->get();
    // TOML drops a line break that follows the opening quotes.
    const auto breaks = std::count(node.text.begin(), node.text.end(), '\n');
    node.text_offset = region.end.line - region.begin.line > breaks ? 1 : 0;
  } else {
    node.type = value.is_number() ? Node::Type::number : Node::Type::other;
    node.number =
        value.is_integer() ? static_cast<double>(value.as_integer()->get()) : value.value_or(0.0);
    node.text = written(value);
  }
  return node;
}

/// The parser speaks of its own states; this names the usual causes.
std::string hint_for(std::string_view description, std::string_view line) {
  if (description.find("utf-8") != std::string_view::npos) return "; save the file as UTF-8";
  if (line.find("\xC2\xA0") != std::string_view::npos) return "; the line holds a no-break space";
  const std::size_t equals = line.find('=');
  const std::string_view value =
      equals == std::string_view::npos ? "" : trimmed(line.substr(equals + 1));
  if (value.empty()) return "";
  if (value.starts_with('"') && value.find('\\') != std::string_view::npos) {
    return "; write a path with / or in 'single quotes'";
  }
  if (std::string_view("\"'[{+-.0123456789").find(value.front()) == std::string_view::npos) {
    return "; text goes in straight \"quotes\"";
  }
  return "";
}

}  // namespace

Node parse_toml(std::string_view text, const std::string& source) {
  if (const std::optional<cr::TomlExcess> excess = cr::find_toml_excess(text))
    throw InputError({source, excess->line}, excess->message);
  try {
    return converted(toml::parse(text), "", source, 0);
  } catch (const toml::parse_error& error) {
    const std::vector<std::string_view> lines = split(text, '\n');
    const std::size_t number = std::clamp<std::size_t>(error.source().begin.line, 1, lines.size());
    const std::string_view line = lines[number - 1];
    throw InputError({source, static_cast<int>(number)},
                     "not valid TOML" + (line.empty() ? "" : " in " + in_quotes(line)) + ": " +
                         std::string(error.description()) + hint_for(error.description(), line));
  }
}

}  // namespace sim
