#include <algorithm>
#include <bit>
#include <map>

#include "coderack/snapshot/restorer.hpp"

namespace cr {
namespace detail {

Restorer::Renumbering::Renumbering(std::vector<std::string> theirs,
                                   const std::vector<std::string>& ours)
    : names_(std::move(theirs)) {
  std::map<std::string_view, std::uint32_t> known;
  for (std::uint32_t place = 0; place < ours.size(); ++place) known.emplace(ours[place], place);
  for (const std::string& name : names_) {
    const auto found = known.find(name);
    places_.push_back(found == known.end() ? never : found->second);
  }
}

std::optional<std::uint32_t> Restorer::Renumbering::find(std::uint32_t index,
                                                         std::set<std::string>& left_out) const {
  if (index >= names_.size()) return std::nullopt;
  if (places_[index] != never) return places_[index];
  left_out.insert(names_[index]);
  return std::nullopt;
}

Restorer::Restorer(Core& core, std::span<const std::byte> bytes)
    : core_(core),
      repertoire_(core.commons.repertoire),
      names_(repertoire_),
      in_(bytes),
      crowd_(in_.read_one<CrowdRow>("crowd")),
      has_same_repertoire_(crowd_.repertoire == signature_of(repertoire_)),
      sets_(in_.read_names("sets"), names_.sets),
      kinds_(in_.read_names("kinds"), names_.kinds),
      motives_(in_.read_names("motives"), names_.motives) {}

LoadResult Restorer::restore() {
  if (!in_.error().empty()) return {in_.error()};
  if (crowd_.tick_rate != repertoire_.tick_rate) {
    return {"the snapshot was saved at " + std::to_string(crowd_.tick_rate) +
            " ticks a second, and this crowd runs at " + std::to_string(repertoire_.tick_rate)};
  }
  if (crowd_.stride != core_.commons.def.stride) {
    return {"the snapshot was saved with a stride of " + std::to_string(crowd_.stride) +
            ", and this crowd's is " + std::to_string(core_.commons.def.stride)};
  }
  if (std::string missing = core_.missing_queries(); !missing.empty()) return {std::move(missing)};
  if (!(std::abs(std::bit_cast<double>(crowd_.ticks_owed)) <= 1)) in_.refuse("its clock is wrong");

  for (const BoardRow& row : in_.read<BoardRow>("boards")) read_board(row);
  for (const AgentRow& row : in_.read<AgentRow>("agents")) {
    if (in_.error().empty()) read_agent(row);
  }
  for (const Board* board : boards_) check_claims(*board);
  for (const SetInfo& set : repertoire_.sets) {
    auto& service = services_.emplace_back(
        set.service ? set.def.make_service(core_.commons.def.stride) : nullptr);
    if (service) service->load(in_.for_service(set.def.name));
  }
  in_.for_service();
  if (!in_.error().empty()) return {in_.error()};

  note_fields_left_out();
  left_out_.insert(in_.left_out().begin(), in_.left_out().end());
  commit();
  return {.left_out = {left_out_.begin(), left_out_.end()}};
}

void Restorer::read_states(std::vector<std::byte>& block, bool on_board) {
  for (std::size_t index = 0; index < repertoire_.states.size(); ++index) {
    const StateEntry& state = repertoire_.states[index];
    if (state.def->on_board != on_board) continue;
    in_.read_state((on_board ? "board/" : "mind/") + names_.states[index], state.def->layout,
                   &block[state.offset]);
  }
}

void Restorer::read_board(const BoardRow& row) {
  if (row.squad > crowd_.last_squad || roster_.squads.contains(row.squad)) {
    return in_.refuse("squad " + std::to_string(row.squad) + " is malformed");
  }
  auto& place = row.squad == 0 ? roster_.private_boards.emplace_back() : roster_.squads[row.squad];
  place = core_.make_board();
  Board* board = boards_.emplace_back(place.get());
  board->founder = row.founder;
  board->calm_from = std::min(row.calm_from, later(crowd_.tick, core_.commons.calm_ticks));
  board->claims = take<Claim>("claims", row.claims);
  for (const Belief& note : take<Belief>("notes", row.notes, max_notes)) {
    if (!is_sound(note)) in_.refuse(std::string("a note has ") + unsound_number);
    board->notes.push_back(note);
  }
  read_states(board->state, true);
}

/// Claims are in order, and each is one key of one member.
void Restorer::check_claims(const Board& board) {
  const auto is_out_of_order = [](const Claim& a, const Claim& b) {
    return std::pair{a.role.id, a.key} >= std::pair{b.role.id, b.key};
  };
  bool agree = std::ranges::adjacent_find(board.claims, is_out_of_order) == board.claims.end();
  std::size_t keys = 0;
  for (const Agent* member : board.members) {
    for (const auto& [role, key] : member->keys) {
      const Claim* claim = agree ? board.find_claim(role, key) : nullptr;
      agree = claim != nullptr && claim->holder == member->entity &&
              std::ranges::count(member->keys, role, &HeldKey::role) == 1;
      ++keys;
    }
  }
  if (!agree || keys != board.claims.size()) in_.refuse("a board and its members disagree");
}

void Restorer::note_fields_left_out() {
  for (const std::string_view place : {"mind/", "board/"}) {
    for (const auto& [table, columns] : in_.tables(place)) {
      const std::string name = table.substr(place.size());
      const auto index = std::ranges::find(names_.states, name) - names_.states.begin();
      if (index == std::ssize(names_.states) ||
          repertoire_.states[index].def->on_board != (place == "board/")) {
        left_out_.insert(name);
        continue;
      }
      const std::vector<Field>& fields = repertoire_.states[index].def->layout.fields;
      for (const Field& column : columns) {
        const auto field = std::ranges::find(fields, column.name, &Field::name);
        if (field == fields.end() || field->type != column.type) {
          left_out_.insert(name + "." + column.name);
        }
      }
    }
  }
}

void Restorer::commit() {
  std::ranges::fill(core_.of_departed, Tally{});
  for (std::uint32_t index = 0; index < sets_.size(); ++index) {
    const auto row = in_.read_one<TallyRow>("tallies");
    if (const auto set = sets_.find(index, left_out_)) {
      core_.of_departed[*set] = {std::bit_cast<std::uint64_t>(row.run),
                                 std::bit_cast<std::uint64_t>(row.fizzled),
                                 std::bit_cast<std::uint64_t>(row.evicted)};
    }
  }
  for (SetInfo& set : repertoire_.sets) set.service = std::move(services_[set.index]);
  roster_.last_squad = crowd_.last_squad;
  core_.roster = std::move(roster_);
  core_.commands = in_.read<Command>("commands");
  core_.budget = crowd_.budget < 0 ? std::nullopt : std::optional{crowd_.budget};
  core_.ticks_owed = std::bit_cast<double>(crowd_.ticks_owed);
  core_.commons.def.seed = std::bit_cast<std::uint64_t>(crowd_.seed);
  core_.commons.tick = crowd_.tick;
  core_.commons.alarms.clear();
  core_.make_room();
  for (Seat& seat : core_.roster.seats) core_.give_alarm(seat);
  core_.may_have_ended_commands = true;
  if (has_same_repertoire_) return;
  std::vector<const Rule*> new_rules;
  for (const Rule& rule : repertoire_.rules) {
    if (!kinds_.had(rule.kind)) new_rules.push_back(&rule);
  }
  for (const Seat& seat : core_.roster.seats) adjust_to_new_sets(*seat.agent, new_rules);
}

}  // namespace detail

LoadResult Crowd::restore(std::span<const std::byte> snapshot) {
  impl_->check_can_change("restore");
  const detail::Looking keeps_services_out{*impl_};
  return detail::Restorer{*impl_, snapshot}.restore();
}

}  // namespace cr
