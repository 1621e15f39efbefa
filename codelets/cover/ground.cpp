#include "codelets/cover/ground.hpp"

#include "coderack/archive.hpp"
#include "coderack/hasher.hpp"

namespace cr::stock::covering {
namespace {

struct Bid {
  Holding sort;
  std::uint32_t key;
};

constexpr std::size_t usual_leases = 256;

template <class Leases>
auto place_of(Leases& leases, std::uint32_t key) {
  return std::ranges::lower_bound(leases, key, {}, &Lease::key);
}

}  // namespace

Ground::Ground(CoverDef def) : def_(std::move(def)) { leases_.reserve(usual_leases); }

bool Ground::is_free(const Mind& m, std::uint32_t key) const {
  const auto place = place_of(leases_, key);
  return place == leases_.end() || place->key != key || place->holder == m.self();
}

void Ground::ask_for(Mind& m, Holding sort, std::uint32_t key, float strength) {
  m.request(Payload::of(Bid{sort, key}), strength);
}

bool Ground::serve(Mind& asker, const Payload& request) {
  const auto [sort, key] = request.as<Bid>();
  if (sort > Holding::marker || !is_free(asker, key)) return true;
  std::uint32_t& held = asker[leased].keys[static_cast<std::size_t>(sort)];
  if (const auto old = place_of(leases_, held);
      old != leases_.end() && old->key == held && old->holder == asker.self()) {
    leases_.erase(old);
  }
  held = key;
  if (key == 0) return true;
  leases_.insert(place_of(leases_, key), {key, asker.self()});
  asker.post(granted[static_cast<std::size_t>(sort)], urgency::prompt + urgency::notch,
             Payload::of(key));
  return true;
}

void Ground::leave(Entity agent) noexcept {
  std::erase_if(leases_, [&](const Lease& lease) { return lease.holder == agent; });
}

std::uint64_t Ground::hash() const {
  Hasher hasher;
  for (const Lease& lease : leases_) hasher.add(lease);
  return hasher.value();
}

void Ground::save(Archive& archive) const { archive.write<Lease>("leases", leases_); }

void Ground::load(Archive& archive) {
  for (const Lease& lease : archive.read<Lease>("leases")) leases_.push_back(lease);
  if (!std::ranges::is_sorted(leases_, {}, &Lease::key)) archive.refuse("leases are out of order");
}

}  // namespace cr::stock::covering
