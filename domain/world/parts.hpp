#pragma once

#include <any>
#include <list>
#include <vector>

namespace sim {

/// The features' settings in a scenario, a kind or a squad: one value of each type. A value that
/// was never set is at its defaults.
class Parts {
 public:
  template <class... Values>
  static Parts of(Values... values) {
    Parts made;
    (made.values_.emplace_back(std::move(values)), ...);
    return made;
  }

  template <class T>
  [[nodiscard]] const T& get() const {
    for (const std::any& value : values_) {
      if (const T* found = std::any_cast<T>(&value)) return *found;
    }
    static const T defaults{};
    return defaults;
  }
  template <class T>
  T& get() {
    for (std::any& value : values_) {
      if (T* found = std::any_cast<T>(&value)) return *found;
    }
    return *std::any_cast<T>(&values_.emplace_back(T{}));
  }

  /// The `[[tables]]` of one sort.
  template <class Spec>
  [[nodiscard]] const std::vector<Spec>& all() const {
    return get<std::vector<Spec>>();
  }
  template <class Spec>
  std::vector<Spec>& all() {
    return get<std::vector<Spec>>();
  }

 private:
  std::list<std::any> values_;
};

}  // namespace sim
