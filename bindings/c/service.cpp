#include "bindings/c/callbacks.hpp"
#include "bindings/c/sets.hpp"
#include "coderack/hasher.hpp"

namespace cr::c {

struct MemoryRow {
  std::uint32_t bits = 0;
};
BOOST_DESCRIBE_STRUCT(MemoryRow, (), (bits))

namespace {

/// The library owns the memory, so that a host writes no code to hash, save or free it.
class HostService final : public Service {
 public:
  struct Def {
    cr_context* cr;
    std::string set;
    std::uint32_t bytes;
    cr_serve_fn serve;
    cr_leave_fn leave;
    void* user;
  };

  explicit HostService(Def def)
      : def_(std::move(def)), rows_((def_.bytes + sizeof(MemoryRow) - 1) / sizeof(MemoryRow)) {}

  void* memory() { return rows_.data(); }

  bool serve(Mind& asker, const Payload& request) override {
    const auto asked = std::bit_cast<cr_payload>(request);
    std::int32_t is_served = 1;
    call(*def_.cr, def_.serve, Lending{*def_.cr, asker, &asker}.handle(), &asked, memory(),
         &is_served, def_.user);
    return is_served != 0;
  }

  void leave(Entity agent) noexcept override {
    if (def_.leave == nullptr) return;
    put_off_failure(*def_.cr, "a service's leave",
                    [&] { call(*def_.cr, def_.leave, agent.id, memory(), def_.user); });
  }

  [[nodiscard]] std::uint64_t hash() const override {
    Hasher hasher;
    for (const MemoryRow row : rows_) hasher.add(row.bits);
    return hasher.value();
  }

  void save(Archive& archive) const override { archive.write<MemoryRow>("memory", rows_); }

  void load(Archive& archive) override {
    std::vector<MemoryRow> saved = archive.read<MemoryRow>("memory");
    if (saved.size() == rows_.size()) {
      rows_ = std::move(saved);
    } else if (!saved.empty()) {
      archive.leave_out(def_.set + ".service");
    }
  }

 private:
  Def def_;
  std::vector<MemoryRow> rows_;
};

}  // namespace
}  // namespace cr::c

using namespace cr;
using namespace cr::c;

cr_status cr_set_add_service(cr_context* cr, cr_set set, uint32_t bytes, cr_serve_fn serve,
                             cr_leave_fn leave, void* user) {
  return with_set(cr, set, [&](Set& self) {
    constexpr std::uint32_t most_bytes = 1U << 24U;
    given(serve, "serve");
    if (bytes == 0 || bytes > most_bytes) fail("a service has from 1 byte to 16 MiB");
    if (detail::def_of(self).make_service) fail("set " + self.name() + " already has a service");
    self.service([def = HostService::Def{cr, self.name(), bytes, serve, leave, user}] {
      return std::make_unique<HostService>(def);
    });
  });
}

cr_status cr_mind_service(cr_context* cr, cr_mind mind, void** out) {
  if (out != nullptr) *out = nullptr;
  return reading(cr, mind, [&](const Mind& self) {
    auto* service = dynamic_cast<HostService*>(&self.service<Service>());
    if (service == nullptr) fail("a stock set's service is its own");
    given(out, "out") = service->memory();
  });
}

cr_status cr_mind_request(cr_context* cr, cr_mind mind, const cr_payload* request, float strength) {
  return changing(cr, mind, [&](Mind& self) {
    return sent(*cr, self.request(payload_of(request), number(strength, "the strength")));
  });
}
