#include <boost/container/small_vector.hpp>

#include "bindings/c/access.hpp"
#include "bindings/c/callbacks.hpp"

using namespace cr;
using namespace cr::c;

namespace {

cr_belief plain(const Mind& mind, const Belief& belief) {
  return {std::bit_cast<cr_percept>(static_cast<const Percept&>(belief)), mind.age(belief),
          mind.confidence(belief)};
}

template <class Find>
cr_status one_belief(cr_context* cr, cr_mind mind, cr_word fact, cr_belief* out,
                     Find find) noexcept {
  return reading(cr, mind, [&](const Mind& self) {
    const Belief* belief = find(self, cr->words.at(fact, Sort::fact).term.word);
    given(out, "out") = belief != nullptr ? plain(self, *belief) : cr_belief{};
    return cr->found(belief != nullptr, "it knows of no such thing");
  });
}

}  // namespace

cr_status cr_mind_self(cr_context* cr, cr_mind mind, cr_self* out, uint32_t size) {
  return reading(cr, mind, [&](const Mind& self) {
    check_size<cr_self>(size);
    const cr_self whole{std::min<std::uint32_t>(size, sizeof(cr_self)),
                        self.self().id,
                        std::bit_cast<cr_body>(self.body()),
                        std::bit_cast<cr_vec3>(self.up()),
                        self.now(),
                        self.temperature(),
                        self.squad_size(),
                        std::bit_cast<cr_payload>(self.payload()),
                        self.stride()};
    std::memset(&given(out, "out"), 0, size);
    std::memcpy(out, &whole, whole.size);
  });
}

cr_status cr_mind_tunable(cr_context* cr, cr_mind mind, cr_word tunable, float* out) {
  return reading(cr, mind, [&](const Mind& self) {
    given(out, "out") = self[Tunable{cr->words.at(tunable, Sort::tunable).term.text, 0}];
  });
}

cr_status cr_mind_beliefs(cr_context* cr, cr_mind mind, cr_word fact, cr_belief* out,
                          uint32_t capacity, uint32_t* count) {
  return reading(cr, mind, [&](const Mind& self) {
    if (fact != 0) std::ignore = cr->words.at(fact, Sort::fact);
    boost::container::small_vector<const Belief*, 32> chosen;
    for (const Belief& belief : self.beliefs()) {
      if (fact == 0 || belief.fact.id == fact) chosen.push_back(&belief);
    }
    copy_out(chosen, out, capacity, count,
             [&](const Belief* belief) { return plain(self, *belief); });
  });
}

cr_status cr_mind_belief(cr_context* cr, cr_mind mind, cr_word fact, cr_entity subject,
                         cr_belief* out) {
  return one_belief(cr, mind, fact, out,
                    [&](const Mind& self, Word word) { return self.belief(word, {subject}); });
}

cr_status cr_mind_nearest(cr_context* cr, cr_mind mind, cr_word fact, cr_belief* out) {
  return one_belief(cr, mind, fact, out,
                    [](const Mind& self, Word word) { return self.nearest(word); });
}

cr_status cr_mind_latest(cr_context* cr, cr_mind mind, cr_word fact, cr_belief* out) {
  return one_belief(cr, mind, fact, out,
                    [](const Mind& self, Word word) { return self.latest(word); });
}

cr_status cr_mind_note(cr_context* cr, cr_mind mind, cr_word fact, cr_entity subject,
                       cr_belief* out) {
  return one_belief(cr, mind, fact, out,
                    [&](const Mind& self, Word word) { return self.note(word, {subject}); });
}

cr_status cr_mind_holds(cr_context* cr, cr_mind mind, cr_word word, int32_t* out) {
  return reading(cr, mind, [&](const Mind& self) {
    given(out, "out") = self.holds(cr->words.concept_term(word).word);
  });
}

cr_status cr_mind_activation(cr_context* cr, cr_mind mind, cr_word word, float* out) {
  return reading(cr, mind, [&](const Mind& self) {
    given(out, "out") = self.activation(cr->words.concept_term(word).word);
  });
}

cr_status cr_mind_intention(cr_context* cr, cr_mind mind, cr_word channel, cr_intention* out) {
  return reading(cr, mind, [&](const Mind& self) {
    const Intention* standing = self.intention(cr->words.channel(channel));
    given(out, "out") =
        standing != nullptr ? std::bit_cast<cr_intention>(*standing) : cr_intention{};
    return cr->found(standing != nullptr, "nothing stands on that channel");
  });
}

cr_status cr_mind_leaning(cr_context* cr, cr_mind mind, cr_word motive, const cr_aim* aim,
                          float* out) {
  return reading(cr, mind, [&](const Mind& self) {
    given(out, "out") = self.leaning(cr->words.motive(motive), aim_of(aim));
  });
}

cr_status cr_mind_claims(cr_context* cr, cr_mind mind, cr_word role, cr_claim* out,
                         uint32_t capacity, uint32_t* count) {
  return reading(cr, mind, [&](const Mind& self) {
    copy_out(self.claims(cr->words.role(role)), out, capacity, count);
  });
}

cr_status cr_mind_own_key(cr_context* cr, cr_mind mind, cr_word role, uint32_t* out) {
  return reading(cr, mind, [&](const Mind& self) {
    const std::optional<std::uint32_t> key = self.own_key(cr->words.role(role));
    given(out, "out") = key.value_or(0);
    return cr->found(key.has_value(), "it does not hold that role");
  });
}

cr_status cr_mind_ask(cr_context* cr, cr_mind mind, cr_word query, const void* question,
                      uint32_t bytes, cr_payload* out) {
  return reading(cr, mind, [&](const Mind& self) {
    given(out, "out");
    *out = std::bit_cast<cr_payload>(detail::Access::ask(
        self, cr->words.name(query, Sort::query), question_of(cr->words, query, question, bytes)));
  });
}

cr_status cr_mind_can_ask(cr_context* cr, cr_mind mind, cr_word query, int32_t* out) {
  return reading(cr, mind, [&](const Mind& self) {
    given(out, "out") = self.can_ask(cr->words.name(query, Sort::query));
  });
}

cr_status cr_mind_draw(cr_context* cr, cr_mind mind, const cr_shape* shape) {
  return anywhere(cr, [&] {
    const Borrowing loan{*cr, mind};
    if (loan->canvas == nullptr) fail("only a set's draw callback may draw");
    draw_shape(given(shape, "the shape"), loan->canvas);
  });
}
