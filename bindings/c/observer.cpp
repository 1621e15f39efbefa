#include "bindings/c/callbacks.hpp"

namespace cr::c {
namespace {

std::vector<cr_remark> remarks_of(const std::vector<Remark>& remarks) {
  std::vector<cr_remark> all;
  for (const Remark& remark : remarks) {
    all.push_back({remark.set.c_str(), remark.rule.c_str(), remark.reason.c_str(),
                   static_cast<std::int32_t>(remark.what), remark.value});
  }
  return all;
}

/// Its failures are put off, or a trace would lose the rest of that agent's events.
class HostObserver final : public Observer {
 public:
  HostObserver(cr_context& cr, cr_observer_fn take, void* user)
      : cr_(cr), take_(take), user_(user) {}

  void observe(const Crowd& /*crowd*/, const Event& event) override {
    cr_mind_event out{.size = sizeof out, .tick = event.tick, .agent = event.agent.id};
    std::visit([&](const auto& detail) { give(out, detail); }, event.detail);
  }

  void after_tick(const Crowd& crowd, const Mind& mind) override {
    const Lending lending{cr_, mind};
    give({.size = sizeof(cr_mind_event),
          .type = CR_EVENT_TICKED,
          .tick = crowd.ticks(),
          .agent = mind.self().id,
          .mind = lending.handle()});
  }

 private:
  void give(const cr_mind_event& out) {
    put_off_failure(cr_, "the observer", [&] { call(cr_, take_, &out, user_); });
  }

  void give(cr_mind_event& out, const CodeletEvent& event) {
    set_ = event.concern;
    kind_ = event.kind;
    out.type = CR_EVENT_POSTED + static_cast<std::int32_t>(event.what);
    out.set = set_.c_str();
    out.kind = kind_.c_str();
    out.payload = std::bit_cast<cr_payload>(event.codelet.payload);
    out.urgency = event.codelet.urgency;
    out.parent = event.codelet.parent;
    out.serial = event.codelet.serial;
    give(out);
  }

  void give(cr_mind_event& out, const PerceptEvent& event) {
    out.type = CR_EVENT_PERCEIVED + static_cast<std::int32_t>(event.what);
    out.percept = std::bit_cast<cr_percept>(event.percept);
    out.serial = event.serial;
    give(out);
  }

  void give(cr_mind_event& out, const ContestEvent& event) {
    const std::vector<cr_remark> on_challenger = remarks_of(event.remarks);
    const std::vector<cr_remark> on_incumbent = remarks_of(event.incumbent_remarks);
    out.type = CR_EVENT_DISMISSED + static_cast<std::int32_t>(event.what);
    out.intention = std::bit_cast<cr_intention>(event.challenger);
    out.incumbent = std::bit_cast<cr_intention>(event.incumbent);
    out.margin = event.margin;
    out.remarks = on_challenger.data();
    out.remark_count = static_cast<std::uint32_t>(on_challenger.size());
    out.incumbent_remarks = on_incumbent.data();
    out.incumbent_remark_count = static_cast<std::uint32_t>(on_incumbent.size());
    give(out);
  }

  void give(cr_mind_event& out, const IntentionEvent& event) {
    out.type = event.began ? CR_EVENT_BEGAN : CR_EVENT_ENDED;
    out.intention = std::bit_cast<cr_intention>(event.intention);
    out.channel = event.channel.id;
    out.outcome = static_cast<std::int32_t>(event.outcome);
    give(out);
  }

  cr_context& cr_;
  cr_observer_fn take_;
  void* user_;
  std::string set_, kind_;  ///< the engine's text has no terminator
};

}  // namespace

void Observers::observe(const Crowd& crowd, const Event& event) {
  if (trace != nullptr) trace->observe(crowd, event);
  if (host != nullptr) host->observe(crowd, event);
}

void Observers::after_tick(const Crowd& crowd, const Mind& mind) {
  if (trace != nullptr) trace->after_tick(crowd, mind);
  if (host != nullptr) host->after_tick(crowd, mind);
}

}  // namespace cr::c

using namespace cr;
using namespace cr::c;

cr_status cr_crowd_observe(cr_context* cr, cr_crowd crowd, cr_observer_fn observer, void* user) {
  return with_crowd(cr, crowd, [&](Crowd& self) {
    Observers& observers = cr->get<CrowdObject>(crowd).observers;
    observers.host =
        observer != nullptr ? std::make_unique<HostObserver>(*cr, observer, user) : nullptr;
    observers.plug_into(self);
  });
}
