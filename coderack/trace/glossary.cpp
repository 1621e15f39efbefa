#include "coderack/trace/glossary.hpp"

#include <algorithm>
#include <iterator>

#include "coderack/mind/agent.hpp"
#include "coderack/trace/json_line.hpp"

namespace cr::detail {
namespace {

void add_names(JsonLine& line, std::string_view key, const std::vector<Term>& terms) {
  line.key(key).open('[');
  for (const Term& term : terms) line.value(term.label());
  line.close(']');
}

std::string line_of(const MotiveEntry& motive) {
  const SetDef& set = motive.set->def;
  std::string text;
  JsonLine line{text, "motive"};
  line.add("reason", motive.def->name.text).add("action", motive.def->action.text);
  line.add("concern", set.name).add("band", motive.def->band);
  if (!motive.def->category.empty()) line.add("category", motive.def->category);
  std::vector<Term> facts;
  line.key("scouts").open('[');
  for (const SetDef::KindDef& kind : set.kinds) {
    if (!kind.condition || std::ranges::count(kind.condition->leads_to, motive.def->name.word) == 0)
      continue;
    add_names(line.open('{').add("kind", kind.name.text), "when", kind.condition->all);
    add_names(line, "unless", kind.condition->none);
    line.close('}');
    std::ranges::copy_if(kind.condition->all, std::back_inserter(facts),
                         [](const Term& term) { return term.sort == Sort::fact; });
  }
  add_names(line.close(']'), "facts", facts);
  return std::string(line.finish());
}

}  // namespace

Glossary::Glossary(const Commons& commons)
    : edition(commons.edition),
      stride(commons.def.stride),
      tick_seconds(commons.tick_seconds),
      places(commons.repertoire.concept_index),
      channels(commons.repertoire.channels) {
  const Repertoire& repertoire = commons.repertoire;
  for (const ConceptEntry& entry : repertoire.concepts) terms.push_back(entry.term);
  for (const KindEntry& kind : repertoire.kinds) kinds.push_back({kind.name, kind.set->def.name});
  for (const SetInfo& set : repertoire.sets) sets.push_back(set.def.name);
  for (const MotiveEntry& motive : repertoire.motives)
    motives.emplace_back(motive.set->def.name + "." + motive.def->name.text, line_of(motive));
}

const Term* Glossary::find(Word word) const {
  const std::uint16_t* place = places.find(word);
  return place != nullptr ? &terms[*place] : nullptr;
}

std::string_view Glossary::name(Word word) const {
  const Term* term = find(word);
  return term != nullptr ? std::string_view{term->text} : "?";
}

}  // namespace cr::detail
