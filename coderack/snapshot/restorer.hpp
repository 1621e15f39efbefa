#pragma once

#include <algorithm>
#include <set>

#include "coderack/crowd/core.hpp"
#include "coderack/snapshot/rows.hpp"
#include "coderack/snapshot/snapshot.hpp"

namespace cr::detail {

/// Builds a snapshot's agents, boards and services apart from the crowd's own, and exchanges them
/// only once all is known to be sound.
class Restorer {
 public:
  Restorer(Core& core, std::span<const std::byte> bytes);

  LoadResult restore();

 private:
  /// From a snapshot's list of names to the places of the same names here.
  class Renumbering {
   public:
    Renumbering(std::vector<std::string> theirs, const std::vector<std::string>& ours);
    /// If it has no place here, adds its name to `left_out`.
    std::optional<std::uint32_t> find(std::uint32_t index, std::set<std::string>& left_out) const;
    [[nodiscard]] std::size_t size() const { return names_.size(); }
    /// Whether the snapshot knows what has that place here.
    [[nodiscard]] bool had(std::uint32_t place) const {
      return std::ranges::count(places_, place) > 0;
    }

   private:
    std::vector<std::string> names_;
    std::vector<std::uint32_t> places_;
  };

  /// Refuses the snapshot unless the table has that many rows left, and they fit.
  template <class Row>
  std::vector<Row> take(std::string_view table, std::uint32_t count, std::size_t room = never) {
    std::vector<Row> rows = in_.read<Row>(table, count);
    if (rows.size() == count && count <= room) return rows;
    in_.refuse("table '" + std::string(table) + "' has the wrong number of rows");
    return {};
  }

  // restore.cpp
  void read_states(std::vector<std::byte>& block, bool on_board);
  void read_board(const BoardRow& row);
  void check_claims(const Board& board);
  void note_fields_left_out();
  void commit();

  // restore_mind.cpp
  void read_agent(const AgentRow& row);
  void read_rack(Agent& agent, const AgentRow& row);
  void read_beliefs(Agent& agent, const AgentRow& row);
  void read_intentions(Agent& agent, const AgentRow& row);
  void read_concepts(Agent& agent, const AgentRow& row);
  void read_request(Agent& agent, const RequestRow& row);
  /// Counts again what holds in the mind, and lets the new sets hear of it.
  static void adjust_to_new_sets(Agent& agent, std::span<const Rule* const> new_rules);

  Core& core_;
  Repertoire& repertoire_;
  Names names_;
  Snapshot in_;
  CrowdRow crowd_;
  bool has_same_repertoire_;
  Renumbering sets_;
  Renumbering kinds_;
  Renumbering motives_;
  std::set<std::string> left_out_;

  Roster roster_;
  std::vector<Board*> boards_;  ///< by row
  std::vector<std::unique_ptr<Service>> services_;
};

}  // namespace cr::detail
