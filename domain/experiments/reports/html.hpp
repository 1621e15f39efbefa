#pragma once

#include <string>
#include <string_view>
#include <vector>

// Pieces of a page that needs no script and no network. Every text given here is escaped.

namespace sim {

std::string escaped(std::string_view text);
/// With no more digits than are needed, up to `decimals`.
std::string rounded(double value, int decimals = 1);
std::string colour_of(std::size_t series);
/// `body` is HTML.
std::string whole_page(std::string_view title, std::string_view body);
/// The first row is its head.
std::string table_of(const std::vector<std::vector<std::string>>& rows);
std::string legend_of(const std::vector<std::string>& names, std::size_t first_colour = 0);

/// One bar for each label, made of a part for each name. `values` is by label and then by name.
std::string bars_of(const std::vector<std::string>& labels, const std::vector<std::string>& names,
                    const std::vector<std::vector<double>>& values);

}  // namespace sim
