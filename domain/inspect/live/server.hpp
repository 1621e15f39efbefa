#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "domain/inspect/live/follower.hpp"

namespace sim {

/// Serves the viewer and the follower's trace on 127.0.0.1, until SIGINT or SIGTERM. Port 0 is any
/// free one. `on_listening` is given the page's address. Throws InputError if it cannot listen.
void serve_live(Follower& follower, std::uint16_t port,
                const std::function<void(const std::string&)>& on_listening);

}  // namespace sim
