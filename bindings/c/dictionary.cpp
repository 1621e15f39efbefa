#include "bindings/c/dictionary.hpp"

#include <boost/describe/enum.hpp>
#include <boost/describe/enum_to_string.hpp>

#include "coderack/error.hpp"

namespace cr {

BOOST_DESCRIBE_ENUM(Sort, idea, fact, channel, action, motive, role, ended, failed, kind, state,
                    tunable, query)

}  // namespace cr

namespace cr::c {

std::string sort_name(Sort sort) {
  return sort == Sort::idea ? "concept" : boost::describe::enum_to_string(sort, "?");
}

const Dictionary::Entry& Dictionary::add(Entry entry) {
  const Term& term = entry.term;
  Entry& known = entries_.try_emplace(term.word.id, entry).first->second;
  if (known.term.text != term.text || known.term.sort != term.sort) {
    fail("the names '" + known.term.text + "' and '" + term.text + "' have one id: rename one");
  }
  // A set can name an action without saying what it occupies.
  if (known.channels.empty()) known.channels = std::move(entry.channels);
  if (term.sort == Sort::action || term.sort == Sort::role) {
    add(Name{Sort::ended, term.text});
    add(Name{Sort::failed, term.text});
  }
  return known;
}

Word Dictionary::define(const Entry& entry) {
  Entry& known = entries_.at(add(entry).term.word.id);
  FactDef& fact = known.term.fact;
  if (known.channels == entry.channels && fact == entry.term.fact) {
    fact.value_is_length |= entry.term.fact.value_is_length;
    fact.facing_is_length |= entry.term.fact.facing_is_length;
  } else if (known.yields) {
    known.channels = entry.channels;
    fact = entry.term.fact;
  } else {
    fail("'" + entry.term.text + "' is already defined otherwise");
  }
  known.yields = false;
  return known.term.word;
}

void Dictionary::learn(const detail::SetDef& set) {
  const auto add_all = [this](const std::vector<Term>& terms) {
    for (const Term& term : terms) add(term);
  };
  for (const auto& motive : set.motives) {
    add(motive.name);
    add_all(motive.channels);
    Entry action{motive.action};
    for (const Term& channel : motive.channels) action.channels.push_back(channel.word);
    add(std::move(action));
  }
  for (const auto& kind : set.kinds) {
    add(kind.name);
    if (!kind.condition) continue;
    add_all(kind.condition->all);
    add_all(kind.condition->none);
  }
  for (const auto& link : set.links) add_all({link.from, link.to});
  for (const auto& state : set.states) add(state.name);
  for (const auto& tunable : set.tunables) add(tunable.name);
  add_all(set.noticed);
  add_all(set.declared);
  add_all(set.queries);
  add_all(set.optional_queries);
}

const Dictionary::Entry* Dictionary::find(std::uint32_t id) const {
  const auto found = entries_.find(id);
  return found == entries_.end() ? nullptr : &found->second;
}

const Dictionary::Entry& Dictionary::at(std::uint32_t id) const {
  const Entry* entry = find(id);
  if (entry == nullptr) fail(std::to_string(id) + " is no word that this context knows");
  return *entry;
}

const Dictionary::Entry& Dictionary::at(std::uint32_t id, Sort sort) const {
  const Entry& entry = at(id);
  if (entry.term.sort != sort) {
    fail("the " + sort_name(entry.term.sort) + " '" + entry.term.text + "' is no " +
         sort_name(sort));
  }
  return entry;
}

const Term& Dictionary::concept_term(std::uint32_t id) const {
  const Term& term = at(id).term;
  if (term.sort > Sort::failed)
    fail("the " + sort_name(term.sort) + " '" + term.text + "' is no concept");
  return term;
}

Fact Dictionary::fact(std::uint32_t id) const {
  const Term& term = at(id, Sort::fact).term;
  return Fact{term.text, term.fact};
}

Action Dictionary::action(std::uint32_t id) const {
  const Entry& entry = at(id, Sort::action);
  if (entry.channels.empty()) fail("define the action '" + entry.term.text + "' with its channels");
  Action made{entry.term.text, Channel{}};
  made.channel_count = 0;
  for (const Word word : entry.channels) made.channels.at(made.channel_count++) = channel(word.id);
  return made;
}

}  // namespace cr::c
