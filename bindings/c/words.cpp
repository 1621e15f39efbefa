#include "bindings/c/context.hpp"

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
      entry.term.fact = {flag(word.event, "event"),
                         urgency_of(word.urgency),
                         extent(word.memory, "memory"),
                         extent(word.tolerance, "tolerance"),
                         flag(word.value_is_length, "value_is_length"),
                         flag(word.facing_is_length, "facing_is_length")};
    }
    if (sort == Sort::action) {
      for (const cr_word channel : word.channels) {
        if (channel != 0) entry.channels.push_back(cr->words.channel(channel));
      }
      if (entry.channels.empty()) fail("an action needs a channel");
    }
    *out = cr->words.define(entry).id;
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
