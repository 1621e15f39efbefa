#pragma once

#include <vector>

#include "coderack/canvas.hpp"
#include "coderack/workspace.hpp"

/// Between the host's units and a mind's strides.
namespace cr::detail {

inline Body scaled(Body body, float factor) {
  body.position = body.position * factor;
  body.velocity = body.velocity * factor;
  body.speed *= factor;
  return body;
}

inline Percept scaled(Percept percept, const FactDef& def, float factor) {
  percept.position = percept.position * factor;
  percept.velocity = percept.velocity * factor;
  if (def.value_is_length) percept.value *= factor;
  if (def.facing_is_length) percept.facing = percept.facing * factor;
  return percept;
}

/// Hands a set's shapes on to the host.
class ScaledCanvas final : public Canvas {
 public:
  ScaledCanvas(Canvas& host, float stride) : host_(host), stride_(stride) {}

  void line(std::string_view layer, std::span<const Vec3> points) override {
    host_.line(layer, in_units(points));
  }
  void dots(std::string_view layer, std::span<const Vec3> points) override {
    host_.dots(layer, in_units(points));
  }
  void circle(std::string_view layer, Vec3 centre, float radius) override {
    host_.circle(layer, centre * stride_, radius * stride_);
  }
  void label(std::string_view layer, Vec3 place, std::string_view text) override {
    host_.label(layer, place * stride_, text);
  }
  void gauge(std::string_view topic, std::string_view name, float share) override {
    host_.gauge(topic, name, share);
  }
  void condition(std::string_view topic, std::string_view name, bool is_met) override {
    host_.condition(topic, name, is_met);
  }

 private:
  [[nodiscard]] std::vector<Vec3> in_units(std::span<const Vec3> points) const {
    std::vector<Vec3> all(points.begin(), points.end());
    for (Vec3& point : all) point = point * stride_;
    return all;
  }

  Canvas& host_;
  float stride_;
};

}  // namespace cr::detail
