#include <boost/container/small_vector.hpp>

#include "bindings/c/callbacks.hpp"

/// What a host does to agents and squads between ticks.
using namespace cr;
using namespace cr::c;

namespace {

constexpr const char* no_such_note = "there is no such note on the board";

/// `change` returns whether it is in the crowd.
template <class Change>
cr_status with_agent(cr_context* cr, cr_crowd crowd, Change change) noexcept {
  return with_crowd(cr, crowd, [&](Crowd& self) { return cr->found(change(self), no_such_agent); });
}

}  // namespace

cr_status cr_crowd_add_squad(cr_context* cr, cr_crowd crowd, cr_squad* out) {
  zero(out);
  return with_crowd(cr, crowd, [&](Crowd& self) {
    given(out, "out");
    *out = self.add_squad().id;
  });
}

cr_status cr_crowd_remove_squad(cr_context* cr, cr_crowd crowd, cr_squad squad) {
  return with_crowd(cr, crowd, [&](Crowd& self) { self.remove_squad({squad}); });
}

cr_status cr_crowd_add(cr_context* cr, cr_crowd crowd, const cr_agent_def* def) {
  return with_crowd(cr, crowd, [&](Crowd& self) {
    const cr_agent_def in = read_def(def);
    try {
      self.add({{in.entity}, {in.squad}, in.capacity, in.importance});
    } catch (const Error& error) {
      fail(in_c_terms(error.what()));
    }
  });
}

cr_status cr_crowd_remove(cr_context* cr, cr_crowd crowd, cr_entity agent) {
  return with_agent(cr, crowd, [&](Crowd& self) { return self.remove({agent}); });
}

cr_status cr_crowd_contains(cr_context* cr, cr_crowd crowd, cr_entity agent, int32_t* out) {
  return with_crowd(cr, crowd, [&](Crowd& self) { given(out, "out") = self.contains({agent}); });
}

cr_status cr_crowd_set_capacity(cr_context* cr, cr_crowd crowd, cr_entity agent, int32_t capacity) {
  return with_agent(cr, crowd, [&](Crowd& self) { return self.set_capacity({agent}, capacity); });
}

cr_status cr_crowd_set_importance(cr_context* cr, cr_crowd crowd, cr_entity agent,
                                  float importance) {
  return with_agent(cr, crowd,
                    [&](Crowd& self) { return self.set_importance({agent}, importance); });
}

cr_status cr_crowd_set_budget(cr_context* cr, cr_crowd crowd, int32_t codelets) {
  return with_crowd(cr, crowd, [&](Crowd& self) {
    self.set_budget(codelets == -1 ? std::nullopt : std::optional{codelets});
  });
}

cr_status cr_crowd_take_over(cr_context* cr, cr_crowd crowd, cr_entity agent) {
  return with_agent(cr, crowd, [&](Crowd& self) { return self.take_over({agent}); });
}

cr_status cr_crowd_hand_back(cr_context* cr, cr_crowd crowd, cr_entity agent) {
  return with_agent(cr, crowd, [&](Crowd& self) { return self.hand_back({agent}); });
}

cr_status cr_crowd_appoint(cr_context* cr, cr_crowd crowd, cr_entity agent, cr_word role,
                           uint32_t key) {
  return with_agent(cr, crowd,
                    [&](Crowd& self) { return self.appoint({agent}, cr->words.role(role), key); });
}

cr_status cr_crowd_post(cr_context* cr, cr_crowd crowd, cr_entity agent, const char* set,
                        cr_word kind, int32_t urgency, const cr_payload* payload) {
  return with_agent(cr, crowd, [&](Crowd& self) {
    return self.post({agent}, text(set, "the set"), cr->words.kind(kind), urgency_of(urgency),
                     payload_of(payload));
  });
}

cr_status cr_crowd_tell(cr_context* cr, cr_crowd crowd, cr_entity agent,
                        const cr_percept* percept) {
  return with_agent(cr, crowd, [&](Crowd& self) {
    const Percept content = percept_of(percept);
    return self.tell({agent}, cr->words.fact(content.fact.id), content);
  });
}

cr_status cr_crowd_pin(cr_context* cr, cr_crowd crowd, cr_squad squad, const cr_percept* percept) {
  return with_crowd(cr, crowd, [&](Crowd& self) {
    const Percept content = percept_of(percept);
    self.pin({squad}, cr->words.fact(content.fact.id), content);
  });
}

cr_status cr_crowd_unpin(cr_context* cr, cr_crowd crowd, cr_squad squad, cr_word fact,
                         cr_entity subject) {
  return with_crowd(cr, crowd, [&](Crowd& self) {
    return cr->found(self.unpin({squad}, cr->words.fact(fact), {subject}), no_such_note);
  });
}

cr_status cr_crowd_note(cr_context* cr, cr_crowd crowd, cr_squad squad, cr_word fact,
                        cr_entity subject, cr_percept* out) {
  return with_crowd(cr, crowd, [&](Crowd& self) {
    const std::optional<Percept> note = self.note({squad}, cr->words.fact(fact), {subject});
    given(out, "out") = note ? std::bit_cast<cr_percept>(*note) : cr_percept{};
    return cr->found(note.has_value(), no_such_note);
  });
}

cr_status cr_crowd_sense(cr_context* cr, cr_crowd crowd, cr_entity agent, const cr_body* body,
                         const cr_percept* percepts, uint32_t count) {
  return anywhere(cr, [&] {
    const Turn turn{*cr, Turn::shared};
    Crowd& self = cr->crowd(crowd);
    boost::container::small_vector<Percept, 64> seen;
    for (const cr_percept& percept : given(percepts, count, "percepts")) {
      std::ignore = cr->words.at(percept.fact, Sort::fact);
      seen.push_back(percept_of(&percept));
    }
    return cr->found(self.sense({agent}, body_of(body), {seen.data(), seen.size()}), no_such_agent);
  });
}

cr_status cr_crowd_report(cr_context* cr, cr_crowd crowd, cr_entity agent, uint32_t command,
                          int32_t report) {
  return with_crowd(cr, crowd, [&](Crowd& self) {
    return cr->found(self.report({agent}, command, choice(report, Status::refused, "the report")),
                     "that command no longer stands");
  });
}
