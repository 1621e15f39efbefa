#pragma once

#include "domain/scenario/keys.hpp"
#include "domain/scenario/value_types.hpp"

namespace sim {

template <class Spec, class T>
Key<Spec> key(const char* name, T Spec::*field, const ValueType<T>& type, const char* doc) {
  return {.name = name,
          .expects = type.expects,
          .doc = doc,
          .read = [=](Spec& spec, const Node& node) { spec.*field = type.read(node); },
          .write = [=](const Spec& spec) { return type.write(spec.*field); }};
}

template <class Spec>
Key<Spec> required(Key<Spec> optional) {
  optional.required = true;
  return optional;
}

}  // namespace sim
