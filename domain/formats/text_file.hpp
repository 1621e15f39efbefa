#pragma once

#include <filesystem>
#include <iosfwd>
#include <string>
#include <string_view>

namespace sim {

/// A file as UTF-8 with LF line ends, whether it was saved with a byte order mark, as UTF-16, or
/// with CRLF or CR. Throws InputError.
std::string read_text_file(const std::filesystem::path& path);
/// Likewise, of about its first `bytes`, which need not be text.
std::string read_text_start(const std::filesystem::path& path, std::size_t bytes);

/// For a file that is too long to hold. Throws InputError.
std::ifstream open_to_read(const std::filesystem::path& path);
/// As std::getline, but it keeps the LF, if there is one, and gives up once `line` is longer than
/// `longest`, so that a file with no line ends cannot fill the memory.
bool read_line(std::istream& in, std::string& line, std::size_t longest);

/// Drops any bytes that are not UTF-8, as a file's name or a flag may hold.
std::string valid_utf8(std::string_view text);

}  // namespace sim
