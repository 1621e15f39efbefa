#include "bindings/c/sets.hpp"

#include "bindings/c/callbacks.hpp"

using namespace cr;
using namespace cr::c;

namespace {

Run run_of(cr_context* cr, cr_run_fn run, void* user) {
  given(run, "the callback");
  return [=](Mind& mind) { call(*cr, run, Lending{*cr, mind, &mind}.handle(), user); };
}

float weigh_option(cr_context& cr, cr_weigh_fn weigh, void* user, const Mind& mind,
                   const Intention& option) {
  const auto plain = std::bit_cast<cr_intention>(option);
  float strength = option.strength;
  call(cr, weigh, Lending{cr, mind}.handle(), &plain, &strength, user);
  return number(strength, "the strength");
}

When conditions_of(const Dictionary& words, const cr_scout_def& scout) {
  std::vector<Term> all;
  for (const cr_word word : scout.when) {
    if (word != 0) all.push_back(words.concept_term(word));
  }
  When when{std::move(all)};
  // Each of these changes it in place.
  const auto edit = [&when]() -> When&& { return std::move(when); };
  for (const cr_word word : scout.unless) {
    if (word != 0) edit().unless(words.concept_term(word));
  }
  for (const cr_word word : scout.leads_to) {
    if (word != 0) edit().leads_to(words.motive(word));
  }
  if (flag(scout.each, "each")) edit().each();
  return edit().urgency(scout.urgency).every(extent(scout.every, "every"));
}

}  // namespace

cr_status cr_set_create(cr_context* cr, const cr_set_def* def, cr_set* out) {
  zero(out);
  return alone(cr, [&] {
    const cr_set_def in = read_def(def);
    given(out, "out");
    *out = cr->keep(std::make_shared<SetObject>(
        SetObject{Set{std::string(name_of(in.name))}, flag(in.thread_safe, "thread_safe"), false}));
  });
}

cr_status cr_set_add_scout(cr_context* cr, cr_set set, const cr_scout_def* def) {
  return with_set(cr, set, [&](Set& self) {
    const cr_scout_def in = read_def(def);
    self.scout(name_of(in.name), conditions_of(cr->words, in), run_of(cr, in.run, in.user));
    cr->words.add(Kind{in.name});
  });
}

cr_status cr_set_add_codelet(cr_context* cr, cr_set set, const char* name, cr_run_fn run,
                             void* user, cr_word* out) {
  zero(out);
  return with_set(cr, set, [&](Set& self) {
    const Kind kind{name_of(name)};
    const Run function = run_of(cr, run, user);
    given(out, "out");
    const Word word = cr->words.add(kind);
    self.codelet(kind, function);
    *out = word.id;
  });
}

cr_status cr_set_add_motive(cr_context* cr, cr_set set, const cr_motive_def* def, cr_word* out) {
  zero(out);
  return with_set(cr, set, [&](Set& self) {
    const cr_motive_def in = read_def(def);
    const std::string category{text_or_empty(in.category)};
    const Motive motive{name_of(in.name), in.band == 0 ? 1 : in.band, category};
    const Action action = cr->words.action(in.action);
    extent(in.lasts, "lasts");
    check_reserved(in.reserved);
    const bool is_deliberate = flag(in.deliberate, "deliberate");
    given(out, "out");
    const Word word = cr->words.add(motive);
    if (in.weigh == nullptr) {
      self.motive(motive, action, in.lasts);
    } else {
      self.motive(motive, action, [cr, in, word](const Mind& mind, const Aim& aim) {
        return weigh_option(*cr, in.weigh, in.user, mind, {{in.action}, word, aim});
      });
    }
    if (is_deliberate) self.deliberate(motive);
    *out = word.id;
  });
}

cr_status cr_set_add_tunable(cr_context* cr, cr_set set, const cr_tunable_def* def, cr_word* out) {
  zero(out);
  return with_set(cr, set, [&](Set& self) {
    const cr_tunable_def in = read_def(def);
    if (!(in.low <= number(in.value, "the value") && in.value <= in.high))
      fail("the value is not from low to high");
    const std::string doc = text_or_empty(in.doc);
    const Tunable tunable{name_of(in.name), in.value, doc, in.low, in.high};
    given(out, "out");
    const Word word = cr->words.add(tunable);
    self.tunables(tunable);
    *out = word.id;
  });
}

cr_status cr_set_add_opinion(cr_context* cr, cr_set set, cr_word action, int32_t form,
                             const char* rule, const char* reason, cr_weigh_fn rate, void* user) {
  return with_set(cr, set, [&](Set& self) {
    using Form = detail::SetDef::OpinionDef::Form;
    given(rate, "the callback");
    const Action about = cr->words.action(action);
    const Rate ask = [=](const Mind& mind, const Option& option) {
      return weigh_option(*cr, rate, user, mind, option);
    };
    switch (choice(form, Form::veto, "the form")) {
      case Form::scale:
        return self.scale(about, name_of(rule), ask);
      case Form::cap:
        return self.cap(about, name_of(rule), ask);
      case Form::veto:
        return self.veto(
            about, name_of(rule), text_or_empty(reason),
            [ask](const Mind& mind, const Option& option) { return ask(mind, option) <= 0; });
    }
  });
}

cr_status cr_set_add_evaluator(cr_context* cr, cr_set set, cr_word action, cr_weigh_fn evaluate,
                               void* user) {
  return with_set(cr, set, [&](Set& self) {
    given(evaluate, "the callback");
    self.evaluate(cr->words.action(action), [=](const Mind& mind, const Intention& option) {
      return weigh_option(*cr, evaluate, user, mind, option);
    });
  });
}

cr_status cr_set_add_motor(cr_context* cr, cr_set set, cr_word channel, cr_motor_fn motor,
                           void* user) {
  return with_set(cr, set, [&](Set& self) {
    given(motor, "the callback");
    self.motor(cr->words.channel(channel), [=](Mind& mind, Command& command) {
      auto plain = std::bit_cast<cr_command>(command);
      call(*cr, motor, Lending{*cr, mind, &mind}.handle(), &plain, user);
      const Aim aim = aim_of(&plain.aim);
      command.via = vector(plain.via, "via");
      command.aim = aim;
    });
  });
}

cr_status cr_set_add_draw(cr_context* cr, cr_set set, cr_run_fn draw, void* user) {
  return with_set(cr, set, [&](Set& self) {
    given(draw, "the callback");
    self.draw([=](const Mind& mind, Canvas& canvas) {
      call(*cr, draw, Lending{*cr, mind, nullptr, &canvas}.handle(), user);
    });
  });
}

cr_status cr_set_add_link(cr_context* cr, cr_set set, cr_word from, cr_word to, float weight) {
  return with_set(cr, set, [&](Set& self) {
    self.link(cr->words.concept_term(from), cr->words.concept_term(to), weight);
  });
}

cr_status cr_set_add_noticed_fact(cr_context* cr, cr_set set, cr_word fact) {
  return with_set(cr, set, [&](Set& self) { self.notices(cr->words.fact(fact)); });
}

cr_status cr_set_add_optional_query(cr_context* cr, cr_set set, cr_word query) {
  return with_set(cr, set, [&](Set& self) { self.may_ask(cr->words.at(query, Sort::query).term); });
}

cr_status cr_set_add_word(cr_context* cr, cr_set set, cr_word word) {
  return with_set(cr, set, [&](Set& self) {
    const Term& term = cr->words.at(word).term;
    if (term.sort == Sort::query) {
      self.asks(term);
    } else {
      self.declare(cr->words.concept_term(word));
    }
  });
}
