#include "domain/scenario/reading/kinds_reader.hpp"

#include "domain/features/features.hpp"
#include "domain/formats/text.hpp"
#include "domain/formats/value_types.hpp"
#include "domain/scenario/reading/keys.hpp"

namespace sim {
namespace {

constexpr std::size_t most_of_a_sort = 256;

/// Reads `[kind.NAME]` or `[profile.NAME]` tables, each of which may be `like` another.
template <class Spec>
class FamilyReader {
 public:
  FamilyReader(const Node& tables, const Keys<Spec>& keys, std::vector<Spec> built_in)
      : sort_(tables.key), keys_(keys), built_in_(std::move(built_in)) {
    tables.expect_table();
    for (const Node& table : tables.children) declare(table);
  }

  [[nodiscard]] std::vector<Spec> all() const {
    std::vector<Spec> specs;
    for (std::size_t i = 0; i < names_.size(); ++i) specs.push_back(resolve(i, 0));
    return specs;
  }

 private:
  void declare(const Node& table) {
    if (table.type != Node::Type::table) table.reject("a table, [" + sort_ + ".NAME]");
    Node name = table;
    name.type = Node::Type::text;
    name.text = table.key;
    if (const std::optional<std::size_t> known = find_any_case(names_, table.key)) {
      if (const Node* first = tables_[*known]) {
        table.fail("this " + sort_ + " is already given at " + first->origin.text());
      }
      tables_[*known] = &table;
      return;
    }
    if (names_.size() == most_of_a_sort) {
      table.fail("expected at most " + std::to_string(most_of_a_sort) + " " + sort_ + "s");
    }
    names_.push_back(name_text().read(name));
    tables_.push_back(&table);
  }

  [[nodiscard]] Spec resolve(std::size_t index, std::size_t depth) const {
    const Node* table = tables_[index];
    if (table == nullptr) return built_in_[index];
    const bool is_built_in = index < built_in_.size();
    const Node* like = table->find("like");
    std::size_t model = is_built_in ? index : 0;
    if (like != nullptr) model = read_choice(*like, sort_, names_);
    if (depth > names_.size()) {
      (like != nullptr ? like : table)
          ->fail("expected a " + sort_ + " that does not lead back to this one");
    }
    Spec spec = is_built_in && model == index ? built_in_[index] : resolve(model, depth + 1);
    spec.name = names_[index];
    read_keys(*table, keys_, spec, {"like"});
    if constexpr (requires { spec.parts; }) {
      for (const FeatureDef& feature : all_features()) {
        if (feature.check_kind != nullptr) feature.check_kind(*table, spec.parts, names_);
      }
    }
    return spec;
  }

  std::string sort_;
  const Keys<Spec>& keys_;
  std::vector<Spec> built_in_;
  Names names_ = names_of(built_in_);
  std::vector<const Node*> tables_ = std::vector<const Node*>(names_.size());
};

}  // namespace

std::vector<FighterKind> read_kinds(const Node& tables) {
  return FamilyReader(tables, kind_keys(), built_in_kinds()).all();
}

std::vector<ProfileSpec> read_profiles(const Node& tables) {
  return FamilyReader(tables, profile_keys(), built_in_profiles()).all();
}

void check_kind_spelling(const Node& tables, const Scenario& scenario) {
  const Names built_in = names_of(built_in_kinds());
  Names meant = built_in;
  for (const TeamSpec& team : scenario.teams) {
    for (const SquadSpec& squad : team.squads) meant.push_back(squad.kind);
  }
  for (const Node& table : tables.children) {
    if (const Node* like = table.find("like")) meant.insert(meant.end(), {table.key, like->text});
  }
  for (const Node& table : tables.children) {
    if (find_any_case(meant, table.key)) continue;
    if (const std::optional<std::string> guess = nearest(table.key, built_in)) {
      table.fail("no squad is of this kind; did you mean " + in_quotes(*guess) +
                 "? To keep it as a new kind, give it \"like\"");
    }
  }
}

}  // namespace sim
