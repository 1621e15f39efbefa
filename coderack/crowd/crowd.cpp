#include "coderack/crowd.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "coderack/crowd/roster.hpp"
#include "coderack/error.hpp"

namespace cr {
namespace {

constexpr float event_seconds = 0.25F;
constexpr float review_seconds = 0.5F;
constexpr int max_catch_up_ticks = 4;

CrowdDef checked(CrowdDef def) {
  if (def.tick_rate < 1 || def.tick_rate > 1000) {
    fail("tick_rate is " + std::to_string(def.tick_rate) + "; expected 1 to 1000");
  }
  const int temperature = def.fixed_temperature.value_or(0);
  if (temperature < 0 || temperature > max_temperature) {
    fail("fixed_temperature is " + std::to_string(temperature) + "; expected 0 to 100");
  }
  if (!is_finite(def.up) || unit(def.up) == Vec3{}) fail("`up` has no direction");
  def.up = unit(def.up);
  const Rack checks_its_size{{def.rack_size, def.policy, def.curve}};
  return def;
}

void check_capacity(int capacity) {
  if (capacity < 0) fail("capacity is " + std::to_string(capacity) + "; expected 0 or more");
}

bool is_finite(const Percept& percept) {
  return is_finite(percept.position + percept.velocity + percept.facing) &&
         std::isfinite(percept.value + percept.confidence + percept.salience);
}

bool is_finite(const Body& body) {
  return is_finite(body.position + body.velocity + body.facing) &&
         std::isfinite(body.health + body.speed);
}

void add_to(Tally& total, const Tally& part) {
  total.run += part.run;
  total.fizzled += part.fizzled;
  total.evicted += part.evicted;
}

Entity entity_of(const detail::Seat& seat) { return seat.agent->entity; }

}  // namespace

detail::Commons::Commons(CrowdDef crowd_def, std::vector<SetDef> sets)
    : def(checked(std::move(crowd_def))),
      repertoire(std::move(sets), def.tick_rate),
      tick_seconds(1.0F / static_cast<float>(def.tick_rate)),
      // A comrade's message arrives after Think, so it needs a second tick to be noticed at all.
      event_ticks(std::max(2U, repertoire.to_ticks(event_seconds))),
      review_ticks(repertoire.to_ticks(review_seconds)) {}

struct Crowd::Impl {
  Impl(CrowdDef def, std::vector<detail::SetDef> sets) : commons(std::move(def), std::move(sets)) {}

  detail::Board& add_board(std::vector<std::unique_ptr<detail::Board>>& boards) const {
    boards.push_back(std::make_unique<detail::Board>());
    boards.back()->state = commons.repertoire.initial_board;
    return *boards.back();
  }

  detail::Board& board(Squad squad) {
    if (squad.id == 0 || squad.id > roster.squads.size()) {
      fail("squad " + std::to_string(squad.id) + " is not one of this crowd's");
    }
    return *roster.squads[squad.id - 1];
  }

  void think() {
    const auto job = [this](std::size_t begin, std::size_t end) {
      for_each_prefetched(std::span{roster.seats}.subspan(begin, end - begin),
                          [](detail::Seat& seat) { detail::think(*seat.agent); });
    };
    if (commons.def.parallel_for) {
      commons.def.parallel_for(roster.seats.size(), job);
    } else {
      job(0, roster.seats.size());
    }
  }

  void act() {
    commands.clear();
    for (const detail::Seat& seat : roster.seats) {
      detail::Agent& agent = *seat.agent;
      // Listed before any motor runs, because one may end an intention.
      detail::Bounded<std::uint8_t, detail::max_channels> channels;
      for (const detail::Standing& standing : agent.intentions) {
        commands.push_back({agent.entity, standing.id, standing.action, standing.motive,
                            standing.aim, standing.aim.position});
        channels.push_back(standing.channels);
      }
      const std::span own = std::span{commands}.last(channels.size());
      for (const detail::MotorEntry& motor : commons.repertoire.motors) {
        Mind mind{agent, motor.set};
        for (std::size_t index = 0; index < own.size(); ++index) {
          if ((motor.channel & channels[index]) != 0) (*motor.motor)(mind, own[index]);
        }
      }
    }
  }

  void deliver_events(const Crowd& crowd, detail::Agent& agent) const {
    if (commons.observer != nullptr) {
      for (const Event& event : agent.events) commons.observer->observe(crowd, event);
    }
    agent.events.clear();
  }

  detail::Commons commons;
  detail::Roster roster;
  detail::Merger merger;
  std::vector<Command> commands;
  std::vector<Tally> of_departed = std::vector<Tally>(commons.repertoire.sets.size());
  double ticks_owed = 0;
};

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
  if (per_tick.value_or(1) < 1) {
    fail("query " + std::string(query.text) + " needs at least one answer a tick");
  }
  for (detail::QueryEntry& entry : impl_->commons.repertoire.queries) {
    if (entry.term.word != query) continue;
    entry.answer = std::move(answerer);
    entry.per_tick = per_tick.value_or(1);
    return;
  }
}

void Crowd::tune(std::string_view key, float value) {
  for (detail::SetInfo& set : impl_->commons.repertoire.sets) {
    for (const auto& tunable : set.def.tunables) {
      if (key != set.def.name + "." + tunable.name.text) continue;
      if (!(value >= tunable.low && value <= tunable.high)) {
        fail(std::string(key) + " is " + std::to_string(value) + "; expected " +
             std::to_string(tunable.low) + " to " + std::to_string(tunable.high));
      }
      set.members[tunable.name.word.id].value = value;
      return;
    }
  }
  fail("no set of this crowd has the tunable " + std::string(key));
}

void Crowd::observe(Observer* observer) { impl_->commons.observer = observer; }

Squad Crowd::add_squad() {
  impl_->add_board(impl_->roster.squads);
  return {static_cast<std::uint32_t>(impl_->roster.squads.size())};
}

void Crowd::add(const AgentDef& def) {
  detail::Roster& roster = impl_->roster;
  const detail::Repertoire& repertoire = impl_->commons.repertoire;
  for (const detail::QueryEntry& query : repertoire.queries) {
    if (!query.answer) {
      fail("set " + query.needed_by + " needs the query " + query.term.text + ": provide() it");
    }
  }
  if (!def.entity) fail("an agent needs an entity other than 0");
  if (roster.find(def.entity) != nullptr) {
    fail("entity " + std::to_string(def.entity.id) + " is already in the crowd");
  }
  check_capacity(def.capacity);

  detail::Board& board =
      def.squad.id == 0 ? impl_->add_board(roster.private_boards) : impl_->board(def.squad);
  const auto seat =
      roster.seats.insert(std::ranges::lower_bound(roster.seats, def.entity, {}, entity_of),
                          {std::make_unique<detail::Agent>(impl_->commons, def, board)});
  roster.by_id.emplace(def.entity.id, seat->agent.get());
  board.join(*seat->agent);
  impl_->merger.reserve(roster.seats.capacity(), repertoire.queries.size());
  impl_->commands.reserve(roster.seats.capacity() * repertoire.channels.size());
}

bool Crowd::remove(Entity entity) {
  detail::Roster& roster = impl_->roster;
  detail::Agent* agent = roster.find(entity);
  if (agent == nullptr) return false;
  impl_->deliver_events(*this, *agent);

  for (const detail::SetInfo& set : impl_->commons.repertoire.sets) {
    add_to(impl_->of_departed[set.index], agent->tallies[set.index]);
    if (set.service) set.service->leave(entity);
  }
  agent->board->leave(*agent);
  std::erase_if(roster.private_boards,
                [&](const auto& board) { return board.get() == agent->board; });
  roster.by_id.erase(entity.id);
  roster.seats.erase(std::ranges::lower_bound(roster.seats, entity, {}, entity_of));
  return true;
}

bool Crowd::set_capacity(Entity entity, int capacity) {
  check_capacity(capacity);
  detail::Agent* agent = impl_->roster.find(entity);
  if (agent != nullptr) agent->capacity = capacity;
  return agent != nullptr;
}

void Crowd::pin(Squad squad, const Fact& fact, Percept content) {
  if (!is_finite(content))
    fail("the note " + std::string(fact.text) + " has a number that is not finite");
  content.fact = fact;
  impl_->board(squad).pin(content, ticks(), impl_->commons.repertoire.to_ticks(fact.def.memory));
}

bool Crowd::sense(Entity entity, const Body& body, std::span<const Percept> percepts) {
  detail::Agent* agent = impl_->roster.find(entity);
  if (agent == nullptr) return false;
  const auto refuse = [&](std::string_view part) {
    fail("agent " + std::to_string(entity.id) + " senses a number that is not finite, in " +
         std::string(part));
  };
  if (!is_finite(body)) refuse("his body");
  for (const Percept& percept : percepts) {
    if (!is_finite(percept)) refuse(name(percept.fact));
  }
  agent->body = body;
  detail::sense(*agent, percepts);
  return true;
}

bool Crowd::report(Entity entity, std::uint32_t command, Status status) {
  detail::Agent* agent = impl_->roster.find(entity);
  if (agent == nullptr) return false;
  const auto standing = std::ranges::find(agent->intentions, command, &detail::Standing::id);
  if (standing == agent->intentions.end()) return false;
  standing->committed = status == Status::committed;
  if (status == Status::done) detail::end_intention(*agent, *standing, Outcome::done);
  if (status == Status::failed) detail::end_intention(*agent, *standing, Outcome::failed);
  if (status == Status::refused) detail::end_intention(*agent, *standing, Outcome::refused);
  return true;
}

void Crowd::tick() {
  impl_->think();
  impl_->merger.merge(impl_->roster);
  impl_->act();
  if (impl_->commons.observer != nullptr) {
    for (const detail::Seat& seat : impl_->roster.seats) {
      impl_->deliver_events(*this, *seat.agent);
      impl_->commons.observer->after_tick(*this, Mind{*seat.agent, nullptr});
    }
  }
  ++impl_->commons.tick;
}

int Crowd::advance(float seconds) {
  if (!(seconds >= 0) || std::isinf(seconds)) fail("advance() needs a time of 0 seconds or more");
  // The allowance keeps a float such as 0.05 from falling just short of its tick.
  const double owed = impl_->ticks_owed + double{seconds} * impl_->commons.def.tick_rate;
  const double whole = std::floor(owed + 1e-6);
  impl_->ticks_owed = owed - whole;
  const int count = static_cast<int>(std::min<double>(whole, max_catch_up_ticks));
  for (int done = 0; done < count; ++done) tick();
  return count;
}

std::span<const Command> Crowd::commands() const { return impl_->commands; }
std::uint32_t Crowd::ticks() const { return impl_->commons.tick; }
std::uint64_t Crowd::hash() const { return detail::hash_of(impl_->commons, impl_->roster); }

const Mind Crowd::inspect(Entity entity, std::string_view set_name) const {  // NOLINT
  detail::Agent* agent = impl_->roster.find(entity);
  if (agent == nullptr) fail("entity " + std::to_string(entity.id) + " is not in the crowd");
  if (set_name.empty()) return {*agent, nullptr};
  for (const detail::SetInfo& set : impl_->commons.repertoire.sets) {
    if (set.def.name == set_name) return {*agent, &set};
  }
  fail("this crowd has no set named " + std::string(set_name));
}

bool Crowd::draw(Entity entity, Canvas& canvas) const {
  detail::Agent* agent = impl_->roster.find(entity);
  for (const detail::SetInfo& set : impl_->commons.repertoire.sets) {
    if (agent != nullptr && set.def.draw) set.def.draw(Mind{*agent, &set}, canvas);
  }
  return agent != nullptr;
}

std::string_view Crowd::name(Word word) const {
  const detail::Repertoire& repertoire = impl_->commons.repertoire;
  const detail::ConceptIndex index = repertoire.find(word);
  return index == detail::none ? std::string_view{"?"} : repertoire.concepts[index].term.text;
}

std::vector<TunableInfo> Crowd::tunables() const {
  std::vector<TunableInfo> all;
  for (const detail::SetInfo& set : impl_->commons.repertoire.sets) {
    for (const auto& tunable : set.def.tunables) {
      all.push_back({set.def.name + "." + tunable.name.text,
                     set.members.at(tunable.name.word.id).value, tunable.low, tunable.high,
                     tunable.doc});
    }
  }
  return all;
}

std::vector<KindInfo> Crowd::kinds() const {
  std::vector<KindInfo> all;
  for (const detail::KindEntry& kind : impl_->commons.repertoire.kinds) {
    all.push_back({kind.name, kind.set->def.name});
  }
  return all;
}

Tally Crowd::tally(std::string_view concern) const {
  Tally total;
  for (const detail::SetInfo& set : impl_->commons.repertoire.sets) {
    if (!concern.empty() && concern != set.def.name) continue;
    add_to(total, impl_->of_departed[set.index]);
    for (const detail::Seat& seat : impl_->roster.seats)
      add_to(total, seat.agent->tallies[set.index]);
  }
  return total;
}

}  // namespace cr
