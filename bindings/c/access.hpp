#pragma once

#include <utility>

#include "coderack/crowd.hpp"
#include "coderack/mind/repertoire.hpp"

namespace cr::detail {

struct Access {
  static SetDef& def(Set& set) { return set.def_; }

  static void provide(Crowd& crowd, const Name& query, Crowd::Answerer answerer, int per_tick) {
    crowd.provide_erased(query, std::move(answerer), per_tick);
  }

  /// Null for a mind that is inspected without a set.
  static const SetDef* set_of(const Mind& mind) {
    return mind.set_ != nullptr ? &mind.set_->def : nullptr;
  }
  static void* own_state(const Mind& mind, const Name& state, std::size_t size) {
    return mind.own_state(state, size);
  }
  static const void* squad_state(const Mind& mind, const Name& state, std::size_t size) {
    return mind.squad_state(state, size);
  }
  static bool write(Mind& mind, const Name& state, std::span<const std::byte> value,
                    float strength) {
    return mind.write_squad_state(state, value.data(), value.size(), strength);
  }
  static Payload ask(const Mind& mind, const Name& query, const Question& question) {
    return mind.ask_now(query, question);
  }
  static bool ask(Mind& mind, const Name& query, const Kind& reply, int urgency,
                  const Question& question) {
    return mind.ask_later(query, reply, urgency, question);
  }
};

}  // namespace cr::detail
