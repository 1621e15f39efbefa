#pragma once

#include <cstddef>
#include <cstring>
#include <string_view>

#include "coderack/observer.hpp"

/// A trace's lines as plain bytes. Copying one takes a tenth of the time of spelling it out, which
/// a flight recorder puts off until it is asked.
namespace cr::detail {

struct RecordHead {
  enum class Type : std::uint8_t {
    text,      ///< a finished line
    standing,  ///< a topic, the line that stood on it, and the line that now does
    state,     ///< those after this are of a mind
    codelet,
    percept,
    contest,  ///< then the remarks on each option: a RemarkRecord and three strings
    intention,
    mind  ///< then its concepts as Activations, its beliefs and intentions
  };

  std::uint32_t bytes;  ///< with the head
  std::uint32_t tick;
  Entity agent;
  Type type;
  Detail detail;
  std::uint16_t glossary;
};

struct StateRecord {
  Vec3 position;
  Vec3 facing;
  float health;
  int temperature;
};

struct CodeletRecord {
  std::uint32_t serial;
  std::uint32_t parent;
  std::uint16_t kind;
  std::uint8_t urgency;
  CodeletEvent::What what;
};

/// As much of a percept as a trace has.
struct Content {
  Word fact;
  Entity subject;
  Vec3 position;
  float value;
};

struct PerceptRecord {
  Content content;
  std::uint32_t serial;
  PerceptEvent::What what;
};

struct ContestRecord {
  Intention challenger;
  Intention incumbent;
  float margin;
  std::uint16_t remarks;
  std::uint16_t incumbent_remarks;
  ContestEvent::What what;
};

struct RemarkRecord {
  float value;
  Remark::What what;
};

struct MindRecord {
  int capacity;
  float speed;
  Entity board;
  std::uint8_t concepts;
  std::uint8_t beliefs;
  std::uint8_t intentions;
};

struct BeliefRecord {
  Content content;
  float confidence;
  std::uint32_t confirmed;
  std::uint32_t expires;
};

struct StandingRecord {
  Intention intention;
  std::uint8_t channels;
};

constexpr std::size_t packed_size(std::string_view text) {
  return sizeof(std::uint32_t) + text.size();
}

/// Fills room that was made for one record.
class Packer {
 public:
  explicit Packer(std::byte* room) : next_(room) {}

  template <class Plain>
  Packer& put(const Plain& value) {
    return put_bytes(&value, sizeof value);
  }
  Packer& put_text(std::string_view text) {
    put(static_cast<std::uint32_t>(text.size()));
    return text.empty() ? *this : put_bytes(text.data(), text.size());
  }

 private:
  Packer& put_bytes(const void* bytes, std::size_t count) {
    std::memcpy(next_, bytes, count);
    next_ += count;
    return *this;
  }

  std::byte* next_;
};

class Unpacker {
 public:
  explicit Unpacker(const std::byte* bytes) : next_(bytes) {}

  template <class Plain>
  Plain take() {
    Plain value;
    std::memcpy(static_cast<void*>(&value), next_, sizeof value);
    next_ += sizeof value;
    return value;
  }
  std::string_view take_text() {
    const auto size = take<std::uint32_t>();
    next_ += size;
    return {reinterpret_cast<const char*>(next_ - size), size};
  }

 private:
  const std::byte* next_;
};

}  // namespace cr::detail
