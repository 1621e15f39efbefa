#include "bindings/c/callbacks.hpp"

#include <thread>

namespace cr::c {
namespace {

constexpr std::size_t loan_count = std::tuple_size_v<decltype(cr_context::loans)>;

}  // namespace

void fail_callback(cr_context& cr, cr_status status, std::uint32_t messages_before) {
  std::string why = "the callback returned status " + std::to_string(status) + " (" +
                    cr_status_name(status) + ")";
  const std::lock_guard lock{cr.message_mutex};
  // A message with another status is of a failure that the callback got over.
  if (cr.messages != messages_before && cr.message_status == status)
    why.append(": ").append(cr.message.data());
  throw Refusal{CR_CALLBACK_FAILED, why};
}

Lending::Lending(cr_context& cr, const Mind& mind, Mind* writable, Canvas* canvas) {
  for (std::size_t tried = 0; tried < loan_count; ++tried) {
    const std::size_t index = (mind.self().id + tried) % loan_count;
    Loan& loan = cr.loans[index];
    std::uint64_t expected = Loan::vacant;
    if (!loan.key.compare_exchange_strong(expected, Loan::in_use)) continue;
    loan.mind = &mind;
    loan.writable = writable;
    loan.canvas = canvas;
    loan_ = &loan;
    handle_ = handle_of(Type::mind, ++loan.generation * loan_count + index);
    loan.key = handle_;
    return;
  }
  fail("more than " + std::to_string(loan_count) + " callbacks are running at once");
}

Lending::~Lending() {
  // It waits only if the host passed the handle to a thread that is in the middle of a call.
  for (cr_mind key = handle_; !loan_->key.compare_exchange_strong(key, Loan::vacant);
       key = handle_) {
    std::this_thread::yield();
  }
}

Borrowing::Borrowing(cr_context& cr, cr_mind handle)
    : loan_(cr.loans[(handle >> type_bits) % loan_count]), handle_(handle) {
  if (type_of(handle) != Type::mind || !loan_.key.compare_exchange_strong(handle, Loan::in_use)) {
    throw Refusal{CR_STALE, "a mind can be used only by the callback that was given it"};
  }
}

cr::Inspection inspected(const cr_context& cr, cr_mind handle) {
  const Inspection& inspection = cr.inspection;
  if (handle != inspection.handle)
    throw Refusal{CR_STALE, "a later inspection has replaced this one"};
  const Crowd& crowd = cr.crowd(inspection.crowd);
  if (!crowd.contains(inspection.agent)) throw Refusal{CR_STALE, no_such_agent};
  return crowd.inspect(inspection.agent, inspection.set);
}

detail::Question question_of(const Dictionary& words, cr_word query, const void* question,
                             std::uint32_t bytes) {
  const Dictionary::Entry& entry = words.at(query, Sort::query);
  if (entry.signature && entry.signature->question_bytes != bytes) {
    fail("the question of " + entry.term.text + " has " +
         std::to_string(entry.signature->question_bytes) + " bytes, not " + std::to_string(bytes));
  }
  detail::Question whole{};
  if (bytes > whole.size()) fail("a question is at most 64 bytes");
  std::ranges::copy(given(static_cast<const std::byte*>(question), bytes, "the question"),
                    whole.begin());
  return whole;
}

void draw_shape(const cr_shape& shape, Canvas* canvas) {
  const std::string_view layer = text(shape.layer, "the layer");
  const int type = within(shape.type, CR_DRAW_LINE, CR_DRAW_CIRCLE, "the shape's type");
  std::vector<Vec3> points;
  for (const cr_vec3 point : given(shape.points, shape.point_count, "points")) {
    points.push_back(vector(point, "a point"));
  }
  if (type == CR_DRAW_CIRCLE) {
    if (points.size() != 1) fail("a circle has one point");
    number(shape.radius, "the radius");
  }
  if (canvas == nullptr) return;
  if (type == CR_DRAW_LINE) canvas->line(layer, points);
  if (type == CR_DRAW_DOTS) canvas->dots(layer, points);
  if (type == CR_DRAW_CIRCLE) canvas->circle(layer, points[0], shape.radius);
}

}  // namespace cr::c
