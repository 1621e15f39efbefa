#include <algorithm>
#include <bit>
#include <boost/crc.hpp>
#include <cstring>

#include "coderack/crowd.hpp"
#include "coderack/snapshot/snapshot.hpp"

namespace cr::detail {
namespace {

static_assert(std::endian::native == std::endian::little, "snapshots are little-endian");

constexpr std::string_view magic{"coderack snapshot\n"};
constexpr std::size_t header_size = magic.size() + 4 + 8;
constexpr std::size_t checksum_size = 4;

std::uint32_t checksum_of(std::span<const std::byte> bytes) {
  boost::crc_32_type crc;
  crc.process_bytes(bytes.data(), bytes.size());
  return crc.checksum();
}

/// 0 for a type that there is not.
std::uint32_t size_of(FieldType type) {
  if (type <= FieldType::byte) return 1;
  if (type == FieldType::vector) return sizeof(Vec3);
  return type <= FieldType::word ? 4 : 0;
}

struct Writer {
  void add_bytes(std::span<const std::byte> more) {
    bytes.insert(bytes.end(), more.begin(), more.end());
  }
  template <class Number>
  void add(Number number) {
    add_bytes(std::as_bytes(std::span{&number, 1}));
  }
  void add_text(std::string_view text) {
    add(static_cast<std::uint32_t>(text.size()));
    add_bytes(std::as_bytes(std::span{text}));
  }

  std::vector<std::byte> bytes;
};

/// Past the end it gives zeros, and remembers.
struct Reader {
  std::span<const std::byte> take_bytes(std::uint64_t size) {
    overran |= size > rest.size();
    const std::span taken = rest.first(overran ? 0 : static_cast<std::size_t>(size));
    rest = rest.subspan(taken.size());
    return taken;
  }
  template <class Number>
  Number take() {
    Number number{};
    if (const std::span taken = take_bytes(sizeof(Number)); !overran) {
      std::memcpy(&number, taken.data(), sizeof(Number));
    }
    return number;
  }
  std::string take_text() {
    const std::span taken = take_bytes(take<std::uint32_t>());
    return {reinterpret_cast<const char*>(taken.data()), taken.size()};
  }

  std::span<const std::byte> rest;
  bool overran = false;
};

/// Empty if the header and the checksum are right.
std::string fault_in_envelope(std::span<const std::byte> bytes) {
  Reader reader{bytes};
  if (!std::ranges::equal(reader.take_bytes(magic.size()), std::as_bytes(std::span{magic}))) {
    return "this is not a coderack snapshot";
  }
  const auto format = reader.take<std::uint32_t>();
  const auto size = reader.take<std::uint64_t>();
  if (bytes.size() < header_size + checksum_size || size != bytes.size()) {
    return "the snapshot is damaged: it has " + std::to_string(bytes.size()) + " bytes" +
           (reader.overran ? "" : ", and was saved with " + std::to_string(size));
  }
  if (Reader{bytes.last(checksum_size)}.take<std::uint32_t>() !=
      checksum_of(bytes.first(bytes.size() - checksum_size))) {
    return "the snapshot is damaged: its checksum is wrong";
  }
  if (format < 1 || format > snapshot_format) {
    return "the snapshot has format " + std::to_string(format) + ", and this release reads up to " +
           std::to_string(snapshot_format);
  }
  return {};
}

}  // namespace

Snapshot::Snapshot(std::span<const std::byte> bytes) {
  error_ = fault_in_envelope(bytes);
  if (!error_.empty()) return;
  Reader reader{bytes.subspan(header_size, bytes.size() - header_size - checksum_size)};
  while (!reader.rest.empty() && error_.empty()) {
    const std::string name = reader.take_text();
    Table table;
    bool has_known_types = true;
    for (auto left = reader.take<std::uint32_t>(); left > 0 && !reader.overran; --left) {
      Field& column = table.columns.emplace_back(Field{reader.take_text()});
      column.type = reader.take<FieldType>();
      column.offset = static_cast<std::uint32_t>(table.row_size);
      column.size = size_of(column.type);
      table.row_size += column.size;
      has_known_types &= column.size > 0;
    }
    const std::span rows =
        reader.take_bytes(std::uint64_t{reader.take<std::uint32_t>()} * table.row_size);
    table.bytes.assign(rows.begin(), rows.end());
    if (reader.overran || !has_known_types || table.row_size == 0) {
      refuse("table '" + name + "' is malformed");
    } else {
      tables_[name] = std::move(table);
    }
  }
}

std::vector<std::byte> Snapshot::encode() const {
  Writer body;
  for (const auto& [name, table] : tables_) {
    body.add_text(name);
    body.add(static_cast<std::uint32_t>(table.columns.size()));
    for (const Field& column : table.columns) {
      body.add_text(column.name);
      body.add(column.type);
    }
    body.add(static_cast<std::uint32_t>(table.bytes.size() / table.row_size));
    body.add_bytes(table.bytes);
  }
  const std::size_t size = header_size + body.bytes.size() + checksum_size;
  Writer whole;
  whole.bytes.reserve(size);
  whole.add_bytes(std::as_bytes(std::span{magic}));
  whole.add(snapshot_format);
  whole.add(std::uint64_t{size});
  whole.add_bytes(body.bytes);
  whole.add(checksum_of(whole.bytes));
  return std::move(whole.bytes);
}

void Snapshot::write_names(std::string_view table, const std::vector<std::string>& names) {
  std::vector<std::uint8_t> letters;
  for (const std::string& name : names) {
    letters.insert(letters.end(), name.begin(), name.end());
    letters.push_back(0);
  }
  write<std::uint8_t>(table, letters);
}

std::vector<std::string> Snapshot::read_names(std::string_view table) {
  std::vector<std::string> names(1);
  for (const std::uint8_t letter : read<std::uint8_t>(table)) {
    if (letter == 0) {
      names.emplace_back();
    } else {
      names.back() += static_cast<char>(letter);
    }
  }
  names.pop_back();
  return names;
}

std::vector<std::pair<std::string, std::vector<Field>>> Snapshot::tables(
    std::string_view start) const {
  std::vector<std::pair<std::string, std::vector<Field>>> found;
  for (const auto& [name, table] : tables_) {
    if (name.starts_with(start)) found.emplace_back(name, table.columns);
  }
  return found;
}

}  // namespace cr::detail
