#include "coderack/crowd.hpp"

#include <algorithm>
#include <utility>

#include "coderack/crowd/core.hpp"
#include "coderack/error.hpp"
#include "coderack/mind/units.hpp"

/// Setting a crowd up, and looking into it.
namespace cr {
namespace {

constexpr float event_seconds = 0.25F;
constexpr float review_seconds = 0.5F;
constexpr float seconds_until_calm = 3;
/// So many can fall asleep or wake at once with no call on the heap, and more in a large crowd.
constexpr std::size_t spare_memories = 64;
constexpr float least_stride = 1e-6F;

CrowdDef checked(CrowdDef def) {
  if (def.tick_rate < 1 || def.tick_rate > 1000) {
    fail("tick_rate is " + std::to_string(def.tick_rate) + "; expected 1 to 1000");
  }
  const int temperature = def.fixed_temperature.value_or(0);
  if (temperature < 0 || temperature > max_temperature) {
    fail("fixed_temperature is " + std::to_string(temperature) + "; expected 0 to 100");
  }

  if (!(def.stride >= least_stride && def.stride <= 1 / least_stride))
    fail("stride is " + std::to_string(def.stride) + "; expected 0.000001 to 1000000");
  if (!is_finite(def.up) || unit(def.up) == Vec3{}) fail("`up` has no direction");
  def.up = unit(def.up);
  const Rack checks_its_size{{def.rack_size, def.policy, def.curve}};
  return def;
}

}  // namespace

namespace detail {

Commons::Commons(CrowdDef crowd_def, std::vector<SetDef> sets)
    : def(checked(std::move(crowd_def))),
      repertoire(std::move(sets), def.tick_rate, def.stride),

      // A comrade's message arrives after Think, so it needs a second tick to be noticed at all.
      event_ticks(std::max(2U, repertoire.to_ticks(event_seconds))),
      review_ticks(repertoire.to_ticks(review_seconds)),
      calm_ticks(repertoire.to_ticks(seconds_until_calm)) {
  up = def.up;
  tick_seconds = 1.0F / static_cast<float>(def.tick_rate);
}

Core& core_of(Crowd& crowd) { return *crowd.impl_; }
const Core& core_of(const Crowd& crowd) { return *crowd.impl_; }

void plug_in(Crowd& crowd, std::shared_ptr<const Thinker> thinker) {
  Core& core = core_of(crowd);
  core.thinker = std::move(thinker);
  core.thinker->prepare(core.commons);
}

void Core::check_can_look(const char* call) const {
  if (is_thinking) [[unlikely]] {
    fail(std::string(call) + "() was called in the middle of a tick; call it between ticks");
  }
}

void Core::check_can_change(const char* call) const {
  check_can_look(call);
  if (onlookers.load(std::memory_order_relaxed) > 0) [[unlikely]] {
    fail(std::string(call) + "() was called by an observer or a canvas, which may only look");
  }
}

std::string Core::missing_queries() const {
  std::string missing;
  for (const QueryEntry& query : commons.repertoire.queries) {
    if (query.answer || query.needed_by.empty()) continue;
    missing += "set " + query.needed_by + " needs the query " + query.term.text + "; ";
  }
  return missing.empty() ? missing : missing + "provide() each before adding agents";
}

void Core::provide(Provision provision) {
  std::erase_if(spare_provisions,
                [&](const Provision& old) { return old.query == provision.query; });
  for (QueryEntry& entry : commons.repertoire.queries) {
    if (entry.term.word != provision.query) continue;
    entry.answer = std::move(provision.answer);
    entry.per_tick = provision.per_tick;
    return;
  }
  spare_provisions.push_back(std::move(provision));
}

const SetInfo& Core::set_named(std::string_view name) const {
  for (const SetInfo& set : commons.repertoire.sets) {
    if (set.def.name == name) return set;
  }
  fail("this crowd has no set named " + std::string(name));
}

void Core::make_room() {
  const std::size_t agents = roster.seats.size();
  for (Shelf* shelf : {&commons.desks, &commons.drawers})
    shelf->make_room(spare_memories + agents / spare_memories);
  const std::size_t room = agents + agents / 8;
  const std::size_t channels = commons.repertoire.channels.size();
  if (std::max(commands.capacity(), room_for_commands.capacity()) < agents * channels)
    room_for_commands.reserve(room * channels);
  if (agents <= visits.capacity()) return;
  visits.reserve(room);
  merger.reserve(room, commons.repertoire.queries.size());
}

void Core::give_alarm(Seat& seat) {
  if (roster.free_alarms.empty()) {
    roster.free_alarms.push_back(static_cast<std::uint32_t>(commons.alarms.size()));
    commons.alarms.push_back(0);
    roster.free_alarms.reserve(commons.alarms.capacity());
    if (commons.def.sleeps && commons.alarms.size() <= spare_memories) commons.drawers.stock_one();
  }
  seat.alarm = seat.agent->alarm = roster.free_alarms.back();
  roster.free_alarms.pop_back();
}

void Core::rouse_all() const {
  for (const Seat& seat : roster.seats) rouse(*seat.agent);
}

std::unique_ptr<Board> Core::make_board() const {
  auto board = std::make_unique<Board>();
  board->state = commons.repertoire.initial_board;
  return board;
}

}  // namespace detail

Inspection::Inspection(detail::Agent& agent, const detail::SetInfo* set) : mind_(agent, set) {}

Crowd::Crowd(CrowdDef def, std::vector<Set> sets) {
  std::vector<detail::SetDef> defs;
  defs.reserve(sets.size());
  for (Set& set : sets) defs.push_back(std::move(set.def_));
  impl_ = std::make_unique<Impl>(std::move(def), std::move(defs));
}

Crowd::Crowd(Crowd&&) noexcept = default;
Crowd& Crowd::operator=(Crowd&&) noexcept = default;
Crowd::~Crowd() = default;

void Crowd::provide_erased(const Name& query, Answerer answerer, std::optional<int> per_tick) {
  impl_->check_can_change("provide");
  if (per_tick.value_or(1) < 1) {
    fail("query " + std::string(query.text) + " needs at least one answer a tick");
  }
  impl_->provide({query, std::move(answerer), per_tick.value_or(1)});
}

void Crowd::observe(Observer* observer) {
  impl_->check_can_change("observe");
  impl_->commons.observer = observer;
  impl_->ask_observer();
}

bool Crowd::contains(Entity entity) const { return impl_->roster.find(entity) != nullptr; }
std::uint32_t Crowd::ticks() const { return impl_->commons.tick; }

float Crowd::seconds() const { return static_cast<float>(ticks()) * impl_->commons.tick_seconds; }
float Crowd::stride() const { return impl_->commons.def.stride; }
Vec3 Crowd::up() const { return impl_->commons.def.up; }

std::uint64_t Crowd::hash() const {
  impl_->check_can_look("hash");
  const detail::Looking keeps_services_out{*impl_};
  return detail::hash_of(impl_->commons, impl_->roster, impl_->budget);
}

Inspection Crowd::inspect(Entity entity, std::string_view set_name) const {
  impl_->check_can_look("inspect");
  detail::Agent* agent = impl_->roster.find(entity);
  if (agent == nullptr) fail("entity " + std::to_string(entity.id) + " is not in the crowd");
  return {*agent, set_name.empty() ? nullptr : &impl_->set_named(set_name)};
}

bool Crowd::draw(Entity entity, Canvas& canvas) const {
  impl_->check_can_look("draw");
  const detail::Looking looking{*impl_};
  detail::Agent* agent = impl_->roster.find(entity);
  detail::ScaledCanvas in_units{canvas, stride()};
  for (const detail::SetInfo& set : impl_->commons.repertoire.sets) {
    if (agent != nullptr && set.def.draw) set.def.draw(Mind{*agent, &set}, in_units);
  }
  return agent != nullptr;
}

std::string_view Crowd::name(Word word) const {
  const detail::Repertoire& repertoire = impl_->commons.repertoire;
  const detail::ConceptIndex index = repertoire.find(word);
  return index == detail::none ? std::string_view{"?"} : repertoire.concepts[index].term.text;
}

std::vector<KindInfo> Crowd::kinds() const {
  std::vector<KindInfo> all;
  for (const detail::KindEntry& kind : impl_->commons.repertoire.kinds) {
    all.push_back({kind.name, kind.set->def.name});
  }
  return all;
}

Tally Crowd::tally(std::string_view set_name) const {
  impl_->check_can_look("tally");
  Tally total;
  for (const detail::SetInfo& set : impl_->commons.repertoire.sets) {
    if (!set_name.empty() && set_name != set.def.name) continue;
    detail::add_to(total, impl_->of_departed[set.index]);
    for (const detail::Seat& seat : impl_->roster.seats)
      detail::add_to(total, seat.agent->tallies[set.index]);
  }
  return total;
}

}  // namespace cr
