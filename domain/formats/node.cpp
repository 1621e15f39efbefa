#include "domain/formats/node.hpp"

#include <iomanip>
#include <sstream>
#include <utility>

#include "domain/formats/text.hpp"

namespace sim {
namespace {

std::string shown(const Node& node) {
  if (node.type == Node::Type::table) return "a table";
  if (node.type == Node::Type::text) return in_quotes(node.text);
  if (node.type != Node::Type::list) return node.text;
  if (node.children.size() > 4) return "a list of " + std::to_string(node.children.size());
  std::vector<std::string> items;
  items.reserve(node.children.size());
  for (const Node& item : node.children) items.push_back(shown(item));
  return "[" + joined(items) + "]";
}

}  // namespace

const Node* Node::find(std::string_view child_key) const {
  for (const Node& child : children) {
    if (child.key == child_key) return &child;
  }
  return nullptr;
}

Node* Node::find(std::string_view child_key) {
  return const_cast<Node*>(std::as_const(*this).find(child_key));
}

Node& Node::put(std::string_view child_key, Node value) {
  expect_table();
  value.key = child_key;
  value.path = path.empty() ? value.key : path + "." + value.key;
  for (Node& item : value.children) item.path = value.path;
  erase(child_key);
  return children.emplace_back(std::move(value));
}

void Node::erase(std::string_view child_key) {
  std::erase_if(children, [&](const Node& child) { return child.key == child_key; });
}

void Node::fail(const std::string& problem) const {
  throw InputError(origin, path.empty() ? problem : path + ": " + problem);
}

void Node::reject(const std::string& expected) const {
  fail("expected " + expected + ", got " + shown(*this));
}

void Node::expect_table() const {
  if (type != Type::table) reject("a table, [" + path + "]");
}

std::string toml_string(std::string_view text) {
  std::ostringstream quoted;
  quoted << std::quoted(text);
  return printable(quoted.str());
}

}  // namespace sim
