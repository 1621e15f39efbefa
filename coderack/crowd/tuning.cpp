#include <algorithm>
#include <sstream>

#include <utility>
#include "coderack/crowd/core.hpp"
#include "coderack/error.hpp"

namespace cr {
namespace {

/// Where a setting goes, or why it cannot.
struct Target {
  float* value = nullptr;
  std::string error;
};

Target target_of(detail::Repertoire& repertoire, std::string_view key, float value) {
  for (detail::SetInfo& set : repertoire.sets) {
    for (const auto& tunable : set.def.tunables) {
      if (key != set.def.name + "." + tunable.name.text) continue;
      if (value >= tunable.low && value <= tunable.high) {
        return {&set.members.find(tunable.name.word)->value};
      }
      std::ostringstream error;
      error << key << " is " << value << "; expected " << tunable.low << " to " << tunable.high;
      return {.error = error.str()};
    }
  }
  return {.error = std::string(key) + " is not a tunable of any of this crowd's sets"};
}

}  // namespace

void Crowd::tune(std::string_view key, float value) {
  impl_->check_can_change("tune");
  const Target target = target_of(impl_->commons.repertoire, key, value);
  if (target.value == nullptr) fail(target.error);
  if (std::exchange(*target.value, value) != value) impl_->rouse_all();
}

LoadResult Crowd::retune(std::span<const Setting> settings) {
  impl_->check_can_change("retune");
  detail::Repertoire& repertoire = impl_->commons.repertoire;
  for (const auto& [key, value] : settings) {
    if (Target target = target_of(repertoire, key, value); target.value == nullptr) {
      return {std::move(target.error)};
    }
  }
  for (detail::SetInfo& set : repertoire.sets) {
    for (const auto& tunable : set.def.tunables) {
      set.members.find(tunable.name.word)->value = tunable.value;
    }
  }
  for (const auto& [key, value] : settings) *target_of(repertoire, key, value).value = value;
  impl_->rouse_all();
  return {};
}

std::vector<TunableInfo> Crowd::tunables() const {
  std::vector<TunableInfo> all;
  for (const detail::SetInfo& set : impl_->commons.repertoire.sets) {
    for (const auto& tunable : set.def.tunables) {
      all.push_back({set.def.name + "." + tunable.name.text,
                     set.members.find(tunable.name.word)->value, tunable.low, tunable.high,
                     tunable.doc});
    }
  }
  return all;
}

}  // namespace cr
