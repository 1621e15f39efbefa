#pragma once

#include "bindings/c/context.hpp"

/// Calling the host, and taking its calls on the mind that it was lent.
namespace cr::c {

[[noreturn]] void fail_callback(cr_context& cr, cr_status status, std::uint32_t messages_before);

/// Turns a callback's failure into an exception, once the host's frames are off the stack.
template <class Callback, class... Args>
void call(cr_context& cr, Callback callback, Args... args) {
  const std::uint32_t messages = cr.messages;
  const cr_status status = callback(&cr, args...);
  if (status != CR_OK) fail_callback(cr, status, messages);
}

/// For a callback whose failure must not stop the engine. with_crowd() reports it afterwards.
template <class Body>
void put_off_failure(cr_context& cr, const char* who, Body body) noexcept {
  try {
    body();
  } catch (const std::exception& error) {
    if (cr.put_off.empty()) cr.put_off = std::string(who) + ": " + error.what();
  }
}

/// The host's answer about a cr_segment.
inline Payload ask_about(cr_context& cr, cr_query_fn answer, void* user, Vec3 from, Vec3 to) {
  alignas(8) const detail::Question question = detail::pack(from, to);
  alignas(8) Payload said;
  call(cr, answer, question.data(), said.words.data(), user);
  return said;
}

/// Empty for a null callback.
inline std::function<bool(Vec3, Vec3)> segment_test(cr_context& cr, cr_query_fn answer,
                                                    void* user) {
  if (answer == nullptr) return {};
  return [&cr, answer, user](Vec3 from, Vec3 to) {
    return ask_about(cr, answer, user, from, to).words[0] != 0;
  };
}

/// A handle to a mind, for as long as this lasts.
class Lending {
 public:
  Lending(cr_context& cr, const Mind& mind, Mind* writable = nullptr, Canvas* canvas = nullptr);
  Lending(const Lending&) = delete;
  Lending& operator=(const Lending&) = delete;
  ~Lending();

  [[nodiscard]] cr_mind handle() const { return handle_; }

 private:
  Loan* loan_ = nullptr;
  cr_mind handle_ = 0;
};

/// Sole use of a lent mind, for one call.
class Borrowing {
 public:
  Borrowing(cr_context& cr, cr_mind handle);
  Borrowing(const Borrowing&) = delete;
  Borrowing& operator=(const Borrowing&) = delete;
  ~Borrowing() { loan_.key = handle_; }

  const Loan* operator->() const { return &loan_; }

 private:
  Loan& loan_;
  cr_mind handle_;
};

/// Looked up afresh at each use, because it may have been removed or restored.
cr::Inspection inspected(const cr_context& cr, cr_mind handle);

template <class Body>
cr_status reading(cr_context* cr, cr_mind mind, Body body) noexcept {
  return anywhere(cr, [&] {
    if (type_of(mind) != Type::inspection) return body(*Borrowing { *cr, mind } -> mind);
    // Not shared with cr_crowd_sense, which a query's callback could then call.
    const Turn turn{*cr, Turn::sole};
    return body(*inspected(*cr, mind));
  });
}

template <class Body>
cr_status changing(cr_context* cr, cr_mind mind, Body body) noexcept {
  return anywhere(cr, [&] {
    constexpr const char* read_only = "only a codelet or a motor may change a mind";
    if (type_of(mind) == Type::inspection) fail(read_only);
    const Borrowing loan{*cr, mind};
    if (loan->writable == nullptr) fail(read_only);
    return body(*loan->writable);
  });
}

inline cr_status sent(cr_context& cr, bool had_room) {
  return had_room ? CR_OK : cr.note(CR_FULL, "its outbox is full");
}

inline Payload payload_of(const cr_payload* payload) {
  return payload != nullptr ? std::bit_cast<Payload>(*payload) : Payload{};
}

detail::Question question_of(const Dictionary& words, cr_word query, const void* question,
                             std::uint32_t bytes);
/// Fails if the shape does not hold together. With no canvas, that is all it does.
void draw_shape(const cr_shape& shape, Canvas* canvas);

}  // namespace cr::c
