#include <boost/describe/enum.hpp>
#include <boost/describe/enum_to_string.hpp>
#include <variant>

#include "coderack/crowd.hpp"
#include "coderack/crowd/core.hpp"
#include "coderack/mind/units.hpp"
#include "coderack/trace/pen.hpp"

namespace cr {

// The format spells these as the code does, so renaming one would change it.
BOOST_DESCRIBE_ENUM(PerceptEvent::What, perceived, noticed, concluded, missed, forgotten)
BOOST_DESCRIBE_ENUM(ContestEvent::What, dismissed, won, lost, blocked)
BOOST_DESCRIBE_ENUM(Remark::What, scaled, evaluated, capped, vetoed)
BOOST_DESCRIBE_ENUM(Outcome, done, failed, refused, lapsed, beaten)

}  // namespace cr

namespace cr::detail {
namespace {

using boost::describe::enum_to_string;

const char* event_name(CodeletEvent::What what) {
  switch (what) {
    case CodeletEvent::What::posted:
      return "post";
    case CodeletEvent::What::merged:
      return "merge";
    case CodeletEvent::What::evicted:
      return "evict";
    case CodeletEvent::What::ran:
    case CodeletEvent::What::fizzled:
      break;
  }
  return "codelet";
}

JsonLine& add_remarks(JsonLine& line, const std::vector<Remark>& remarks) {
  if (remarks.empty()) return line;
  line.key("remarks").open('[');
  for (const Remark& remark : remarks) {
    line.open('{').add("what", enum_to_string(remark.what, "")).add("concern", remark.set);
    line.add("rule", remark.rule).add("value", remark.value);
    if (!remark.reason.empty()) line.add("because", remark.reason);
    line.close('}');
  }
  return line.close(']');
}

struct EventWriter {
  [[nodiscard]] JsonLine begin(std::string_view name) const {
    return pen.begin(name, event.tick, event.agent);
  }

  void operator()(const CodeletEvent& what) const {
    JsonLine line = begin(event_name(what.what));
    line.add("kind", what.kind).add("concern", what.concern).add("urgency", what.codelet.urgency);
    line.add("serial", what.codelet.serial).add("parent", what.codelet.parent);
    if (what.what == CodeletEvent::What::fizzled) line.add("fizzled", true);
    line.write_to(pen.out);
  }

  void operator()(const PerceptEvent& what) const {
    JsonLine line = begin("percept");
    line.add("what", enum_to_string(what.what, ""));
    line.add("fact", crowd.name(what.percept.fact)).add("subject", what.percept.subject.id);
    pen.add_content(line, crowd, what.percept).add("serial", what.serial).write_to(pen.out);
  }

  void operator()(const ContestEvent& what) const {
    JsonLine line = begin("contest");
    line.add("what", enum_to_string(what.what, ""));
    add_remarks(pen.add_option(line, crowd, what.challenger), what.remarks);
    if (what.incumbent.action) {
      line.add("margin", what.margin).key("incumbent").open('{');
      add_remarks(pen.add_option(line, crowd, what.incumbent), what.incumbent_remarks).close('}');
    }
    line.write_to(pen.out);
  }

  void operator()(const IntentionEvent& what) const {
    JsonLine line = begin("intention");
    line.add("channel", crowd.name(what.channel));
    if (what.began) {
      pen.add_option(line, crowd, what.intention);
    } else {
      line.add("id", what.intention.id).add("action", "none");
      line.add("reason", enum_to_string(what.outcome, ""));
    }
    line.write_to(pen.out);
  }

  Pen& pen;
  const Crowd& crowd;
  const Event& event;
};

}  // namespace

JsonLine& Pen::add_option(JsonLine& line, const Crowd& crowd, const Intention& option) const {
  line.add("id", option.id).add("action", crowd.name(option.action));
  line.add("reason", crowd.name(option.motive)).add("strength", option.strength);
  if (option.aim.target) line.add("target", option.aim.target.id);
  if (option.aim.amount != 1) line.add("amount", option.aim.amount);
  return add_place(line, option.aim.position * crowd.stride());
}

JsonLine& Pen::add_content(JsonLine& line, const Crowd& crowd, const Percept& content) const {
  const Repertoire& repertoire = core_of(crowd).commons.repertoire;
  const ConceptIndex fact = repertoire.find(content.fact);
  const Percept shown = scaled(
      content, fact == none ? FactDef{} : repertoire.concepts[fact].term.fact, crowd.stride());
  return add_place(line, shown.position).add("value", shown.value);
}

void write_event(Pen& pen, const Crowd& crowd, const Event& event) {
  std::visit(EventWriter{pen, crowd, event}, event.detail);
}

}  // namespace cr::detail
