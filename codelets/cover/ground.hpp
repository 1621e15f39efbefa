#pragma once

#include <array>
#include <vector>

#include "codelets/toolkit.hpp"

namespace cr::stock::covering {

/// What one agent can have on lease at once.
enum class Holding : std::uint32_t { spot, marker };

struct Lease {
  std::uint32_t key = 0;
  Entity holder;
};
BOOST_DESCRIBE_STRUCT(Lease, (), (key, holder))

/// The designer's ground, and who has which spot. It spans the crowd, since squads share the
/// ground.
class Ground final : public Service {
 public:
  /// In strides.
  explicit Ground(CoverDef def);

  [[nodiscard]] const CoverDef& def() const { return def_; }
  /// Whether nobody else has it.
  [[nodiscard]] bool is_free(const Mind& m, std::uint32_t key) const;
  /// If the agent gets the key, in exchange for its old one of that sort, a codelet of kind
  /// `granted` is posted with the key. Key 0 only gives that one up.
  static void ask_for(Mind& m, Holding sort, std::uint32_t key, float strength);

  bool serve(Mind& asker, const Payload& request) override;
  void leave(Entity agent) noexcept override;
  [[nodiscard]] std::uint64_t hash() const override;
  void save(Archive& archive) const override;
  void load(Archive& archive) override;

 private:
  CoverDef def_;
  std::vector<Lease> leases_;  ///< in order of key
};

/// By Holding.
inline constexpr std::array granted{Kind{"settle_into_cover"}, Kind{"take_up_marker"}};

/// The agent's keys, by Holding. The service alone writes it.
struct Leased {
  std::array<std::uint32_t, 2> keys{};
};
BOOST_DESCRIBE_STRUCT(Leased, (), (keys))
inline constexpr State<Leased> leased{"leased"};

inline std::uint32_t key_held(const Mind& m, Holding sort) {
  return m[leased].keys[static_cast<std::size_t>(sort)];
}

}  // namespace cr::stock::covering
