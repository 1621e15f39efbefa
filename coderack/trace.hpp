#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>

#include "coderack/observer.hpp"

namespace cr {

/// Writes what happens in any number of crowds as JSON Lines. docs/trace.md gives the format.
class TraceWriter final : public Observer {
 public:
  /// The stream must outlive the writer. Check its state for a failed write.
  TraceWriter(std::ostream& out, int tick_rate);

  void observe(const Crowd& crowd, const Event& event) override;
  /// The truth about one living agent. Call it for each after the host has moved them.
  void state(std::uint32_t tick, Entity agent, std::string_view team, const Body& body,
             int temperature);

 private:
  std::ostream* out_;
  std::string buffer_;
};

}  // namespace cr
