#include <algorithm>
#include <cmath>
#include <utility>

#include <cstring>
#include "coderack/crowd/core.hpp"
#include "coderack/error.hpp"
#include "coderack/mind/guard.hpp"

namespace cr {
namespace detail {
namespace {

constexpr int max_catch_up_ticks = 4;
/// Prefetching so few minds costs more than it saves.
constexpr std::size_t most_in_cache = 100;
/// Acting takes less time than thinking, so memory has to be asked for from further back.
constexpr std::size_t quick_visits_ahead = 4;

/// Marks the crowd as thinking, until the scope is left in any way.
class Thinking {
 public:
  explicit Thinking(Core& core) : core_(core) { core_.is_thinking = true; }
  Thinking(const Thinking&) = delete;
  Thinking& operator=(const Thinking&) = delete;
  ~Thinking() { core_.is_thinking = false; }

 private:
  Core& core_;
};

template <class Job>
void share_out(Core& core, Job job) {
  const auto on_range = [&core, job](std::size_t begin, std::size_t end) {
    job(std::span{core.visits}.subspan(begin, end - begin));
  };
  if (core.commons.def.parallel_for) {
    core.commons.def.parallel_for(core.visits.size(), on_range);
  } else {
    on_range(0, core.visits.size());
  }
}

bool is_due(const Core& core, const Seat& seat) {
  return core.commons.alarms[seat.alarm] <= core.commons.tick;
}

void think_in(const Core& core, Seat& seat) {
  Agent& agent = *seat.agent;
  core.thinker->think(agent, core.budget ? agent.allowance : agent.capacity);
  seat.has_requests = !agent.outbox.empty();
  seat.command_count = static_cast<std::uint8_t>(agent.intentions.size());
  seat.has_restless_motor =
      agent.is_asleep && std::ranges::any_of(agent.intentions, [&](const Standing& standing) {
        return (standing.channels & agent.repertoire().restless_channels) != 0;
      });
}

void think_all(Core& core) {
  if (core.budget) share_budget(core.roster, *core.budget, core.commons.tick);
  core.visits.clear();
  for (Seat& seat : core.roster.seats) {
    seat.has_thought = is_due(core, seat);
    if (seat.has_thought) core.visits.push_back({&seat});
  }
  share_out(core, [&core](std::span<Visit> visits) {
    if (core.roster.seats.size() <= most_in_cache) {
      for (const Visit& visit : visits) think_in(core, *visit.seat);
      return;
    }
    for_each_prefetched(visits, [&](const Visit& visit) {
      if (&visit != &visits.back()) {
        const Agent& next = *(&visit)[1].seat->agent;
        visit.seat->agent->follower = &next;
        visit.seat->agent->followers_lists = next.concepts.begin();
      }
      think_in(core, *visit.seat);
    });
  });
}

void run_motor(Agent& agent, const MotorEntry& motor, Command& command) {
  Mind mind{agent, motor.set};
  const Aim given = command.aim;
  guarded(
      agent, [&] { (*motor.motor)(mind, command); },
      [&] { return "a motor of " + motor.set->def.name; });
  if (!is_sound(command.aim)) command.aim = given;
  if (!is_sound(magnitude(command.via))) command.via = agent.body.position;
}

void give_commands(Agent& agent, std::span<Command> own) {
  // Listed before any motor runs, because one may end an intention.
  std::array<std::uint8_t, max_channels> channels{};
  for (std::size_t index = 0; index < own.size(); ++index) {
    const Standing& standing = agent.intentions[index];
    own[index] = {agent.entity,    standing.id,  standing.action,
                  standing.motive, standing.aim, standing.aim.position};
    channels[index] = standing.channels;
  }
  for (const MotorEntry& motor : agent.repertoire().motors) {
    for (std::size_t index = 0; index < own.size(); ++index) {
      if ((motor.channel & channels[index]) != 0) run_motor(agent, motor, own[index]);
    }
  }
  const float stride = agent.commons->def.stride;
  for (Command& command : own) {
    command.aim.position = command.aim.position * stride;
    command.via = command.via * stride;
  }
}

/// Finds each agent's place among the commands, and lists those who have to write theirs. A
/// sleeper's only shift.
void lay_out_commands(Core& core) {
  std::vector<Command>& commands = core.commands;
  if (core.room_for_commands.capacity() > commands.capacity()) {
    core.room_for_commands.assign(commands.begin(), commands.end());
    commands = std::move(core.room_for_commands);
  }
  const auto shift = [&](const Seat& seat) {
    std::memmove(commands.data() + seat.first_command, commands.data() + seat.kept_commands,
                 seat.command_count * sizeof(Command));
  };
  core.visits.clear();
  std::uint32_t count = 0;
  bool any_go_up = false;
  for (Seat& seat : core.roster.seats) {
    const bool are_kept = !seat.has_thought && !seat.has_restless_motor && !is_due(core, seat);
    // A service may have ended an intention of its.
    if (seat.has_requests)
      seat.command_count = static_cast<std::uint8_t>(seat.agent->intentions.size());
    seat.kept_commands = are_kept ? seat.first_command : never;
    seat.first_command = std::exchange(count, count + seat.command_count);
    if (!are_kept) core.visits.push_back({&seat});
    if (are_kept && seat.first_command < seat.kept_commands) shift(seat);
    any_go_up |= seat.first_command > seat.kept_commands;
  }
  commands.resize(std::max<std::size_t>(count, commands.size()));
  for (auto seat = core.roster.seats.rbegin(); any_go_up && seat != core.roster.seats.rend();
       ++seat) {
    if (seat->first_command > seat->kept_commands) shift(*seat);
  }
  commands.resize(count);
}

void act(Core& core) {
  lay_out_commands(core);
  // A motor may end an intention whose command is already listed.
  core.may_have_ended_commands = core.commons.repertoire.restless_channels != 0;
  share_out(core, [commands = core.commands.data()](std::span<Visit> visits) {
    for_each_prefetched<quick_visits_ahead>(
        visits, [](const Visit& visit) { visit.prefetch_for_acting(); },
        [&](const Visit& visit) {
          Seat& seat = *visit.seat;
          give_commands(*seat.agent, {commands + seat.first_command, seat.command_count});
        });
  });
}

/// Of those that the host has ended, or whose agent it has removed, since the last tick.
void drop_ended_commands(Core& core) {
  if (!std::exchange(core.may_have_ended_commands, false)) return;
  std::erase_if(core.commands, [&](const Command& command) {
    const Agent* agent = core.roster.find(command.agent);
    return agent == nullptr ||
           std::ranges::count(agent->intentions, command.id, &Standing::id) == 0;
  });
  std::uint32_t place = 0;
  for (Seat& seat : core.roster.seats) {
    while (place < core.commands.size() && core.commands[place].agent < seat.agent->entity) ++place;
    seat.first_command = place;
  }
}

void show_observer(const Core& core, const Crowd& crowd) {
  const Looking looking{core};
  for (const Seat& seat : core.roster.seats) {
    Agent& agent = *seat.agent;
    core.deliver_events(crowd, agent);
    guarded(
        agent,
        [&] {
          core.commons.observer->after_tick(crowd, Mind{agent, nullptr});
        },
        [] { return "the observer"; });
  }
}

void report_faults(Core& core) {
  if (!core.commons.has_faults.exchange(false)) return;
  std::string first;
  for (const Seat& seat : core.roster.seats) {
    if (first.empty()) first = seat.agent->fault;
    seat.agent->fault.clear();
  }
  if (!first.empty()) fail(first);
}

}  // namespace

void Core::ask_observer() const {
  const Looking looking{*this};
  for (const Seat& seat : roster.seats) seat.agent->detail = commons.detail_for(seat.agent->entity);
}

void Core::deliver_events(const Crowd& crowd, Agent& agent) const {
  const auto deliver = [&] {
    for (const Event& event : agent.events) commons.observer->observe(crowd, event);
  };
  if (commons.observer != nullptr) guarded(agent, deliver, [] { return "the observer"; });
  agent.events.clear();
}

}  // namespace detail

void Crowd::tick() {
  detail::Core& core = *impl_;
  core.check_can_change("tick");
  if (core.commons.observer != nullptr) core.ask_observer();
  {
    const detail::Thinking thinking{core};
    detail::think_all(core);
    core.merger.merge(core.roster, core.visits);
    detail::act(core);
  }
  if (core.commons.observer != nullptr) detail::show_observer(core, *this);
  ++core.commons.tick;
  detail::report_faults(core);
}

int Crowd::advance(float seconds) {
  impl_->check_can_change("advance");
  if (!(seconds >= 0) || std::isinf(seconds)) fail("advance() needs a time of 0 seconds or more");
  // The allowance keeps a float such as 0.05 from falling just short of its tick.
  const double owed = impl_->ticks_owed + double{seconds} * impl_->commons.def.tick_rate;
  const double whole = std::floor(owed + 1e-6);
  impl_->ticks_owed = owed - whole;
  const int count = static_cast<int>(std::min<double>(whole, detail::max_catch_up_ticks));
  if (count == 0) detail::drop_ended_commands(*impl_);
  for (int done = 0; done < count; ++done) tick();
  return count;
}

std::span<const Command> Crowd::commands() const {
  impl_->check_can_look("commands");
  return impl_->commands;
}

}  // namespace cr
