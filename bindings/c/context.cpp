#include "bindings/c/context.hpp"

#include <new>

using namespace cr;
using namespace cr::c;

// Serials start from the address, so that one context's handles are all but sure to be stale in
// another.
cr_context::cr_context()
    : serial(reinterpret_cast<std::uintptr_t>(this) * 0x9e3779b97f4a7c15ULL >> 24U) {
  for (Loan& loan : loans) loan.generation = serial;
  add_stock_words(words);
}

cr_status cr_context::note(cr_status status, std::string_view why) noexcept {
  const std::lock_guard lock{message_mutex};
  message[why.copy(message.data(), message.size() - 1)] = '\0';
  message_status = status;
  ++messages;
  return status;
}

cr_status cr_context::note_exception() noexcept {
  try {
    throw;
  } catch (const Refusal& refusal) {
    return note(refusal.status, refusal.what());
  } catch (const std::bad_alloc&) {
    return note(CR_NO_MEMORY, "out of memory");
  } catch (const std::exception& error) {
    return note(CR_INVALID, error.what());
  } catch (...) {
    return note(CR_CALLBACK_FAILED, "a callback threw an exception");
  }
}

const std::shared_ptr<void>& cr_context::find(std::uint64_t handle, Type type,
                                              const char* noun) const {
  const auto object = objects.find(handle);
  if (object == objects.end() || type_of(handle) != type) {
    throw Refusal{CR_STALE, std::string("the handle is of no living ") + noun + " in this context"};
  }
  return object->second;
}

Turn::Turn(cr_context& cr, Need need) : cr_(cr), step_(need == sole ? -1 : 1) {
  int callers = cr.callers;
  do {
    if (callers < 0 || (callers > 0 && need == sole)) {
      throw Refusal{
          CR_BUSY,
          "this call cannot be made from a callback, or while another thread is using the context"};
    }
  } while (!cr.callers.compare_exchange_weak(callers, callers + step_));
}

std::string cr::c::in_c_terms(std::string message) {
  constexpr std::string_view advice = "provide() each";
  if (const std::size_t at = message.find(advice); at != std::string::npos)
    message.replace(at, advice.size(), "call cr_crowd_provide for each");
  return message;
}

uint32_t cr_api_version() { return CR_API_VERSION; }

const char* cr_status_name(cr_status status) {
  static constexpr std::array names{
      "CR_OK",   "CR_ABSENT",          "CR_INVALID",  "CR_STALE",       "CR_BUSY", "CR_TOO_SMALL",
      "CR_FULL", "CR_CALLBACK_FAILED", "CR_BAD_DATA", "CR_UNSUPPORTED", "CR_IO",   "CR_NO_MEMORY"};
  static_assert(names.size() == CR_NO_MEMORY + 1);
  return status >= CR_OK && status <= CR_NO_MEMORY ? names[status] : "unknown";
}

cr_status cr_context_create(cr_context** out) {
  if (out == nullptr) return CR_INVALID;
  *out = nullptr;
  try {
    *out = new cr_context;
    return CR_OK;
  } catch (...) {
    return CR_NO_MEMORY;
  }
}

cr_status cr_context_destroy(cr_context* cr) {
  const cr_status status = alone(cr, [] {});
  if (status == CR_OK) delete cr;
  return status;
}

const char* cr_message(cr_context* cr, char* buffer, uint32_t capacity) {
  if (buffer == nullptr || capacity == 0) return "";
  const auto copy = [&](std::string_view why) {
    buffer[why.copy(buffer, capacity - 1)] = '\0';
    return buffer;
  };
  if (cr == nullptr) return copy("the context is null");
  const std::lock_guard lock{cr->message_mutex};
  return copy(cr->message.data());
}

cr_status cr_fail(cr_context* cr, const char* message) {
  if (cr == nullptr) return CR_CALLBACK_FAILED;
  return cr->note(CR_CALLBACK_FAILED, message != nullptr ? message : "it gave no cause");
}
