#include <variant>

#include "coderack/crowd/core.hpp"
#include "coderack/trace/mind_writer.hpp"

namespace cr::detail {
namespace {

struct EventWriter {
  template <class Plain>
  void write(RecordHead::Type type, const Plain& plain) {
    head.type = type;
    head.bytes = sizeof plain;
    pen.write(head, [&](Packer& record) { record.put(plain); });
  }

  void operator()(const CodeletEvent& event) {
    if (head.detail < Detail::thoughts) return;
    const Codelet& codelet = event.codelet;
    write(RecordHead::Type::codelet,
          CodeletRecord{codelet.serial, codelet.parent, codelet.kind, codelet.urgency, event.what});
  }

  void operator()(const PerceptEvent& event) {
    const Percept& percept = event.percept;
    write(RecordHead::Type::percept,
          PerceptRecord{{percept.fact, percept.subject, percept.position, percept.value},
                        event.serial,
                        event.what});
  }

  void operator()(const ContestEvent& event) {
    const auto each_remark = [&](auto visit) {
      for (const Remark& remark : event.remarks) visit(remark);
      for (const Remark& remark : event.incumbent_remarks) visit(remark);
    };
    head.type = RecordHead::Type::contest;
    head.bytes = sizeof(ContestRecord);
    each_remark([&](const Remark& remark) {
      head.bytes += sizeof(RemarkRecord) + packed_size(remark.set) + packed_size(remark.rule) +
                    packed_size(remark.reason);
    });
    pen.write(head, [&](Packer& record) {
      record.put(ContestRecord{event.challenger, event.incumbent, event.margin,
                               static_cast<std::uint16_t>(event.remarks.size()),
                               static_cast<std::uint16_t>(event.incumbent_remarks.size()),
                               event.what});
      each_remark([&](const Remark& remark) {
        record.put(RemarkRecord{remark.value, remark.what});
        record.put_text(remark.set).put_text(remark.rule).put_text(remark.reason);
      });
    });
  }

  void operator()(const IntentionEvent& event) { write(RecordHead::Type::intention, event); }

  Pen& pen;
  RecordHead head;
};

}  // namespace

void write_event(Pen& pen, const Crowd& crowd, const Event& event, Detail detail) {
  std::visit(EventWriter{pen,
                         {.tick = event.tick,
                          .agent = event.agent,
                          .detail = detail,
                          .glossary = pen.glossary_for(core_of(crowd).commons)}},
             event.detail);
}

}  // namespace cr::detail
