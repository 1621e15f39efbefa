#include "coderack/archive.hpp"

#include <algorithm>
#include <cstring>

#include "coderack/error.hpp"

namespace cr {

void Archive::refuse(std::string_view why) {
  if (error_.empty()) error_ = "the snapshot does not hold together: " + std::string(why);
}

void Archive::write_rows(std::string_view name, const detail::Layout& layout, const void* rows,
                         std::size_t count) {
  if (count == 0 || layout.fields.empty()) return;
  Table& table = tables_[prefix_ + std::string(name)];
  if (table.columns.empty()) {
    table.columns = layout.fields;
    for (detail::Field& column : table.columns) {
      column.offset = static_cast<std::uint32_t>(table.row_size);
      table.row_size += column.size;
    }
  }
  if (!std::ranges::equal(table.columns, layout.fields, {}, &detail::Field::type,
                          &detail::Field::type)) {
    fail("the table " + prefix_ + std::string(name) + " is given rows of two types");
  }
  for (std::size_t index = 0; index < count; ++index) {
    const std::byte* row = static_cast<const std::byte*>(rows) + index * layout.initial.size();
    for (const detail::Field& field : layout.fields) {
      table.bytes.insert(table.bytes.end(), row + field.offset, row + field.offset + field.size);
    }
  }
}

std::size_t Archive::rows_left(std::string_view name, std::size_t at_most) const {
  const auto found = tables_.find(prefix_ + std::string(name));
  if (found == tables_.end()) return 0;
  const Table& table = found->second;
  return std::min(at_most, (table.bytes.size() - table.read) / table.row_size);
}

void Archive::read_rows(std::string_view name, const detail::Layout& layout, void* rows,
                        std::size_t count) {
  if (count == 0) return;
  Table& table = tables_.find(prefix_ + std::string(name))->second;
  for (std::size_t place = 0; place < layout.fields.size(); ++place) {
    const detail::Field& field = layout.fields[place];
    // Most often it is where it was.
    const bool in_place = place < table.columns.size() && table.columns[place].name == field.name;
    const auto column = in_place
                            ? table.columns.begin() + static_cast<std::ptrdiff_t>(place)
                            : std::ranges::find(table.columns, field.name, &detail::Field::name);
    if (column == table.columns.end() || column->type != field.type) continue;
    for (std::size_t index = 0; index < count; ++index) {
      std::byte* to = static_cast<std::byte*>(rows) + index * layout.initial.size() + field.offset;
      std::memcpy(to, &table.bytes[table.read + index * table.row_size + column->offset],
                  field.size);
      if (field.type == detail::FieldType::boolean && *to != std::byte{0}) *to = std::byte{1};
    }
  }
  table.read += count * table.row_size;
}

}  // namespace cr
