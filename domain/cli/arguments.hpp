#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace sim {

struct Command;

struct Flag {
  std::string name;   ///< without dashes
  std::string value;  ///< what help calls its value; empty for a switch
  std::string doc;
  bool repeats = false;
};

/// What a command was given. Everything here throws InputError for bad usage.
class Arguments {
 public:
  /// `words` are those after the command's name.
  Arguments(const Command& command, const std::vector<std::string>& words);

  [[nodiscard]] const std::optional<std::string>& operand() const { return operand_; }
  [[nodiscard]] bool has(const std::string& flag) const { return values_.contains(flag); }
  /// Whether the command has such a flag at all.
  [[nodiscard]] bool takes(const std::string& flag) const;
  [[nodiscard]] std::vector<std::string> all(const std::string& flag) const;
  [[nodiscard]] std::optional<std::string> text(const std::string& flag) const;
  [[nodiscard]] std::optional<std::uint64_t> whole_number(const std::string& flag,
                                                          std::uint64_t low,
                                                          std::uint64_t high) const;

 private:
  const Command& command_;
  std::optional<std::string> operand_;
  std::map<std::string, std::vector<std::string>> values_;
};

std::string usage_line(const Command& command);
std::string help_text(const Command& command);

}  // namespace sim
