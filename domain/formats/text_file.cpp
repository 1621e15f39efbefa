#include "domain/formats/text_file.hpp"

#include <algorithm>
#include <array>
#include <boost/locale/encoding_utf.hpp>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "domain/formats/input_error.hpp"

namespace sim {
namespace {

/// Room for the largest map, indented and saved as UTF-16.
constexpr std::size_t max_megabytes = 64;
constexpr std::ptrdiff_t max_lines = 5'000'000;

[[noreturn]] void fail_to_read(const std::filesystem::path& path) {
  const std::string cause = std::generic_category().message(errno);
  throw InputError({path.string()}, "cannot read it: " + cause);
}

/// Stops once it has more than `most`.
std::string read_bytes(const std::filesystem::path& path, std::size_t most) {
  std::ifstream file = open_to_read(path);
  std::string bytes;
  std::array<char, 1 << 16> block{};
  while (bytes.size() <= most && (file.read(block.data(), block.size()) || file.gcount() > 0))
    bytes.append(block.data(), static_cast<std::size_t>(file.gcount()));
  if (file.bad()) fail_to_read(path);
  return bytes;
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
  std::u16string units;
  for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
    const auto high = static_cast<unsigned char>(bytes[big_endian ? i : i + 1]);
    const auto low = static_cast<unsigned char>(bytes[big_endian ? i + 1 : i]);
    units += static_cast<char16_t>(high << 8U | low);
  }
  return boost::locale::conv::utf_to_utf<char>(units);
}

std::string decoded(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return from_utf16(bytes.substr(2), false);
  if (bytes.starts_with("\xFE\xFF")) return from_utf16(bytes.substr(2), true);
  return std::string(bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0));
}

std::string with_lf_line_ends(std::string_view text) {
  std::string plain;
  plain.reserve(text.size());
  char previous = 0;
  for (const char letter : text) {
    if (letter != '\n' || previous != '\r') plain += letter == '\r' ? '\n' : letter;
    previous = letter;
  }
  return plain;
}

}  // namespace

std::string read_text_file(const std::filesystem::path& path) {
  const std::string bytes = read_bytes(path, max_megabytes << 20U);
  if (bytes.size() > max_megabytes << 20U) {
    throw InputError({path.string()},
                     "expected a file of at most " + std::to_string(max_megabytes) + " MB");
  }
  std::string text = with_lf_line_ends(decoded(bytes));
  if (text.find('\0') != std::string::npos) {
    throw InputError({path.string()}, "expected a text file in UTF-8, but it holds binary data");
  }
  if (std::ranges::count(text, '\n') > max_lines)
    throw InputError({path.string()}, "expected at most " + std::to_string(max_lines) + " lines");
  return text;
}

std::string read_text_start(const std::filesystem::path& path, std::size_t bytes) {
  return with_lf_line_ends(decoded(read_bytes(path, bytes)));
}

std::ifstream open_to_read(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) fail_to_read(path);
  return file;
}

bool read_line(std::istream& in, std::string& line, std::size_t longest) {
  std::array<char, 4096> part;
  for (line.clear(); line.size() <= longest; in.clear()) {
    in.getline(part.data(), part.size());
    line.append(part.data(), in.gcount());
    if (in.good()) line.back() = '\n';
    // Alone, failbit means only that `part` is full.
    if (in.rdstate() != std::ios::failbit) break;
  }
  return !in.bad() && !line.empty();
}

std::string valid_utf8(std::string_view text) {
  return boost::locale::conv::utf_to_utf<char>(text.data(), text.data() + text.size());
}

}  // namespace sim
