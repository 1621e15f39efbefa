#pragma once

#include <span>
#include <string>
#include <vector>

#include "coderack/archive.hpp"

namespace cr::detail {

/// An archive, with what only the engine does to one. docs/compatibility.md gives the bytes.
class Snapshot : public Archive {
 public:
  Snapshot() = default;
  /// Sets error() if the bytes are damaged.
  explicit Snapshot(std::span<const std::byte> bytes);

  [[nodiscard]] std::vector<std::byte> encode() const;
  [[nodiscard]] const std::string& error() const { return error_; }
  [[nodiscard]] const std::vector<std::string>& left_out() const { return left_out_; }

  void write_names(std::string_view table, const std::vector<std::string>& names);
  std::vector<std::string> read_names(std::string_view table);
  void write_state(std::string_view table, const Layout& layout, const void* state) {
    write_rows(table, layout, state, 1);
  }
  void read_state(std::string_view table, const Layout& layout, void* state) {
    read_rows(table, layout, state, rows_left(table, 1));
    if (layout.holds_together != nullptr && !layout.holds_together(state))
      refuse(std::string(table) + " does not hold together");
  }
  /// The tables whose names start so, each with its columns.
  [[nodiscard]] std::vector<std::pair<std::string, std::vector<Field>>> tables(
      std::string_view start) const;
  /// The archive as that set's service sees it. Call it with no name to go back.
  Archive& for_service(const std::string& set = {}) {
    prefix_ = set.empty() ? "" : "service/" + set + "/";
    return *this;
  }
};

}  // namespace cr::detail
