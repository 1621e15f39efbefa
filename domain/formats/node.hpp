#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "domain/formats/input_error.hpp"

namespace sim {

/// A value in a scenario that is not yet checked. Files and `--set` flags are merged in this form,
/// so that one reader checks both and can still say where each value came from.
struct Node {
  enum class Type : std::uint8_t { table, list, number, text, other };

  Type type = Type::table;
  std::string key;   ///< in its table
  std::string path;  ///< such as team.squad.count
  Origin origin;
  int text_offset = 0;  ///< lines from the key to the first line of a text
  double number = 0;
  std::string text;            ///< of any single value
  std::vector<Node> children;  ///< in the order written

  [[nodiscard]] const Node* find(std::string_view child_key) const;
  Node* find(std::string_view child_key);
  /// Adds `value` to this table, in place of any that has the key.
  Node& put(std::string_view child_key, Node value);
  void erase(std::string_view child_key);

  /// Throws InputError, naming the origin and the path.
  [[noreturn]] void fail(const std::string& problem) const;
  /// Fails with "expected ..., got ...".
  [[noreturn]] void reject(const std::string& expected) const;
  void expect_table() const;
};

/// Throws InputError.
Node parse_toml(std::string_view text, const std::string& source);
/// As a TOML string, on one line.
std::string toml_string(std::string_view text);

}  // namespace sim
