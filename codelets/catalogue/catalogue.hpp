#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "codelets/behaviours.hpp"
#include "codelets/fighters.hpp"
#include "codelets/needs.hpp"
#include "codelets/sets.hpp"
#include "codelets/tactics.hpp"

/// The one list of the stock sets. The command line, the scenario reader and the C library read it.
namespace cr::stock {

/// All that any stock set is made from. Each takes its own part.
struct Materials {
  NavigationDef navigation;
  NeedsDef needs = usual_needs();
  CoverDef cover;
  std::vector<Profile> profiles;
  BehavioursDef behaviours;
  std::string team;  ///< whose behaviours are wanted
};

struct CatalogueEntry {
  std::string_view name;
  std::string_view summary;
  Set (*make)(const Materials&);
  bool is_default = false;  ///< a team has it without asking
  /// It is empty without a designer's data, so the C library has a function of its own for it.
  bool is_made_from_data = false;
  std::vector<std::string_view> builds_on;  ///< sets whose conclusions it uses, if they are there
  std::vector<std::string_view> excludes;   ///< sets that a team cannot have beside it
};

/// The C library numbers them in this order, so add at the end.
std::span<const CatalogueEntry> catalogue();
/// Null if there is none.
const CatalogueEntry* find_in_catalogue(std::string_view name);
/// Each of them, on a map of one cell, to look into. Those that every team has come first.
std::vector<Set> sample_sets();

/// What a set exchanges with its host, by name and in alphabetical order.
struct Exchange {
  std::vector<std::string> facts;  ///< that it notices
  std::vector<std::string> queries;
  std::vector<std::string> actions;
};

Exchange exchange_of(const Set& set);

}  // namespace cr::stock
