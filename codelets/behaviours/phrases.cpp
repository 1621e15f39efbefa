#include "codelets/behaviours/phrases.hpp"

#include <cmath>
#include <locale>
#include <sstream>

#include "codelets/text/spelling.hpp"

namespace cr::stock::acting {

Words words_of(std::string_view text) {
  const auto is_sign = [](char letter) { return letter == '<' || letter == '>' || letter == '='; };
  Words words;
  char last = ' ';
  for (const char letter : spelling::lower_case(text)) {
    const char next = letter == '\t' ? ' ' : letter;
    if (next != ' ' && (last == ' ' || is_sign(last) != is_sign(next))) words.emplace_back();
    if (next != ' ') words.back() += next;
    last = next;
  }
  return words;
}

/// By a stream, since libc++ before 20 has no from_chars for floats. Its streams also read hex.
std::optional<float> number_in(const std::string& word) {
  if (word.starts_with('+') || word.find('x') != std::string::npos) return std::nullopt;
  std::istringstream text{word};
  text.imbue(std::locale::classic());
  float number = 0;
  const bool is_number = text >> std::noskipws >> number && text.eof();
  return is_number && std::abs(number) <= largest_number ? std::optional{number} : std::nullopt;
}

std::vector<Words> options_in(const Words& words) {
  std::vector<Words> options(1);
  for (const std::string& word : words) {
    // At either end it is a design's own word.
    if (word == "or" && !options.back().empty() && &word != &words.back()) {
      options.emplace_back();
    } else {
      options.back().push_back(word);
    }
  }
  return options;
}

}  // namespace cr::stock::acting
