#include <algorithm>
#include <cstring>
#include <iterator>

#include "coderack/crowd.hpp"
#include "coderack/mind/board.hpp"
#include "coderack/mind/units.hpp"
#include "coderack/trace/pen.hpp"

namespace cr::detail {
namespace {

constexpr std::uint32_t ticks_per_sample = 5;

class ShapeWriter final : public Canvas {
 public:
  ShapeWriter(const Pen& pen, JsonLine& line) : pen_(pen), line_(line) {}

  void line(std::string_view layer, std::span<const Vec3> points) override {
    begin(layer, "line", points).close('}');
  }
  void dots(std::string_view layer, std::span<const Vec3> points) override {
    begin(layer, "dots", points).close('}');
  }
  void circle(std::string_view layer, Vec3 centre, float radius) override {
    begin(layer, "circle", {&centre, 1}).add("radius", radius).close('}');
  }

 private:
  JsonLine& begin(std::string_view layer, const char* type, std::span<const Vec3> points) {
    line_.open('{').add("layer", layer).add("type", type).key("points").open('[');
    for (const Vec3 point : points) pen_.add_pair(line_, point);
    return line_.close(']');
  }

  const Pen& pen_;
  JsonLine& line_;
};

template <class T>
T read(const std::byte* bytes) {
  T value;
  std::memcpy(static_cast<void*>(&value), bytes, sizeof(T));
  return value;
}

JsonLine& add_field(const Pen& pen, JsonLine& line, const Crowd& crowd, FieldType type,
                    const std::byte* bytes) {
  switch (type) {
    case FieldType::boolean:
      return line.value(read<bool>(bytes));
    case FieldType::byte:
      return line.value(read<std::uint8_t>(bytes));
    case FieldType::integer:
      return line.value(read<std::int32_t>(bytes));
    case FieldType::number:
      return line.value(read<float>(bytes));
    case FieldType::vector:
      return pen.add_pair(line.open('['), read<Vec3>(bytes)).close(']');
    case FieldType::word:
      return line.value(crowd.name(read<Word>(bytes)));
    case FieldType::count:
    case FieldType::entity:
      break;
  }
  return line.value(read<std::uint32_t>(bytes));
}

void add_names(JsonLine& line, std::string_view key, const std::vector<Term>& terms) {
  line.key(key).open('[');
  for (const Term& term : terms) line.value(term.label());
  line.close(']');
}

void write_mind(Pen& pen, const Crowd& crowd, const Mind& mind, const Agent& agent, bool is_first) {
  const auto label = [&](const Activation& entry) {
    return agent.repertoire().concepts[entry.concept_id].term.label();
  };
  JsonLine line = pen.begin("mind", agent.tick(), agent.entity);
  if (is_first) {
    line.key("sets").open('[');
    for (const SetInfo& set : agent.repertoire().sets) line.value(set.def.name);
    line.close(']');
    if (crowd.stride() != 1) line.add("stride", crowd.stride());
  }
  line.add("capacity", agent.capacity)
      .add("speed", agent.body.speed * crowd.stride())
      .add("board", agent.board->founder.id)
      .key("concepts")
      .open('{');
  for (const Activation& entry : agent.concepts) {
    if (const float level = activation_of(agent, entry.concept_id); level > 0)
      line.add(label(entry), level);
  }
  line.close('}').key("holding").open('[');
  for (const Activation& entry : agent.concepts) {
    if (holds(agent, entry.concept_id)) line.value(label(entry));
  }
  line.close(']').key("beliefs").open('[');
  for (const Belief& belief : agent.beliefs) {
    line.open('{').add("fact", crowd.name(belief.fact)).add("subject", belief.subject.id);
    pen.add_content(line, crowd, belief);
    line.add("confidence", mind.confidence(belief)).add("age", mind.age(belief)).close('}');
  }
  line.close(']').key("intentions").open('[');
  for (const Standing& standing : agent.intentions)
    pen.add_option(line.open('{'), crowd, standing).close('}');
  line.close(']').write_to(pen.out);
}

}  // namespace

void MindWriter::write(Pen& pen, const Crowd& crowd, const Mind& mind) {
  Agent& agent = agent_of(mind);
  // After a reload, a new repertoire may lie where an old one did.
  if (repertoires_seen_.emplace(&agent.repertoire(), agent.repertoire().kinds.size()).second)
    write_motives(pen, agent);
  for (const SetInfo& set : agent.repertoire().sets) {
    if (!set.def.draw) continue;
    write_shapes(pen, agent.tick(), agent.entity, set.def.name, [&](Canvas& canvas) {
      ScaledCanvas in_units{canvas, crowd.stride()};
      set.def.draw(Mind{agent, &set}, in_units);
    });
  }
  if (agent.tick() % ticks_per_sample != 0) return;
  write_mind(pen, crowd, mind, agent, !last_data_.contains({agent.entity.id, false}));
  write_data(pen, crowd, agent, false);
  write_data(pen, crowd, agent, true);
}

void MindWriter::write_motives(Pen& pen, const Agent& agent) {
  for (const MotiveEntry& motive : agent.repertoire().motives) {
    const SetDef& set = motive.set->def;
    if (!motives_written_.emplace(set.name, motive.def->name.text).second) continue;
    JsonLine line = pen.begin("motive");
    line.add("reason", motive.def->name.text)
        .add("action", motive.def->action.text)
        .add("concern", set.name);
    line.add("band", motive.def->band);
    if (!motive.def->category.empty()) line.add("category", motive.def->category);
    std::vector<Term> facts;
    line.key("scouts").open('[');
    for (const SetDef::KindDef& kind : set.kinds) {
      if (!kind.condition ||
          std::ranges::count(kind.condition->leads_to, motive.def->name.word) == 0)
        continue;
      add_names(line.open('{').add("kind", kind.name.text), "when", kind.condition->all);
      add_names(line, "unless", kind.condition->none);
      line.close('}');
      std::ranges::copy_if(kind.condition->all, std::back_inserter(facts),
                           [](const Term& term) { return term.sort == Sort::fact; });
    }
    add_names(line.close(']'), "facts", facts);
    line.write_to(pen.out);
  }
}

void MindWriter::write_data(Pen& pen, const Crowd& crowd, const Agent& agent, bool on_board) {
  const Entity owner = on_board ? agent.board->founder : agent.entity;
  const std::vector<std::byte>& block = on_board ? agent.board->state : agent.state;
  std::vector<std::byte>& last = last_data_[{owner.id, on_board}];
  for (const StateEntry& state : agent.repertoire().states) {
    if (state.def->on_board != on_board) continue;
    JsonLine line = pen.begin("data");
    line.add("tick", agent.tick()).add(on_board ? "board" : "agent", owner.id);
    line.add("name", state.set->def.name + "." + state.def->name.text).key("fields").open('{');
    bool changed = false;
    for (const Field& field : state.def->layout.fields) {
      const std::size_t offset = state.offset + field.offset;
      if (last.size() == block.size() &&
          std::memcmp(&last[offset], &block[offset], field.size) == 0)
        continue;
      add_field(pen, line.key(field.name), crowd, field.type, &block[offset]);
      changed = true;
    }
    if (changed) line.close('}').write_to(pen.out);
  }
  last = block;
}

void MindWriter::write_shapes(Pen& pen, std::uint32_t tick, Entity agent, const std::string& source,
                              const std::function<void(Canvas&)>& draw) {
  JsonLine line = pen.begin("shapes", tick, agent);
  line.add("source", source).key("shapes").open('[');
  const std::size_t start = pen.buffer.size();
  ShapeWriter canvas{pen, line};
  draw(canvas);
  std::string& last = last_shapes_[{agent.id, source}];
  if (last == std::string_view{pen.buffer}.substr(start)) return;
  last = pen.buffer.substr(start);
  line.close(']').write_to(pen.out);
}

}  // namespace cr::detail
