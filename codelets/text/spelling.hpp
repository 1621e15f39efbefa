#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// For messages about words that a designer has typed.
namespace cr::spelling {

using Names = std::vector<std::string>;

/// ASCII letters only, whatever the locale.
std::string lower_case(std::string_view text);
std::string joined(const Names& pieces, std::string_view separator = ", ");
/// In quotes for a message: on one line, and cut short if it is long.
std::string in_quotes(std::string_view text);
/// The known name that `typed` is most likely a slip for, if any is close.
std::optional<std::string> nearest(std::string_view typed, const Names& known);
/// Such as: unknown order "asault"; did you mean "assault"? Expected one of: move, assault
std::string unknown(std::string_view what, std::string_view typed, const Names& known);

}  // namespace cr::spelling
