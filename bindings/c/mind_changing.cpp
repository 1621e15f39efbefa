#include "bindings/c/access.hpp"
#include "bindings/c/callbacks.hpp"

using namespace cr;
using namespace cr::c;

namespace {

float strength_of(float strength) { return number(strength, "the strength"); }

bool is_weighed(const Mind& mind, Word motive) {
  return std::ranges::any_of(detail::Access::set_of(mind)->motives, [&](const auto& known) {
    return known.name.word == motive && known.weigh != nullptr;
  });
}

}  // namespace

cr_status cr_mind_random(cr_context* cr, cr_mind mind, float* out) {
  return changing(cr, mind, [&](Mind& self) {
    given(out, "out");
    *out = self.random();
  });
}

cr_status cr_mind_believe(cr_context* cr, cr_mind mind, const cr_percept* content) {
  return changing(cr, mind, [&](Mind& self) {
    const Percept percept = percept_of(content);
    self.believe(cr->words.fact(percept.fact.id), percept);
  });
}

cr_status cr_mind_forget(cr_context* cr, cr_mind mind, cr_word fact, cr_entity subject) {
  return changing(cr, mind, [&](Mind& self) { self.forget(cr->words.fact(fact), {subject}); });
}

cr_status cr_mind_activate(cr_context* cr, cr_mind mind, cr_word word, float level) {
  return changing(cr, mind, [&](Mind& self) {
    self.activate(cr->words.concept_term(word).word, number(level, "the level"));
  });
}

cr_status cr_mind_propose(cr_context* cr, cr_mind mind, cr_word motive, const cr_aim* aim,
                          float strength) {
  return changing(cr, mind, [&](Mind& self) {
    const Motive named = cr->words.motive(motive);
    strength_of(strength);
    if (is_weighed(self, named)) {
      self.propose(named, aim_of(aim));
    } else {
      self.propose(named, aim_of(aim), strength);
    }
  });
}

cr_status cr_mind_react(cr_context* cr, cr_mind mind, cr_word motive, const cr_aim* aim) {
  return changing(cr, mind, [&](Mind& self) { self.react(cr->words.motive(motive), aim_of(aim)); });
}

cr_status cr_mind_finish(cr_context* cr, cr_mind mind, cr_word channel, int32_t outcome) {
  return changing(cr, mind, [&](Mind& self) {
    self.finish(cr->words.channel(channel), choice(outcome, Outcome::lapsed, "the outcome"));
  });
}

cr_status cr_mind_post(cr_context* cr, cr_mind mind, cr_word kind, int32_t urgency,
                       const cr_payload* payload) {
  return changing(cr, mind, [&](Mind& self) {
    self.post(cr->words.kind(kind), urgency_of(urgency), payload_of(payload));
  });
}

cr_status cr_mind_fizzle(cr_context* cr, cr_mind mind) {
  return changing(cr, mind, [](Mind& self) { self.fizzle(); });
}

cr_status cr_mind_startle(cr_context* cr, cr_mind mind, float amount) {
  return changing(cr, mind, [&](Mind& self) { self.startle(share(amount, "the amount")); });
}

cr_status cr_mind_pin(cr_context* cr, cr_mind mind, const cr_percept* content, float strength) {
  return changing(cr, mind, [&](Mind& self) {
    const Percept percept = percept_of(content);
    return sent(*cr, self.pin(cr->words.fact(percept.fact.id), percept, strength_of(strength)));
  });
}

cr_status cr_mind_tell(cr_context* cr, cr_mind mind, cr_entity listener, const cr_percept* content,
                       float strength) {
  return changing(cr, mind, [&](Mind& self) {
    const Percept percept = percept_of(content);
    return sent(*cr, self.tell({listener}, cr->words.fact(percept.fact.id), percept,
                               strength_of(strength)));
  });
}

cr_status cr_mind_claim(cr_context* cr, cr_mind mind, cr_word role, uint32_t key, float strength) {
  return changing(cr, mind, [&](Mind& self) {
    return sent(*cr, self.claim(cr->words.role(role), key, strength_of(strength)));
  });
}

cr_status cr_mind_trade(cr_context* cr, cr_mind mind, cr_word role, uint32_t key, float strength) {
  return changing(cr, mind, [&](Mind& self) {
    const Role held = cr->words.role(role);
    strength_of(strength);
    if (self.claim_on(held, key) == nullptr || !self.own_key(held))
      return cr->note(CR_ABSENT, "a trade needs two holders of the role");
    return sent(*cr, self.trade(held, key, strength));
  });
}

cr_status cr_mind_release(cr_context* cr, cr_mind mind, cr_word role) {
  return changing(cr, mind,
                  [&](Mind& self) { return sent(*cr, self.release(cr->words.role(role))); });
}

cr_status cr_mind_ask_later(cr_context* cr, cr_mind mind, cr_word query, const void* question,
                            uint32_t bytes, cr_word reply, int32_t urgency) {
  return changing(cr, mind, [&](Mind& self) {
    return sent(*cr, detail::Access::ask(self, cr->words.name(query, Sort::query),
                                         cr->words.kind(reply), urgency_of(urgency),
                                         question_of(cr->words, query, question, bytes)));
  });
}
