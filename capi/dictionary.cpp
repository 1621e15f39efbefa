#include "capi/dictionary.hpp"

#include "capi/context.hpp"

namespace cr::c {
namespace {

constexpr std::array sort_names{"concept", "fact",    "channel", "action", "motive",  "role",
                                "ending",  "failure", "codelet", "state",  "tunable", "query"};

std::string sort_name(Sort sort) { return sort_names.at(static_cast<std::size_t>(sort)); }

bool alike(const Dictionary::Entry& a, const Dictionary::Entry& b) {
  const FactDef& x = a.term.fact;
  const FactDef& y = b.term.fact;
  return a.channels == b.channels && x.event == y.event && x.urgency == y.urgency &&
         x.memory == y.memory && x.tolerance == y.tolerance;
}

}  // namespace

const Dictionary::Entry& Dictionary::add(Entry entry) {
  const detail::Term& term = entry.term;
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

void Dictionary::learn(const detail::SetDef& set) {
  const auto add_all = [this](const std::vector<detail::Term>& terms) {
    for (const detail::Term& term : terms) add(term);
  };
  for (const auto& motive : set.motives) {
    add(motive.name);
    add_all(motive.channels);
    Entry action{motive.action};
    for (const detail::Term& channel : motive.channels) action.channels.push_back(channel.word);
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

const detail::Term& Dictionary::idea(std::uint32_t id) const {
  const detail::Term& term = at(id).term;
  if (term.sort > Sort::failed)
    fail("the " + sort_name(term.sort) + " '" + term.text + "' is no concept");
  return term;
}

Fact Dictionary::fact(std::uint32_t id) const {
  const detail::Term& term = at(id, Sort::fact).term;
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

using namespace cr;
using namespace cr::c;

cr_status cr_word_define(cr_context* cr, const cr_word_def* def, cr_word* out) {
  zero(out);
  return alone(cr, [&] {
    const cr_word_def word = read_def(def);
    given(out, "out");
    const Sort sort = choice(word.sort, Sort::query, "the sort");
    if (sort == Sort::ended || sort == Sort::failed) fail("define the action or role instead");
    Dictionary::Entry entry{Name{sort, name_of(word.name)}};
    if (sort == Sort::fact) {
      entry.term.fact = {flag(word.event, "event"), urgency_of(word.urgency),
                         extent(word.memory, "memory"), extent(word.tolerance, "tolerance")};
    }
    if (sort == Sort::action) {
      for (const cr_word channel : word.channels) {
        if (channel != 0) entry.channels.push_back(cr->words.channel(channel));
      }
      if (entry.channels.empty()) fail("an action needs a channel");
    }
    if (!alike(cr->words.add(entry), entry))
      fail("'" + entry.term.text + "' is already defined otherwise");
    *out = entry.term.word.id;
  });
}

cr_status cr_word_find(cr_context* cr, int32_t sort, const char* name, cr_word* out) {
  zero(out);
  return anywhere(cr, [&]() -> cr_status {
    const Name wanted{choice(sort, Sort::query, "the sort"), name_of(name)};
    given(out, "out");
    const Dictionary::Entry* entry = cr->words.find(wanted.id);
    if (entry == nullptr || entry->term.text != wanted.text) {
      return cr->note(CR_ABSENT, "no " + sort_name(wanted.sort) + " is named '" + name + "'");
    }
    *out = wanted.id;
    return CR_OK;
  });
}

cr_status cr_word_name(cr_context* cr, cr_word word, const char** out) {
  return anywhere(cr, [&] {
    const Dictionary::Entry* entry = cr->words.find(word);
    given(out, "out") = entry != nullptr ? entry->term.text.c_str() : "?";
    return cr->found(entry != nullptr, "this context knows no such word");
  });
}
