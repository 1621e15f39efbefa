#include "bindings/c/checks.hpp"
#include "codelets/fighters.hpp"
#include "codelets/grid.hpp"
#include "codelets/host.hpp"
#include "codelets/objectives.hpp"
#include "codelets/sets.hpp"
#include "codelets/tactics.hpp"
#include "coderack/crowd.hpp"
#include "coderack/trace.hpp"

/// The defaults of the C structs, taken from their C++ counterparts, and the proof that they match.
namespace cr::c {
namespace {

cr_vec3 plain(Vec3 value) { return std::bit_cast<cr_vec3>(value); }

/// `size` is the caller's, which may be older or newer than ours.
template <class Def>
void init(Def* def, std::uint32_t size) {
  if (def == nullptr || size < sizeof size) return;
  Def whole = defaults<Def>();
  whole.size = size;
  std::memset(def, 0, size);
  std::memcpy(def, &whole, std::min<std::size_t>(size, sizeof(Def)));
}

template <class Enum>
constexpr bool same(Enum ours, int theirs) {
  return static_cast<int>(ours) == theirs;
}

static_assert(same(Sort::query, CR_SORT_QUERY) && same(Sort::ended, CR_SORT_ENDED));
static_assert(same(Policy::uniform, CR_POLICY_UNIFORM) && same(Curve::sharp, CR_CURVE_SHARP) &&
              same(Chain::three_step, CR_CHAIN_THREE_STEP));
static_assert(same(Status::refused, CR_COMMAND_REFUSED) &&
              same(Outcome::beaten, CR_OUTCOME_BEATEN));
static_assert(same(stock::OrderFailed::Cause::blocked, CR_CAUSE_BLOCKED));
static_assert(same(Remark::What::vetoed, CR_REMARK_VETOED));
static_assert(same(CodeletEvent::What::evicted, CR_EVENT_EVICTED - CR_EVENT_POSTED) &&
              same(PerceptEvent::What::forgotten, CR_EVENT_FORGOTTEN - CR_EVENT_PERCEIVED) &&
              same(ContestEvent::What::blocked, CR_EVENT_BLOCKED - CR_EVENT_DISMISSED));
static_assert(same(detail::FieldType::word, CR_FIELD_WORD));
static_assert(same(stock::Order::patrol, CR_ORDER_PATROL) &&
              same(stock::Formation::ring, CR_FORMATION_RING));
static_assert(same(stock::Duty::patrol, CR_DUTY_PATROL) &&
              same(stock::Posture::press, CR_POSTURE_PRESS));
static_assert(same(stock::CoverDef::Marker::Purpose::wander, CR_MARKER_WANDER));
static_assert(same(stock::tag::friendly, CR_TAG_FRIENDLY));
static_assert(same(stock::tag::buffed, CR_TAG_BUFFED) && same(stock::tag::minion, CR_TAG_MINION));
static_assert(same(stock::tag::tower, CR_TAG_TOWER) && same(stock::tag::base, CR_TAG_BASE));
static_assert(same(stock::tag::lost, CR_TAG_LOST));
static_assert(same(stock::Supply::health, CR_SUPPLY_HEALTH) &&
              same(stock::Supply::ammunition, CR_SUPPLY_AMMUNITION) &&
              same(stock::Supply::buff, CR_SUPPLY_BUFF));
static_assert(same(stock::RouteStatus::blocked, CR_ROUTE_BLOCKED));
static_assert(offsetof(Body, speed) == offsetof(cr_body, speed));
static_assert(offsetof(Percept, object) == offsetof(cr_percept, object));
static_assert(offsetof(Percept, salience) == offsetof(cr_percept, salience));
static_assert(offsetof(Intention, strength) == offsetof(cr_intention, strength));
static_assert(offsetof(Command, via) == offsetof(cr_command, via));
static_assert(offsetof(Claim, position) == offsetof(cr_claim, position));

}  // namespace

template <>
cr_word_def defaults() {
  const FactDef fact;
  return {.urgency = fact.urgency, .memory = fact.memory, .tolerance = fact.tolerance};
}

template <>
cr_grid_def defaults() {
  const stock::GridDef grid;
  return {.clearance = grid.clearance, .x_side = plain(grid.x_side), .y_side = plain(grid.y_side)};
}

template <>
cr_waypoints_def defaults() {
  return {.link_range = stock::WaypointsDef{}.link_range};
}

template <>
cr_stock_def defaults() {
  const stock::NavigationDef routes;
  return {.searches = routes.searches,
          .cached_routes = routes.cached_routes,
          .routes_per_tick = routes.routes_per_tick};
}

template <>
cr_cover_def defaults() {
  return {};
}

template <>
cr_personality_def defaults() {
  return {};
}

template <>
cr_set_def defaults() {
  return {};
}

template <>
cr_scout_def defaults() {
  return {.urgency = detail::Condition{}.urgency};
}

template <>
cr_motive_def defaults() {
  return {.lasts = 2};
}

template <>
cr_tunable_def defaults() {
  const Tunable tunable{"", 0};
  return {.low = tunable.low, .high = tunable.high};
}

template <>
cr_state_def defaults() {
  return {};
}

template <>
cr_crowd_def defaults() {
  const CrowdDef crowd;
  return {.seed = crowd.seed,
          .tick_rate = crowd.tick_rate,
          .policy = static_cast<std::int32_t>(crowd.policy),
          .curve = static_cast<std::int32_t>(crowd.curve),
          .rack_size = crowd.rack_size,
          .fixed_temperature = -1,
          .up = plain(crowd.up),
          .chain = static_cast<std::int32_t>(crowd.chain),
          .stride = crowd.stride};
}

template <>
cr_query_def defaults() {
  return {.per_tick = 4};
}

template <>
cr_agent_def defaults() {
  const AgentDef agent;
  return {.capacity = agent.capacity, .importance = agent.importance};
}

template <>
cr_trace_def defaults() {
  const TraceDef trace;
  return {.tick_rate = trace.tick_rate,
          .right = plain(trace.right),
          .down = plain(trace.down),
          .keep_bytes = static_cast<std::uint32_t>(FlightDef{}.bytes)};
}

template <>
cr_look_def defaults() {
  return {.radius = AgentLook{}.radius};
}

template <>
cr_map_def defaults() {
  return {.cell = MapLook{}.cell};
}

template <>
cr_terrain_def defaults() {
  return {.fastest = 1};
}

template <>
cr_level_def defaults() {
  const host::Level level;
  return {.stride = level.stride,
          .up = plain(level.up),
          .radius_strides = level.radius_strides,
          .earshot_strides = host::KitDef{}.earshot_strides};
}

template <>
cr_actor defaults() {
  const host::Actor actor;
  return {.body = std::bit_cast<cr_body>(actor.body),
          .magazine = -1,
          .has_spare = stock::Magazine{}.has_spare,
          .sight_strides = actor.sight_strides,
          .view_degrees = actor.view_degrees};
}

}  // namespace cr::c

using namespace cr;
using namespace cr::c;

void cr_word_def_init(cr_word_def* def, uint32_t size) { init(def, size); }
void cr_grid_def_init(cr_grid_def* def, uint32_t size) { init(def, size); }
void cr_waypoints_def_init(cr_waypoints_def* def, uint32_t size) { init(def, size); }
void cr_stock_def_init(cr_stock_def* def, uint32_t size) { init(def, size); }
void cr_cover_def_init(cr_cover_def* def, uint32_t size) { init(def, size); }
void cr_personality_def_init(cr_personality_def* def, uint32_t size) { init(def, size); }
void cr_set_def_init(cr_set_def* def, uint32_t size) { init(def, size); }
void cr_scout_def_init(cr_scout_def* def, uint32_t size) { init(def, size); }
void cr_motive_def_init(cr_motive_def* def, uint32_t size) { init(def, size); }
void cr_tunable_def_init(cr_tunable_def* def, uint32_t size) { init(def, size); }
void cr_state_def_init(cr_state_def* def, uint32_t size) { init(def, size); }
void cr_crowd_def_init(cr_crowd_def* def, uint32_t size) { init(def, size); }
void cr_query_def_init(cr_query_def* def, uint32_t size) { init(def, size); }
void cr_agent_def_init(cr_agent_def* def, uint32_t size) { init(def, size); }
void cr_trace_def_init(cr_trace_def* def, uint32_t size) { init(def, size); }
void cr_look_def_init(cr_look_def* def, uint32_t size) { init(def, size); }
void cr_map_def_init(cr_map_def* def, uint32_t size) { init(def, size); }
void cr_terrain_def_init(cr_terrain_def* def, uint32_t size) { init(def, size); }
void cr_level_def_init(cr_level_def* def, uint32_t size) { init(def, size); }
void cr_actor_init(cr_actor* out, uint32_t size) { init(out, size); }

void cr_body_init(cr_body* body) {
  if (body != nullptr) *body = std::bit_cast<cr_body>(Body{});
}

void cr_percept_init(cr_percept* percept, cr_word fact) {
  if (percept != nullptr) *percept = std::bit_cast<cr_percept>(Percept{.fact = {fact}});
}

void cr_aim_init(cr_aim* aim) {
  if (aim != nullptr) *aim = std::bit_cast<cr_aim>(Aim{});
}
