#include "bindings/c/access.hpp"
#include "bindings/c/callbacks.hpp"
#include "bindings/c/parallel.hpp"
#include "codelets/data.hpp"
#include "codelets/vocabulary.hpp"

/// Making a crowd, ticking it, and looking into it.
using namespace cr;
using namespace cr::c;

namespace {

class HostCanvas final : public Canvas {
 public:
  HostCanvas(cr_context& cr, cr_canvas_fn take, void* user) : cr_(cr), take_(take), user_(user) {}

  void line(std::string_view layer, std::span<const Vec3> points) override {
    give(CR_DRAW_LINE, layer, points, 0);
  }
  void dots(std::string_view layer, std::span<const Vec3> points) override {
    give(CR_DRAW_DOTS, layer, points, 0);
  }
  void circle(std::string_view layer, Vec3 centre, float radius) override {
    give(CR_DRAW_CIRCLE, layer, {&centre, 1}, radius);
  }

 private:
  void give(int type, std::string_view layer, std::span<const Vec3> points, float radius) {
    layer_ = layer;
    points_.clear();
    for (const Vec3 point : points) points_.push_back(std::bit_cast<cr_vec3>(point));
    const cr_shape shape{layer_.c_str(), points_.data(), static_cast<std::uint32_t>(points.size()),
                         type, radius};
    call(cr_, take_, &shape, user_);
  }

  cr_context& cr_;
  cr_canvas_fn take_;
  void* user_;
  std::string layer_;
  std::vector<cr_vec3> points_;
};

/// With its arguments checked, a tick fails only for a fault in what it called.
template <class Ticks>
cr_status run_ticks(cr_context& cr, Ticks ticks) {
  try {
    ticks();
    return CR_OK;
  } catch (const Error& error) {
    return cr.note(CR_CALLBACK_FAILED, error.what());
  }
}

cr_status status_of(cr_context& cr, const LoadResult& result) {
  return result ? CR_OK : cr.note(CR_BAD_DATA, in_c_terms(result.error));
}

}  // namespace

cr_status cr_crowd_create(cr_context* cr, const cr_crowd_def* def, cr_crowd* out) {
  zero(out);
  return alone(cr, [&] {
    const cr_crowd_def in = read_def(def);
    given(out, "out");
    auto object = std::make_shared<CrowdObject>();
    std::vector<Set> sets;
    for (const cr_set handle : given(in.sets, in.set_count, "sets")) {
      const auto& set = cr->get<SetObject>(handle);
      sets.push_back(set.set);
      object->set_names.emplace_back(set.set.name());
      object->has_serial_set |= !set.is_thread_safe;
    }
    CrowdDef crowd{.seed = in.seed,
                   .tick_rate = in.tick_rate,
                   .policy = choice(in.policy, Policy::uniform, "the policy"),
                   .curve = choice(in.curve, Curve::sharp, "the curve"),
                   .rack_size = in.rack_size,
                   .up = vector(in.up, "up"),
                   .parallel_for = parallel_for(*cr, *object, in.parallel_for, in.user),
                   .chain = choice(in.chain, Chain::three_step, "the chain"),
                   .stride = in.stride == 0 ? 1 : in.stride};
    check_reserved(in.reserved);
    if (in.world >
        (CR_WORLD_MISSILES_PASS_FRIENDS | CR_WORLD_BACKS_AT_FULL_SPEED | CR_WORLD_FREE_FOR_ALL))
      fail("`world` has a bit that is no CR_WORLD_*");
    if ((in.world & CR_WORLD_MISSILES_PASS_FRIENDS) != 0)
      crowd.world.push_back(stock::missiles_pass_friends);
    if ((in.world & CR_WORLD_BACKS_AT_FULL_SPEED) != 0)
      crowd.world.push_back(stock::backs_at_full_speed);
    if ((in.world & CR_WORLD_FREE_FOR_ALL) != 0) crowd.world.push_back(stock::free_for_all);
    if (in.fixed_temperature != -1) crowd.fixed_temperature = in.fixed_temperature;
    object->crowd = std::make_unique<Crowd>(std::move(crowd), std::move(sets));
    object->tunables = object->crowd->tunables();
    *out = cr->keep(std::move(object));
  });
}

cr_status cr_crowd_provide(cr_context* cr, cr_crowd crowd, const cr_query_def* def) {
  return with_crowd(cr, crowd, [&](Crowd& self) {
    const cr_query_def in = read_def(def);
    const Name query{Sort::query, name_of(in.name)};
    const Dictionary::Entry* known = cr->words.find(query.id);
    if (known == nullptr) fail("no query is named " + std::string(query.text));
    const bool is_thread_safe = flag(in.thread_safe, "thread_safe");
    given(in.answer, "the callback");
    check_reserved(in.reserved);
    const auto answerer = [cr, in](const detail::Question& question) {
      // The host will read and write these as structs of its own.
      alignas(8) const detail::Question aligned = question;
      alignas(8) Payload answer;
      call(*cr, in.answer, aligned.data(), answer.words.data(), in.user);
      return answer;
    };
    if (known->signature) {
      known->signature->provide(self, query.text, answerer, in.per_tick);
    } else {
      detail::Access::provide(self, query, answerer, in.per_tick);
    }
    cr->get<CrowdObject>(crowd).note_query(query, is_thread_safe);
  });
}

cr_status cr_crowd_tick(cr_context* cr, cr_crowd crowd) {
  return with_crowd(cr, crowd, [&](Crowd& self) { return run_ticks(*cr, [&] { self.tick(); }); });
}

cr_status cr_crowd_advance(cr_context* cr, cr_crowd crowd, float seconds, uint32_t* ticks) {
  if (ticks != nullptr) *ticks = 0;
  return with_crowd(cr, crowd, [&](Crowd& self) {
    extent(number(seconds, "the time"), "the time");
    const std::uint32_t before = self.ticks();
    const cr_status status = run_ticks(*cr, [&] { self.advance(seconds); });
    if (ticks != nullptr) *ticks = self.ticks() - before;
    return status;
  });
}

cr_status cr_crowd_commands(cr_context* cr, cr_crowd crowd, cr_command* out, uint32_t capacity,
                            uint32_t* count) {
  return with_crowd(cr, crowd,
                    [&](Crowd& self) { copy_out(self.commands(), out, capacity, count); });
}

cr_status cr_crowd_tune(cr_context* cr, cr_crowd crowd, const char* key, float value) {
  return with_crowd(cr, crowd, [&](Crowd& self) { self.tune(text(key, "the key"), value); });
}

cr_status cr_crowd_load_tuning(cr_context* cr, cr_crowd crowd, const char* toml) {
  return with_crowd(cr, crowd, [&]([[maybe_unused]] Crowd& self) {
    given(toml, "the text");
#ifdef CODERACK_HAS_TOML
    return status_of(*cr, load_tuning(self, toml));
#else
    return cr->note(CR_UNSUPPORTED, "this library was built without toml++; use cr_crowd_tune");
#endif
  });
}

cr_status cr_crowd_tunables(cr_context* cr, cr_crowd crowd, cr_tunable_info* out, uint32_t capacity,
                            uint32_t* count) {
  return with_crowd(cr, crowd, [&](Crowd& self) {
    std::vector<TunableInfo>& kept = cr->get<CrowdObject>(crowd).tunables;
    const std::vector<TunableInfo> now = self.tunables();
    for (std::size_t index = 0; index < kept.size(); ++index) kept[index].value = now[index].value;
    copy_out(kept, out, capacity, count, [](const TunableInfo& info) {
      return cr_tunable_info{info.key.c_str(), info.doc.c_str(), info.value, info.low, info.high};
    });
  });
}

cr_status cr_crowd_save(cr_context* cr, cr_crowd crowd, uint8_t* out, uint32_t capacity,
                        uint32_t* count) {
  return with_crowd(cr, crowd, [&](Crowd& self) { copy_out(self.save(), out, capacity, count); });
}

cr_status cr_crowd_restore(cr_context* cr, cr_crowd crowd, const uint8_t* snapshot,
                           uint32_t count) {
  return with_crowd(cr, crowd, [&](Crowd& self) {
    const LoadResult result = self.restore(std::as_bytes(given(snapshot, count, "the snapshot")));
    cr->get<CrowdObject>(crowd).left_out = result.left_out;
    return status_of(*cr, result);
  });
}

cr_status cr_crowd_reload(cr_context* cr, cr_crowd crowd, cr_set set) {
  return with_crowd(cr, crowd, [&](Crowd& self) {
    const auto& fresh = cr->get<SetObject>(set);
    const LoadResult result = self.reload(fresh.set);
    auto& object = cr->get<CrowdObject>(crowd);
    object.left_out = result.left_out;
    if (!result) return status_of(*cr, result);
    object.set_names.emplace_back(fresh.set.name());
    object.has_serial_set |= !fresh.is_thread_safe;
    object.tunables = self.tunables();
    return status_of(*cr, {});
  });
}

cr_status cr_crowd_left_out(cr_context* cr, cr_crowd crowd, uint32_t index, const char** out) {
  return alone(cr, [&] {
    const std::vector<std::string>& names = cr->get<CrowdObject>(crowd).left_out;
    given(out, "out") = index < names.size() ? names[index].c_str() : nullptr;
    return cr->found(*out != nullptr, "nothing more was left out");
  });
}

cr_status cr_crowd_ticks(cr_context* cr, cr_crowd crowd, uint32_t* out) {
  return with_crowd(cr, crowd, [&](Crowd& self) { given(out, "out") = self.ticks(); });
}

cr_status cr_crowd_hash(cr_context* cr, cr_crowd crowd, uint64_t* out) {
  return with_crowd(cr, crowd, [&](Crowd& self) { given(out, "out") = self.hash(); });
}

cr_status cr_crowd_tally(cr_context* cr, cr_crowd crowd, const char* set, cr_tally* out) {
  return with_crowd(cr, crowd, [&](Crowd& self) {
    if (set != nullptr && std::ranges::count(cr->get<CrowdObject>(crowd).set_names, set) == 0)
      fail("this crowd has no set named " + std::string(set));
    const Tally tally = self.tally(text_or_empty(set));
    given(out, "out") = {tally.run, tally.fizzled, tally.evicted};
  });
}

cr_status cr_crowd_inspect(cr_context* cr, cr_crowd crowd, cr_entity agent, const char* set,
                           cr_mind* out) {
  zero(out);
  return with_crowd(cr, crowd, [&](Crowd& self) -> cr_status {
    given(out, "out");
    if (!self.contains({agent})) return cr->note(CR_ABSENT, no_such_agent);
    std::ignore = self.inspect({agent}, text_or_empty(set));
    cr->inspection = {cr->new_handle(Type::inspection), crowd, {agent}, text_or_empty(set)};
    *out = cr->inspection.handle;
    return CR_OK;
  });
}

cr_status cr_crowd_draw(cr_context* cr, cr_crowd crowd, cr_entity agent, cr_canvas_fn canvas,
                        void* user) {
  return with_crowd(cr, crowd, [&](Crowd& self) {
    HostCanvas host{*cr, given(canvas, "the canvas"), user};
    return cr->found(self.draw({agent}, host), no_such_agent);
  });
}
