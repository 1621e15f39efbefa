#pragma once

#include <exception>
#include <string>

#include "coderack/mind/agent.hpp"

namespace cr::detail {

/// Keeps its first fault of the tick, for tick() to fail with once it is over.
void note_fault(Agent& agent, const std::string& culprit, const char* cause);

/// Calls a set's or the host's code on its behalf. `name` is called only if that throws.
template <class Call, class NameCulprit>
void guarded(Agent& agent, Call&& call, [[maybe_unused]] NameCulprit&& name) {
  agent.posts_left = most_posts;
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
  try {
    call();
  } catch (const std::exception& error) {
    note_fault(agent, name(), error.what());
  } catch (...) {
    note_fault(agent, name(), "it threw something that is no std::exception");
  }
#else
  call();
#endif
}

}  // namespace cr::detail
