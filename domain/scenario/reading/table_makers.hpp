#pragma once

#include "domain/formats/keys.hpp"
#include "domain/scenario/reading/feature_tables.hpp"

namespace sim {

template <class Spec>
FeatureTable table_of(const char* name, std::vector<Spec> Scenario::*list, const Keys<Spec>& keys,
                      void (*check)(const Node&, Spec&, const Scenario&)) {
  FeatureTable table{.name = name,
                     .count = [=](const Scenario& scenario) { return (scenario.*list).size(); },
                     .add =
                         [=](const Node& node, Scenario& scenario) {
                           Spec spec;
                           read_keys(node, keys, spec);
                           check(node, spec, scenario);
                           (scenario.*list).push_back(spec);
                         }};
  for (const Key<Spec>& key : keys) {
    table.keys.push_back({key.name,
                          key.expects,
                          key.doc,
                          key.required,
                          {},
                          [=](const std::pair<const Scenario&, std::size_t>& one) {
                            return key.write((one.first.*list)[one.second]);
                          }});
  }
  return table;
}

/// Spells it as the scenario does.
inline void check_name(const Node& table, const char* key, std::string& name, const Names& known,
                       const char* what = nullptr) {
  if (!name.empty())
    name = known[read_choice(*table.find(key), what != nullptr ? what : key, known)];
}

}  // namespace sim
