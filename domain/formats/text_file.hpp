#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace sim {

/// A file as UTF-8 with LF line ends, whether it was saved with a byte order mark, as UTF-16, or
/// with CRLF or CR. Throws InputError.
std::string read_text_file(const std::filesystem::path& path);

/// Drops any bytes that are not UTF-8, as a file's name or a flag may hold.
std::string valid_utf8(std::string_view text);

}  // namespace sim
