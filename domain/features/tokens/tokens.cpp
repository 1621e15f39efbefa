#include "domain/features/tokens/tokens.hpp"

#include "codelets/facts.hpp"
#include "codelets/modes.hpp"
#include "domain/features/nearest.hpp"
#include "domain/world/sight.hpp"

namespace sim {
namespace {

namespace stock = cr::stock;

constexpr cr::Concept pickups{"pickups"};
constexpr cr::Concept thefts{"thefts"};
// The nearest of each sort, so that its own side's do not hide those that are to be had.
constexpr std::size_t own_tokens_told = 2;
constexpr std::size_t other_tokens_told = 4;
constexpr std::size_t most_tokens = 256;
/// For each fighter. Past that, the heap that has lain longest goes.
constexpr std::size_t room_for_heaps = 3;

bool has_tokens(const Parts& parts) {
  return !parts.all<TokenSpec>().empty() || parts.get<TokenRules>().fallen_drop > 0;
}

void check_token(const Node& table, TokenSpec& token, const Setting& setting) {
  check_at(table, token, setting);
  check_room(table, setting.parts.all<TokenSpec>().size(), most_tokens, "tokens");
}

}  // namespace

Tokens::Tokens(World& of_world, const Setting& setting)
    : Feature(of_world), rules_(setting.parts.get<TokenRules>()), loads_(world.fighters) {
  for (const TokenSpec& spec : setting.parts.all<TokenSpec>())
    tokens_.push_back({world.new_objective(), spec.at.centre(), spec.at.centre()});

  if (rules_.fallen_drop > 0)
    tokens_.resize(tokens_.size() + room_for_heaps * world.fighters.size(), {.count = 0});
  Tokens::cue();
}

void Tokens::take_out_of_play(Token& token) {
  token = token.home ? Token{token.id, token.home, *token.home} : Token{.count = 0};
}

void Tokens::cash_in(const Fighter& fighter) {
  for (Token& token : tokens_) {
    if (token.carrier == fighter.id) take_out_of_play(token);
  }
  loads_[fighter] = 0;
}

void Tokens::put_down(const Fighter& fighter, Vec3 spot) {
  Token& token = *std::ranges::find(tokens_, fighter.id, &Token::carrier);
  loads_[fighter] -= token.count;
  token = {token.id, token.home, spot, token.count, {}, fighter.side};
}

bool Tokens::is_kept_at(Vec3 spot) const {
  return std::ranges::any_of(tokens_, [&](const Token& token) {
    return token.keeper != nobody && token.position == spot;
  });
}

void Tokens::send_home_from(Vec3 spot) {
  for (Token& token : tokens_) {
    if (token.keeper != nobody && token.position == spot) take_out_of_play(token);
  }
}

void Tokens::sense(const Fighter& fighter, std::vector<cr::Percept>& percepts) const {
  const int own = loads_[fighter];
  percepts.push_back(
      stock::percept(stock::Load{static_cast<float>(own), own >= rules_.carry_limit, pays_}));
  percepts.push_back(
      {.fact = stock::lead_in_score, .value = static_cast<float>(world.lead_of(fighter.side))});
  for (const bool is_ours : {true, false}) tell_of(fighter, is_ours, percepts);
}

void Tokens::tell_of(const Fighter& fighter, bool is_ours,
                     std::vector<cr::Percept>& percepts) const {
  NearestFew told{percepts, fighter.position, is_ours ? own_tokens_told : other_tokens_told};
  const auto tell = [&](const Token& token) {
    const Fighter* carrier = token.carrier ? &world.fighter(token.carrier) : nullptr;
    if (carrier == &fighter ||
        ((carrier != nullptr ? carrier->side : token.keeper) == fighter.side) != is_ours)
      return;
    if (!token.home && !(carrier != nullptr ? can_see(world, fighter, *carrier)
                                            : can_see_spot(world, fighter, token.position)))
      return;
    told.add(stock::percept(stock::Token{
        .id = token.id,
        .position = token.position,
        .velocity = carrier != nullptr ? carrier->velocity : Vec3{},
        .carrier = token.carrier,
        .count = static_cast<float>(carrier != nullptr ? loads_[*carrier] : token.count),
        .is_ours = is_ours,
        .is_kept = token.keeper != nobody,
        .pays = pays_}));
  };
  for (auto token = tokens_.begin(); token != tokens_.end() && token->home; ++token) tell(*token);
  heaps_.around(fighter.position, fighter.kind->sight,
                [&](std::uint32_t index) { tell(tokens_[index]); });
}

void Tokens::cue() {
  heaps_.fill(tokens_.size(), [&](std::uint32_t index) {
    return tokens_[index].count > 0 && !tokens_[index].home ? &tokens_[index].position : nullptr;
  });
}

void Tokens::prepare() {
  world.each_present([&](Fighter& fighter) {
    fighter.haste = loads_[fighter] > 0 ? rules_.carrier_pace : 1;
    world.allow_speed(fighter.top_speed());
  });
}

void Tokens::take_note(const Happening& happening) {
  const Fighter& fighter = world.fighter(happening.actor);
  if (happening.type == happened::died && fighter.kind->role == Role::fighter)
    drop_load(fighter, rules_.fallen_drop);
}

void Tokens::score() {
  for (Token& token : tokens_) {
    if (token.carrier && world.fighter(token.carrier).fate == Fate::fled)
      drop_load(world.fighter(token.carrier), 0);
    if (token.carrier) {
      token.position = world.fighter(token.carrier).position;
    } else if (token.count > 0) {
      let_lie(token);
    }
  }
}

void Tokens::drop_load(const Fighter& fighter, int more) {
  for (Token& token : tokens_) {
    if (token.carrier != fighter.id) continue;
    token.carrier = {};
    if (!token.home) token.count += std::exchange(more, 0);
  }
  loads_[fighter] = 0;
  if (more > 0) add_heap(fighter.position, more);
}

void Tokens::add_heap(Vec3 spot, int count) {
  const auto dispensability = [](const Token& token) {
    return token.count == 0
               ? cr::forever
               : (token.home || token.carrier || token.keeper != nobody ? -1 : token.lying_for);
  };
  Token& spare = *std::ranges::max_element(tokens_, {}, dispensability);
  if (dispensability(spare) >= 0)
    spare = {.id = world.new_objective(), .position = spot, .count = count};
}

void Tokens::let_lie(Token& token) {
  const bool is_astray = token.keeper == nobody && token.home != token.position;
  token.lying_for = is_astray ? token.lying_for + world.tick_seconds : 0;
  if (rules_.token_returns > 0 && token.lying_for > rules_.token_returns)
    return take_out_of_play(token);
  const Fighter* finder = nullptr;
  world.each_player_near(token.position, touch, [&](const Fighter& one) {
    if (one.side != token.keeper && loads_[one] < rules_.carry_limit &&
        (finder == nullptr ||
         distance(one.position, token.position) < distance(finder->position, token.position)))
      finder = &one;
  });
  if (finder != nullptr) pick_up(token, *finder);
}

void Tokens::pick_up(Token& token, const Fighter& finder) {
  loads_[finder] += token.count;
  world.happenings.push_back({.type = token.keeper == nobody ? pickups : thefts,
                              .actor = finder.id,
                              .index = static_cast<std::uint32_t>(loads_[finder])});
  const auto heap = std::ranges::find_if(
      tokens_, [&](const Token& other) { return other.carrier == finder.id && !other.home; });
  if (!token.home && heap != tokens_.end()) {
    heap->count += token.count;
    return take_out_of_play(token);
  }
  token = {token.id, token.home, finder.position, token.count, finder.id};
}

void Tokens::hash(cr::Hasher& hasher) const {
  for (const Token& token : tokens_)
    hasher.add(token.position, token.count, token.carrier, token.keeper, token.lying_for);
}

void Tokens::narrate(const Happening& happening, Story& story) const {
  const std::string& name = story.name_of(happening.actor);
  if (happening.type == thefts) story.tell(name + " steals a token");
  if (happening.type == pickups)
    story.tell(name + (happening.index == 1
                           ? " picks up a token"
                           : " now has " + std::to_string(happening.index) + " tokens"));
}

void Tokens::draw(cr::Canvas& canvas) const {
  constexpr float size_of_one = 0.45F;
  for (const Token& token : tokens_) {
    const float size = size_of_one * std::sqrt(static_cast<float>(token.count));
    std::array diamond{Vec3{size, 0}, Vec3{0, size}, Vec3{-size, 0}, Vec3{0, -size}, Vec3{size, 0}};
    for (Vec3& corner : diamond) corner = token.position + corner * (token.carrier ? 2 : 1);
    if (token.count > 0) canvas.line("token", diamond);
  }
}

void Tokens::list(std::vector<Thing>& things) const {
  for (const Token& token : tokens_) {
    if (token.count > 0) things.push_back({"token", token.position, token.carrier, token.count});
  }
}

void check_has_tokens(const Node& entry, const Setting& setting) {
  if (!has_tokens(setting.parts))
    entry.fail("there is nothing to carry; expected a [[token]], or a fallen_drop");
}

FeatureDef tokens_feature() {
  using R = TokenRules;
  return {.scenario_keys =
              keys_of<R>({key("carry_limit", &R::carry_limit, whole_number(1, 1000),
                              "tokens at which a fighter picks up no more"),
                          key("carrier_pace", &R::carrier_pace, number(0.1F, 2),
                              "multiplies the speed of a carrier"),
                          key("token_returns", &R::token_returns, duration(),
                              "seconds until a dropped token goes home or vanishes; 0 for never"),
                          key("fallen_drop", &R::fallen_drop, whole_number(0, 1000),
                              "tokens that whoever falls drops, besides its own")}),
          .tables = {table_of<TokenSpec>(
              "token", {required(key("at", &TokenSpec::at, cell(), "its home"))}, check_token)},
          .is_wanted = has_tokens,
          .counted = {pickups, thefts},
          .make = make_feature<Tokens>};
}

}  // namespace sim
