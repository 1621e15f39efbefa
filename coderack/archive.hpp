#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "coderack/layout.hpp"

namespace cr {

/// What came of loading a file's contents. A load that is refused has changed nothing.
struct [[nodiscard]] LoadResult {
  explicit operator bool() const { return error.empty(); }

  std::string error;                  ///< why it was refused
  std::vector<std::string> left_out;  ///< what it held that has no place here
};

/// The named tables of a snapshot. A row is a struct of the sort that Set::state takes, and its
/// fields are stored by name: one that a table lacks is read as its default.
class Archive {
 public:
  /// Appends to the table, all of whose rows are of one type.
  template <class Row>
  void write(std::string_view table, std::span<const Row> rows) {
    write_rows(table, detail::shared_layout<Row>(), rows.data(), rows.size());
  }
  template <class Row>
  void write_one(std::string_view table, const Row& row) {
    write(table, std::span{&row, 1});
  }

  /// The table's next `count` rows, or as many as are left.
  template <class Row>
  std::vector<Row> read(std::string_view table, std::size_t count = ~std::size_t{0}) {
    std::vector<Row> rows(rows_left(table, count));
    read_rows(table, detail::shared_layout<Row>(), rows.data(), rows.size());
    return rows;
  }
  /// The table's next row, or `Row{}`.
  template <class Row>
  Row read_one(std::string_view table) {
    Row row{};
    read_rows(table, detail::shared_layout<Row>(), &row, rows_left(table, 1));
    return row;
  }

  /// Gives up the whole restore, because what was read does not hold together.
  void refuse(std::string_view why);
  /// Adds to LoadResult::left_out.
  void leave_out(std::string what) { left_out_.push_back(std::move(what)); }

 private:
  friend class detail::Snapshot;

  struct Table {
    std::vector<detail::Field> columns;  ///< packed in this order
    std::size_t row_size = 0;
    std::vector<std::byte> bytes;
    std::size_t read = 0;  ///< bytes
  };

  void write_rows(std::string_view name, const detail::Layout& layout, const void* rows,
                  std::size_t count);
  void read_rows(std::string_view name, const detail::Layout& layout, void* rows,
                 std::size_t count);
  [[nodiscard]] std::size_t rows_left(std::string_view name, std::size_t at_most) const;

  std::map<std::string, Table, std::less<>> tables_;
  std::string prefix_;  ///< keeps each service's tables apart
  std::string error_;
  std::vector<std::string> left_out_;
};

}  // namespace cr
