#include "coderack/trace/mind_writer.hpp"

#include <cstring>

#include "coderack/crowd.hpp"
#include "coderack/mind/board.hpp"
#include "coderack/mind/units.hpp"

namespace cr::detail {
namespace {

constexpr std::uint32_t ticks_per_sample = 5;
/// Samples would otherwise be half of what a flight recorder costs.
constexpr std::uint32_t ticks_per_cheap_sample = 20;

JsonLine& add_field(const Pen& pen, JsonLine& line, const Crowd& crowd, FieldType type,
                    Unpacker bytes) {
  switch (type) {
    case FieldType::boolean:
      return line.value(bytes.take<bool>());
    case FieldType::byte:
      return line.value(bytes.take<std::uint8_t>());
    case FieldType::integer:
      return line.value(bytes.take<std::int32_t>());
    case FieldType::number:
      return line.value(bytes.take<float>());
    case FieldType::vector:
      return pen.known.add_pair(line.open('['), bytes.take<Vec3>()).close(']');
    case FieldType::word:
      return line.value(crowd.name(bytes.take<Word>()));
    case FieldType::count:
    case FieldType::entity:
      break;
  }
  return line.value(bytes.take<std::uint32_t>());
}

void write_sample(Pen& pen, const Agent& agent, Detail detail) {
  const MindRecord mind{agent.capacity,
                        agent.body.speed,
                        agent.board->founder,
                        static_cast<std::uint8_t>(agent.concepts.size()),
                        static_cast<std::uint8_t>(agent.beliefs.size()),
                        static_cast<std::uint8_t>(agent.intentions.size())};
  const auto bytes = static_cast<std::uint32_t>(sizeof mind + mind.concepts * sizeof(Activation) +
                                                mind.beliefs * sizeof(BeliefRecord) +
                                                mind.intentions * sizeof(StandingRecord));
  const RecordHead head{bytes,        agent.tick(),
                        agent.entity, RecordHead::Type::mind,
                        detail,       pen.glossary_for(*agent.commons)};
  pen.write(head, [&](Packer& record) {
    record.put(mind);
    for (const Activation& entry : agent.concepts) record.put(entry);
    for (const Belief& belief : agent.beliefs) {
      record.put(BeliefRecord{{belief.fact, belief.subject, belief.position, belief.value},
                              belief.confidence,
                              belief.confirmed,
                              belief.expires});
    }
    for (const Standing& standing : agent.intentions)
      record.put(StandingRecord{standing, standing.channels});
  });
}

}  // namespace

void MindWriter::write(Pen& pen, const Crowd& crowd, const Mind& mind, Detail detail,
                       bool is_first) {
  Agent& agent = agent_of(mind);
  const bool is_sampled = pen.has_tape() && detail < Detail::thoughts
                              ? (agent.tick() + agent.entity.id) % ticks_per_cheap_sample == 0
                              : agent.tick() % ticks_per_sample == 0;
  if (is_sampled || is_first) write_sample(pen, agent, detail);
  if (detail < Detail::thoughts) return;
  for (const SetInfo& set : agent.repertoire().sets) {
    if (!set.def.draw) continue;
    write_drawing(pen, agent.tick(), agent.entity, set.def.name, [&](Canvas& canvas) {
      ScaledCanvas in_units{canvas, crowd.stride()};
      set.def.draw(Mind{agent, &set}, in_units);
    });
  }
  if (!is_sampled) return;
  write_data(pen, crowd, agent, false);
  write_data(pen, crowd, agent, true);
}

void MindWriter::write_data(Pen& pen, const Crowd& crowd, const Agent& agent, bool on_board) {
  const Entity owner = on_board ? agent.board->founder : agent.entity;
  const std::vector<std::byte>& block = on_board ? agent.board->state : agent.state;
  // A tape loses what came before, so each line has to be whole.
  std::vector<std::byte> nothing;
  std::vector<std::byte>& last = pen.has_tape() ? nothing : last_data_[{owner.id, on_board}];
  for (const StateEntry& state : agent.repertoire().states) {
    if (state.def->on_board != on_board) continue;
    const std::string name = state.set->def.name + "." + state.def->name.text;
    JsonLine line = pen.begin("data", agent.tick());
    line.add(on_board ? "board" : "agent", owner.id).add("name", name).key("fields").open('{');
    bool changed = false;
    for (const Field& field : state.def->layout.fields) {
      const std::size_t offset = state.offset + field.offset;
      if (last.size() == block.size() &&
          std::memcmp(&last[offset], &block[offset], field.size) == 0)
        continue;
      add_field(pen, line.key(field.name), crowd, field.type, Unpacker{&block[offset]});
      changed = true;
    }
    if (!changed) continue;
    pen.write_standing(agent.tick(), on_board ? Entity{} : owner,
                       name + " " + std::to_string(owner.id), line.close('}').finish());
  }
  last = block;
}

}  // namespace cr::detail
