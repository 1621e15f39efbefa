#pragma once

#include <string>
#include <utility>
#include <vector>

#include "coderack/crowd.hpp"
#include "coderack/mind/word_index.hpp"

namespace cr::detail {

struct Commons;

/// What it takes to spell out one crowd's records, which may be printed after the crowd has gone.
struct Glossary {
  explicit Glossary(const Commons& commons);

  /// Null if no set has named it.
  [[nodiscard]] const Term* find(Word word) const;
  [[nodiscard]] std::string_view name(Word word) const;

  std::uint64_t edition;
  float stride;
  float tick_seconds;
  std::vector<Term> terms;  ///< by ConceptIndex
  WordIndex<std::uint16_t> places;
  std::vector<KindInfo> kinds;
  std::vector<std::string> sets;
  std::vector<Word> channels;
  std::vector<std::pair<std::string, std::string>> motives;  ///< SET.NAME, and its line
};

}  // namespace cr::detail
