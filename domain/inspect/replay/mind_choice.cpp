#include "domain/inspect/replay/mind_choice.hpp"

#include "domain/formats/input_error.hpp"
#include "domain/formats/text.hpp"

namespace sim {

MindChoice::MindChoice(std::vector<std::string> given) : given_(std::move(given)) {
  for (const std::string& list : given_) {
    // A name may have a comma in it.
    wanted_.insert(lower_case(trimmed(list)));
    for (const std::string_view word : split(list, ',')) wanted_.insert(lower_case(trimmed(word)));
  }
}

bool MindChoice::includes(std::string_view id, std::string_view name, std::string_view team) {
  bool is_wanted = wanted_.contains("all");
  for (const std::string_view label : {id, name, team}) {
    const std::string word = lower_case(label);
    if (word.empty() || !wanted_.contains(word)) continue;
    found_.insert(word);
    is_wanted = true;
  }
  return is_wanted;
}

void MindChoice::check_all_were_found(const std::string& source) const {
  const auto was_found = [&](std::string_view word) {
    return found_.contains(lower_case(trimmed(word)));
  };
  for (const std::string& list : given_) {
    for (const std::string_view word : split(list, ',')) {
      if (was_found(list) || was_found(word)) continue;
      throw InputError({"--minds"}, source + " has no agent or team " + in_quotes(trimmed(word)) +
                                        "; expected ids, names, teams, all or none");
    }
  }
}

}  // namespace sim
