#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace sim {

/// Unless it is told which, a page has no room for more.
inline constexpr std::size_t most_minds_unasked = 200;

/// Whose minds were asked for, by id, name or team, or as "all" or "none".
class MindChoice {
 public:
  MindChoice() = default;
  /// Each may be a list, with commas between.
  explicit MindChoice(std::vector<std::string> given);

  [[nodiscard]] bool is_given() const { return !given_.empty(); }
  bool includes(std::string_view id, std::string_view name, std::string_view team);
  /// Throws InputError for a word that includes() has found nobody by.
  void check_all_were_found(const std::string& source) const;

 private:
  std::vector<std::string> given_;
  std::set<std::string> wanted_;
  std::set<std::string> found_{"all", "none"};
};

}  // namespace sim
