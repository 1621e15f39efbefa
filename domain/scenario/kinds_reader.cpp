#include "domain/scenario/kinds_reader.hpp"

#include "domain/scenario/keys.hpp"
#include "domain/scenario/text.hpp"
#include "domain/scenario/value_types.hpp"

namespace sim {
namespace {

constexpr std::size_t max_kinds = 256;

class KindsReader {
 public:
  explicit KindsReader(const Node& tables) {
    tables.expect_table();
    for (const Node& table : tables.children) declare(table);
  }

  [[nodiscard]] std::vector<FighterKind> all() const {
    std::vector<FighterKind> kinds;
    for (std::size_t i = 0; i < names_.size(); ++i) kinds.push_back(resolve(i, 0));
    return kinds;
  }

 private:
  void declare(const Node& table) {
    if (table.type != Node::Type::table) table.reject("a table, [kind.NAME]");
    Node name = table;
    name.type = Node::Type::text;
    name.text = table.key;
    if (const std::optional<std::size_t> known = find_any_case(names_, table.key)) {
      if (const Node* first = tables_[*known]) {
        table.fail("this kind is already given at " + first->origin.text());
      }
      tables_[*known] = &table;
      return;
    }
    if (names_.size() == max_kinds) {
      table.fail("expected at most " + std::to_string(max_kinds) + " kinds");
    }
    names_.push_back(name_text().read(name));
    tables_.push_back(&table);
  }

  [[nodiscard]] FighterKind resolve(std::size_t index, std::size_t depth) const {
    const Node* table = tables_[index];
    if (table == nullptr) return built_in_[index];
    const bool is_built_in = index < built_in_.size();
    const Node* like = table->find("like");
    std::size_t model = is_built_in ? index : 0;
    if (like != nullptr) model = read_choice(*like, "kind", names_);
    if (depth > names_.size()) {
      (like != nullptr ? like : table)->fail("expected a kind that does not lead back to this one");
    }
    FighterKind kind = is_built_in && model == index ? built_in_[index] : resolve(model, depth + 1);
    kind.name = names_[index];
    read_keys(*table, kind_keys(), kind, {"like"});
    return kind;
  }

  std::vector<FighterKind> built_in_ = built_in_kinds();
  Names names_ = names_of(built_in_);
  std::vector<const Node*> tables_ = std::vector<const Node*>(names_.size());
};

}  // namespace

std::vector<FighterKind> read_kinds(const Node& tables) { return KindsReader(tables).all(); }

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
