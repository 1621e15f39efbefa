#pragma once

#include <functional>
#include <string>
#include <vector>

#include "domain/formats/node.hpp"
#include "domain/formats/spelling.hpp"
#include "domain/formats/value_types.hpp"

namespace sim {

/// One key of a scenario's table: all that the reader, `--set`, `show` and `list` know of it.
template <class Spec>
struct Key {
  std::string name;
  std::string expects;
  std::string doc;
  bool required = false;
  std::function<void(Spec&, const Node&)> read;
  std::function<std::string(const Spec&)> write;  ///< as TOML; empty if it has no value
};

template <class Spec>
using Keys = std::vector<Key<Spec>>;

template <class Spec, class T>
Key<Spec> key(const char* name, T Spec::*field, const ValueType<T>& type, const char* doc) {
  return {
      .name = name,
      .expects = type.expects,
      .doc = doc,
      .read = [field, read = type.read](Spec& spec, const Node& node) { spec.*field = read(node); },
      .write = [field, write = type.write](const Spec& spec) { return write(spec.*field); }};
}

template <class Spec>
Key<Spec> required(Key<Spec> optional) {
  optional.required = true;
  return optional;
}

/// The keys of a part, as keys of the whole. `part_of` takes a whole, const or not.
template <class Whole, class Part, class PartOf>
Keys<Whole> keys_within(const Keys<Part>& keys, PartOf part_of) {
  Keys<Whole> all;
  for (const Key<Part>& one : keys) {
    all.push_back({one.name, one.expects, one.doc, one.required,
                   [=](Whole& whole, const Node& node) { one.read(part_of(whole), node); },
                   [=](const Whole& whole) { return one.write(part_of(whole)); }});
  }
  return all;
}

/// Thrown for a key that its table does not have.
struct UnknownKey : InputError {
  UnknownKey(const Node& table, const Node& entry, const Names& known)
      : InputError(entry.origin, (table.path.empty() ? "" : table.path + ": ") +
                                     unknown("key", entry.key, known)),
        key(entry.key) {}

  std::string key;
};

/// Reads a table into `spec`. Any key not among `keys` must be in `others`, left to the caller.
template <class Spec>
void read_keys(const Node& table, const Keys<Spec>& keys, Spec& spec, const Names& others = {}) {
  table.expect_table();
  Names known = names_of(keys);
  known.insert(known.end(), others.begin(), others.end());
  for (const Node& entry : table.children) {
    if (!contains(known, entry.key)) throw UnknownKey(table, entry, known);
  }
  for (const Key<Spec>& key : keys) {
    if (const Node* entry = table.find(key.name)) {
      key.read(spec, *entry);
    } else if (key.required) {
      table.fail("\"" + key.name + "\" is missing; expected " + key.expects);
    }
  }
}

}  // namespace sim
