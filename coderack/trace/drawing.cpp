#include "coderack/trace/mind_writer.hpp"

namespace cr::detail {
namespace {

class DrawingWriter final : public Canvas {
 public:
  DrawingWriter(Pen& pen, std::uint32_t tick, Entity agent, const std::string& source)
      : pen_(pen),
        tick_(tick),
        agent_(agent),
        source_(source),
        shapes_(pen.begin("shapes", tick, agent)),
        readouts_(readout_text_, "readouts") {
    shapes_.add("source", source).key("shapes").open('[');
    readouts_.add("tick", tick).add("agent", agent.id).add("source", source);
    readouts_.key("readouts").open('[');
  }

  void line(std::string_view layer, std::span<const Vec3> points) override {
    begin(layer, "line", points).close('}');
  }
  void dots(std::string_view layer, std::span<const Vec3> points) override {
    begin(layer, "dots", points).close('}');
  }
  void circle(std::string_view layer, Vec3 centre, float radius) override {
    begin(layer, "circle", {&centre, 1}).add("radius", radius).close('}');
  }
  void label(std::string_view layer, Vec3 place, std::string_view text) override {
    begin(layer, "label", {&place, 1}).add("text", text).close('}');
  }
  void gauge(std::string_view topic, std::string_view name, float share) override {
    add_readout(topic, name, share);
  }
  void condition(std::string_view topic, std::string_view name, bool is_met) override {
    add_readout(topic, name, is_met);
  }

  void finish() {
    pen_.write_standing(tick_, agent_, "shapes " + source_, shapes_.close(']').finish(),
                        !has_shapes_);
    pen_.write_standing(tick_, agent_, "readouts " + source_, readouts_.close(']').finish(),
                        !has_readouts_);
  }

 private:
  JsonLine& begin(std::string_view layer, const char* type, std::span<const Vec3> points) {
    has_shapes_ = true;
    shapes_.open('{').add("layer", layer).add("type", type).key("points").open('[');
    for (const Vec3 point : points) pen_.known.add_pair(shapes_, point);
    return shapes_.close(']');
  }

  template <class Value>
  void add_readout(std::string_view topic, std::string_view name, Value value) {
    has_readouts_ = true;
    readouts_.open('{').add("topic", topic).add("name", name).add("value", value).close('}');
  }

  Pen& pen_;
  std::uint32_t tick_;
  Entity agent_;
  const std::string& source_;
  std::string readout_text_;
  JsonLine shapes_;
  JsonLine readouts_;
  bool has_shapes_ = false;
  bool has_readouts_ = false;
};

}  // namespace

void write_drawing(Pen& pen, std::uint32_t tick, Entity agent, const std::string& source,
                   const std::function<void(Canvas&)>& draw) {
  DrawingWriter canvas{pen, tick, agent, source};
  draw(canvas);
  canvas.finish();
}

}  // namespace cr::detail
