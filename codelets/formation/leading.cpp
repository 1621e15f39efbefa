#include <array>

#include "codelets/formation/march.hpp"

/// The leader sets the pace, leaves a trail, and calls for a file where the way is narrow.
namespace cr::stock::ranks {
namespace {

constexpr Tunable march_pace{
    "pace", 0.8F, "share of its top pace that a squad keeps, so that stragglers can catch up",
    0.05F, 1};

constexpr Tunable wait_for{"wait_for", 3, "distance that an agent can lag before the leader slows"};

constexpr Motive lead{"lead", band::teamwork};
constexpr Fact take_the_lead{
    "take_the_lead", {.event = true, .urgency = urgency::prompt + urgency::notch, .memory = 0.5F}};

/// He never quite stops, lest one man who cannot follow hold everyone for good.
constexpr float slowest = 0.08F;

/// How long after setting out the lead can pass to a man who is better placed.
constexpr float seconds_to_sort_out = 1;
/// Well within the life of the note that says that there is someone to follow.
constexpr float seconds_between_calls = 2.8F;
constexpr float same_halt = 0.1F;

/// Whether three men could not stand abreast there, with him in the middle or on either wing.
bool is_narrow(const Mind& m, Vec3 spot, Vec3 heading) {
  constexpr float three_abreast = 2.6F;
  constexpr std::array shares{0.5F, 0.0F, 1.0F, 0.25F, 0.75F};
  const Vec3 across = cross(heading, m.up()) * (three_abreast * m[spacing]);
  return std::ranges::none_of(shares, [&](float share) {
    return m.ask(clear_walk, spot - across * share, spot + across * (1 - share));
  });
}

void look_for_narrows(const Mind& m, March& plan) {
  constexpr std::array spacings_ahead{2.0F, 0.0F};
  const float gap = m[spacing];
  const float file_length = offset_of(Formation::column, m.squad_size(), 0).back * gap;
  for (const float ahead : spacings_ahead) {
    const Vec3 spot = m.position() + plan.heading * (ahead * gap);
    if (m.ask(clear_walk, m.position(), spot) && is_narrow(m, spot, plan.heading)) {
      plan.file_for = std::max(plan.file_for, file_length + ahead * gap);
      return;
    }
  }
}

/// In a pass, a line closes up if that lets it reach nearer the walls.
float squeeze_to_fit(const Mind& m, const March& plan) {
  const std::array men{m.squad_size() / 2, (m.squad_size() - 1) / 2};
  std::array<float, 2> room{};  // to each side, in spacings
  for (std::size_t side = 0; side < 2; ++side) {
    const Vec3 step = cross(plan.heading, m.up()) * (side == 0 ? m[spacing] : -m[spacing]);
    auto reach = static_cast<float>(men[side]);
    for (int halving = 0; halving < 7 && room[side] < static_cast<float>(men[side]);
         ++halving, reach /= 2) {
      if (m.ask(clear_walk, plan.anchor, plan.anchor + step * (room[side] + reach)))
        room[side] += reach;
    }
  }
  const auto width_at = [&](float squeeze) {
    return squeeze * (std::min(std::floor(room[0] / squeeze), static_cast<float>(men[0])) +
                      std::min(std::floor(room[1] / squeeze), static_cast<float>(men[1])));
  };
  constexpr std::array squeezes{1.0F, 0.92F, 0.84F, 0.76F, 0.68F};
  return *std::ranges::max_element(squeezes, {}, width_at);
}

void drop_crumb(const Mind& m, March& plan) {
  constexpr float spacings_between_crumbs = 0.6F;
  if (plan.trail_length > 0 && range_to(m, plan.trail[0]) < spacings_between_crumbs * m[spacing])
    return;
  std::shift_right(plan.trail.begin(), plan.trail.end(), 1);
  plan.trail[0] = m.position();
  plan.trail_length = std::min<std::uint32_t>(plan.trail_length + 1, plan.trail.size());
}

/// When the way lies through his own men, the foremost of them had better lead.
void hand_over(Mind& m, Vec3 onward) {
  constexpr float most_spacings = 3;
  constexpr float well_in_front = 0.6F;
  constexpr float open_to_challenge = 0.95F;
  const Claim* foremost = nullptr;
  float most = 0.5F * m[spacing];
  const float furthest =
      std::min(most_spacings * m[spacing], range_to(m, m.latest(objective)->position) + most);
  sample_keys(m, [&](std::uint32_t key) {
    const Claim* other = m.claim_on(slot, key);
    const float ahead = other == nullptr ? 0 : dot(other->position - m.position(), onward);
    if (ahead > most && ahead < furthest && ahead > well_in_front * range_to(m, other->position) &&
        m.ask(clear_walk, m.position(), other->position)) {
      most = ahead;
      foremost = other;
    }
  });
  if (foremost == nullptr) return;
  m.claim(leader, 0, open_to_challenge);
  m.tell(foremost->holder, take_the_lead, {}, 1);
}

/// For a moment a new leader's bearing is still that of the walk to his old slot.
bool knows_the_way(const Mind& m) {
  const auto route = read<RouteBearing>(m, {});
  return intends(m, move, lead) &&
         (!route || distance(route->goal, m.intention(move)->aim.position) < m[spacing]);
}

bool is_sorting_out(const Mind& m, const March& plan) {
  constexpr float nearly_there = 3;
  return m.now() - plan.set_out < seconds_to_sort_out ||
         range_to(m, m.latest(objective)->position) < nearly_there * m[spacing];
}

void halt(const Mind& m, March& plan, Vec3 spot, Vec3 facing) {
  const bool stays = plan.halted && distance(plan.anchor, spot) < same_halt;
  plan.halted = true;
  plan.anchor = spot;
  plan.heading = heading_of(facing, m.up(), plan.heading);
  if (!stays) plan.squeeze = shape_of(m) == Formation::line ? squeeze_to_fit(m, plan) : 1;
  plan.speed = 0;
  plan.file_for = 0;
}

void advance(Mind& m, March& plan, Vec3 onward) {
  constexpr float a_real_turn = 0.3F;
  constexpr float seconds_keeping_right = 3;
  constexpr float quickness_to_turn = 0.6F;
  const float walked = range_to(m, plan.anchor);
  const bool turns_back = dot(onward, plan.heading) < -a_real_turn;
  if (turns_back || plan.leader != m.self()) {
    plan.trail_length = 0;
    plan.heading = unit(onward, plan.heading);
  }
  if (turns_back || plan.halted || !plan.leader) plan.set_out = m.now();
  if (knows_the_way(m) && (is_sorting_out(m, plan) || m.holds(stalled))) hand_over(m, onward);
  plan.halted = false;
  if (m.holds(stalled) && plan.file_for > 0)
    plan.keep_right_until = m.now() + seconds_keeping_right;
  plan.file_for = std::max(0.0F, plan.file_for - walked);
  plan.anchor = m.position();
  plan.speed = std::max(0.0F, dot(m.body().velocity, onward));
  plan.heading = unit(plan.heading + onward * quickness_to_turn, plan.heading);
  drop_crumb(m, plan);
  if (plan.speed > 0 && m.squad_size() > 1) look_for_narrows(m, plan);
}

/// Whether it has no route, and is cut off from the others, who may have one.
bool is_shut_in_alone(Mind& m) {
  const auto failure = as<OrderFailed>(m.note(order_failed));
  if (!failure || failure->cause != OrderFailed::Cause::unreachable || is_stranded(m) ||
      m.claims(slot).empty())
    return false;
  bool is_alone = true;
  sample_keys(m, [&](std::uint32_t key) {
    const Claim* other = m.claim_on(slot, key);
    is_alone = is_alone && (other == nullptr || !m.ask(clear_walk, m.position(), other->position));
  });
  return is_alone;
}

void mark_the_way(Mind& m) {
  if (is_shut_in_alone(m)) {
    m.believe(stranded, {.position = m.position()});
    m.release(leader);
    return;
  }
  constexpr float stops_at_lags = 2.5F;
  const Belief& goal = *m.latest(objective);
  March plan = m[march];
  const auto route = read<RouteBearing>(m, {});
  const Vec3 onward = route && intends(m, move, lead)
                          ? route->direction
                          : heading_of(m.body().velocity, m.up(), plan.heading);
  if (plan.heading == Vec3{}) plan.heading = heading_to(m, goal.position);

  // A new leader takes over a halt from wherever he stands in it.
  const bool stays = plan.halted && distance(plan.anchor, goal.position) < same_halt;
  if (stays ||
      (range_to(m, goal.position) < m[spacing] && m.ask(clear_walk, m.position(), goal.position))) {
    halt(m, plan, goal.position, goal.facing);
  } else {
    advance(m, plan, onward);
  }
  plan.leader = m.self();
  if (!plan.halted) plan.written = m.now();
  m.write(march, plan, 1);
  m.believe(station, {.position = plan.anchor, .facing = plan.heading});

  float pace = top_pace(m) * (m.squad_size() > 1 ? m[march_pace] : 1);
  if (const Belief* hindmost = m.note(lagging); hindmost != nullptr && !plan.halted) {
    pace *= std::max(slowest, ramp(hindmost->value, stops_at_lags * m[wait_for], m[wait_for]));
  }
  m.propose(lead, to_aim(Move{m.latest(objective)->position, pace}));
}

/// A leader whom the host moves goes where he likes, and the ranks form on him.
void show_the_way(Mind& m) {
  constexpr float still = 0.1F;
  March plan = m[march];
  if (plan.heading == Vec3{})
    plan.heading = heading_of(m.body().facing, m.up(), any_heading(m.up()));
  const bool has_stopped = is_slower_than(m, still);
  // A shuffle on the spot should not set the whole squad moving.
  if (plan.halted && range_to(m, plan.anchor) < m[spacing]) {
    halt(m, plan, plan.anchor, {});
  } else if (has_stopped) {
    halt(m, plan, m.position(), {});
  } else {
    advance(m, plan, heading_of(m.body().velocity, m.up(), plan.heading));
  }
  plan.leader = m.self();
  if (!plan.halted) plan.written = m.now();
  m.write(march, plan, 1);
  if (const Belief* call = m.note(led); call == nullptr || m.age(*call) > seconds_between_calls)
    m.pin(led, {}, 1);
}

}  // namespace

void add_leading(Set& set) {
  set.tunables(march_pace, sneak_pace, wait_for);
  set.motive(lead, move_to, [](const Mind& m, const Aim& aim) {
    return is_leader(m) && m.holds(objective) && !m.holds(detached) && !is_out_of_reach(m, aim)
               ? strength_of_ranks(m)
               : 0;
  });
  set.dozes(lead);
  set.scout("take_the_lead", when(take_the_lead).urgency(urgency::pressing), [](Mind& m) {
    if (m.holds(objective) && !is_stranded(m)) m.claim(leader, 0, 1);
  });
  set.scout("mark_the_way",
            when(leader, objective)
                .unless(taken_over)
                .unless(detached)
                .urgency(urgency::routine + urgency::notch)
                .every(0.2F)
                .dozes(seconds_to_keep_station)
                .leads_to(lead),
            mark_the_way);
  set.scout("show_the_way",
            when(leader, taken_over).urgency(urgency::prompt + urgency::notch).every(0.2F),
            show_the_way);
}

}  // namespace cr::stock::ranks
