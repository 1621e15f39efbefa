#pragma once

#include <array>
#include <atomic>
#include <memory>
#include <mutex>
#include <set>
#include <unordered_map>
#include <utility>

#include "bindings/c/checks.hpp"
#include "bindings/c/dictionary.hpp"
#include "coderack/crowd.hpp"
#include "coderack/observer.hpp"

namespace cr::c {

/// A handle is a serial that is never given out again, above three bits of type.
enum class Type : std::uint8_t { set = 1, crowd, terrain, trace, mind, inspection, job };
inline constexpr unsigned type_bits = 3;
constexpr Type type_of(std::uint64_t handle) {
  return static_cast<Type>(handle % (1U << type_bits));
}
constexpr std::uint64_t handle_of(Type type, std::uint64_t serial) {
  return serial << type_bits | static_cast<std::uint64_t>(type);
}

struct SetObject {
  static constexpr Type type = Type::set;
  static constexpr const char* noun = "set";

  Set set;
  bool is_thread_safe;
  bool is_stock;
};

/// A crowd has room for one observer, and a host may want both a trace and its own.
class Observers final : public Observer {
 public:
  [[nodiscard]] Detail detail_for(Entity agent) const override {
    return host == nullptr && trace != nullptr ? trace->detail_for(agent) : Detail::thoughts;
  }
  void observe(const Crowd& crowd, const Event& event) override;
  void after_tick(const Crowd& crowd, const Mind& mind) override;
  /// Call after a change. With neither, the crowd is spared making events.
  void plug_into(Crowd& crowd) {
    crowd.observe(trace != nullptr || host != nullptr ? this : nullptr);
  }

  Observer* trace = nullptr;
  std::unique_ptr<Observer> host;
};

struct KitObject;

struct CrowdObject {
  static constexpr Type type = Type::crowd;
  static constexpr const char* noun = "crowd";

  void note_query(Word query, bool is_thread_safe) {
    if (is_thread_safe) {
      serial_queries.erase(query.id);
    } else {
      serial_queries.insert(query.id);
    }
  }

  std::unique_ptr<Crowd> crowd;
  std::vector<std::string> set_names;
  bool has_serial_set = false;
  std::set<std::uint32_t> serial_queries;
  Observers observers;
  std::shared_ptr<KitObject> kit;
  std::vector<std::string> left_out;
  std::vector<TunableInfo> tunables;  ///< keeps the text that the host is shown
};

/// A mind that is lent to a callback. Each has a cache line, since threads use them at once.
struct alignas(64) Loan {
  /// Its handle while the host may use it; otherwise one of these.
  static constexpr std::uint64_t vacant = 0;
  static constexpr std::uint64_t in_use = 1;

  std::atomic<std::uint64_t> key = vacant;
  std::uint64_t generation = 0;
  const Mind* mind = nullptr;
  Mind* writable = nullptr;
  Canvas* canvas = nullptr;
};

struct Inspection {
  cr_mind handle = 0;
  cr_crowd crowd = 0;
  Entity agent;
  std::string set;
};

/// The Think phase, while the host's parallel-for has it.
struct Job {
  std::atomic<cr_job> handle = 0;
  std::atomic<int> runners = 0;
  const std::function<void(std::size_t, std::size_t)>* think = nullptr;
  std::vector<std::atomic<bool>> taken;  ///< for each agent
};

}  // namespace cr::c

struct cr_context {
  cr_context();

  /// Keeps the message and returns the status.
  cr_status note(cr_status status, std::string_view why) noexcept;
  cr_status found(bool is_there, std::string_view why) noexcept {
    return is_there ? CR_OK : note(CR_ABSENT, why);
  }
  /// Notes the exception being handled.
  cr_status note_exception() noexcept;

  std::uint64_t new_handle(cr::c::Type type) { return handle_of(type, ++serial); }

  template <class Object>
  std::uint64_t keep(std::shared_ptr<Object> object) {
    return objects.emplace(new_handle(Object::type), std::move(object)).first->first;
  }
  template <class Object>
  [[nodiscard]] Object& get(std::uint64_t handle) const {
    return *static_cast<Object*>(find(handle, Object::type, Object::noun).get());
  }
  [[nodiscard]] cr::Crowd& crowd(cr_crowd handle) const {
    return *get<cr::c::CrowdObject>(handle).crowd;
  }
  [[nodiscard]] const std::shared_ptr<void>& find(std::uint64_t handle, cr::c::Type type,
                                                  const char* noun) const;

  std::array<cr::c::Loan, 256> loans;
  std::unordered_map<std::uint64_t, std::shared_ptr<void>> objects;
  std::uint64_t serial;
  cr::c::Dictionary words;
  cr::c::Inspection inspection;
  cr::c::Job job;
  std::string put_off;  ///< the first failure of a callback that could not stop the call under way
  /// -1 during a call that needs the context alone, else the number of calls that share it.
  std::atomic<int> callers = 0;

  std::mutex message_mutex;
  std::array<char, 1024> message{};
  cr_status message_status = CR_OK;
  std::atomic<std::uint32_t> messages = 0;  ///< so far
};

namespace cr::c {

/// A call's hold on its context. Fails with CR_BUSY instead of waiting.
class Turn {
 public:
  enum Need : bool { shared, sole };

  Turn(cr_context& cr, Need need);
  Turn(const Turn&) = delete;
  Turn& operator=(const Turn&) = delete;
  ~Turn() { cr_.callers -= step_; }

 private:
  cr_context& cr_;
  int step_;
};

/// The boundary, which no exception crosses. `body` returns a status or nothing.
template <class Body>
cr_status anywhere(cr_context* cr, Body body) noexcept {
  if (cr == nullptr) return CR_INVALID;
  try {
    if constexpr (std::is_void_v<decltype(body())>) {
      body();
      return CR_OK;
    } else {
      return body();
    }
  } catch (...) {
    return cr->note_exception();
  }
}

/// For a call that no callback may make.
template <class Body>
cr_status alone(cr_context* cr, Body body) noexcept {
  return anywhere(cr, [&] {
    const Turn turn{*cr, Turn::sole};
    return body();
  });
}

template <class Body>
cr_status with_crowd(cr_context* cr, cr_crowd crowd, Body body) noexcept {
  return alone(cr, [&] {
    const cr_status status = anywhere(cr, [&] { return body(cr->crowd(crowd)); });
    return cr->put_off.empty() ? status
                               : cr->note(CR_CALLBACK_FAILED, std::exchange(cr->put_off, {}));
  });
}

inline constexpr const char* no_such_agent = "that agent is not in the crowd";

/// The engine's message, naming the C function where it tells the host to call one.
std::string in_c_terms(std::string message);

}  // namespace cr::c
