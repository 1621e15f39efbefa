#include <algorithm>
#include <functional>

#include "domain/formats/input_error.hpp"
#include "domain/formats/spelling.hpp"
#include "domain/formats/text.hpp"
#include "domain/inspect/why.hpp"

namespace sim {
namespace {

/// How far back something can have happened and still be the answer.
constexpr int recent_seconds = 2;

using Codelet = History::Codelet;
using Answer = std::optional<Finding>;

/// Follows one motive's chain backwards, to the last step that it reached.
class Inquiry {
 public:
  Inquiry(const History& history, const History::Motive& motive)
      : history_(history),
        motive_(motive),
        since_(history.tick - Tick{recent_seconds} * history.tick_rate) {}

  [[nodiscard]] Finding answer() const {
    if (!history_.sets.empty() && !history_.sets.contains(motive_.set)) {
      return find(Cause::ruled_out, "it does not have the " + motive_.set + " set");
    }
    if (Answer found = from_chain(since_)) return *found;
    Finding furthest = find(Cause::unknown, "no scout is known to lead to it; see When::leads_to");
    for (const History::Scout& scout : motive_.scouts) {
      if (Finding found = from_scout(scout); found.cause > furthest.cause)
        furthest = std::move(found);
    }
    return furthest;
  }

 private:
  [[nodiscard]] Finding find(Cause cause, std::string text) const {
    return {motive_.name, cause, std::move(text)};
  }

  /// A trace that began late says nothing of the time before.
  [[nodiscard]] std::string since(Tick began) const {
    return began > 0 ? " since " + history_.time_of(began) : "";
  }

  /// The latest of its contests and endings.
  [[nodiscard]] Answer from_intentions(Tick when) const {
    Answer latest;
    for (const auto& [id, intention] : history_.intentions) {
      if (intention.option.motive != motive_.name) continue;
      if (!intention.ended)
        return find(Cause::doing, history_.describe(intention.option) + " has stood since " +
                                      history_.time_of(intention.began));
      if (*intention.ended < when) continue;
      when = *intention.ended;
      latest =
          find(Cause::ended, "it stood until " + history_.time_of(when) + ": " + intention.outcome);
    }
    for (const History::Contest& contest : history_.contests) {
      if (contest.tick < when) continue;
      const bool displaced = contest.what == "won" && contest.incumbent.motive == motive_.name &&
                             (contest.incumbent.strength > 0 || !contest.incumbent.remarks.empty());
      if (displaced || (contest.what != "won" && contest.challenger.motive == motive_.name))
        latest = from_contest(contest);
    }
    return latest;
  }

  [[nodiscard]] Finding from_contest(const History::Contest& contest) const {
    Finding found = outcome_of(contest);
    found.remarks = (contest.what == "won" ? contest.incumbent : contest.challenger).remarks;
    for (const History::Remark& remark : found.remarks) found.text += "; " + remark.text;
    return found;
  }

  [[nodiscard]] Finding outcome_of(const History::Contest& contest) const {
    const std::string at = "at " + history_.time_of(contest.tick) + " ";
    if (contest.what == "dismissed")
      return find(Cause::dismissed,
                  at + history_.describe(contest.challenger) + " weighed nothing");
    const bool displaced = contest.what == "won";
    const History::Option& winner = displaced ? contest.challenger : contest.incumbent;
    const History::Option& loser = displaced ? contest.incumbent : contest.challenger;
    std::string text = at + "it weighed " + strength_text(loser.strength) + " and " +
                       (displaced ? "was displaced by " : "lost to ") + history_.describe(winner);
    if (contest.what == "blocked")
      return find(Cause::beaten, text + ", which could not be interrupted");
    text += ", at " + strength_text(winner.strength);
    return find(Cause::beaten,
                displaced ? text : text + " and a margin of " + strength_text(contest.margin));
  }

  [[nodiscard]] const Codelet* latest(const std::string& kind,
                                      const std::function<bool(const Codelet&)>& matches) const {
    const auto found = std::find_if(
        history_.codelets.rbegin(), history_.codelets.rend(),
        [&](const auto& entry) { return entry.second.kind == kind && matches(entry.second); });
    return found == history_.codelets.rend() ? nullptr : &found->second;
  }

  /// For a codelet that has not run.
  [[nodiscard]] Finding from_unrun(const Codelet& codelet) const {
    const std::string name = codelet.kind + " (urgency " + std::to_string(codelet.urgency) + ")";
    if (codelet.evicted) {
      return find(Cause::evicted,
                  name + " was pushed off its full rack at " + history_.time_of(*codelet.evicted) +
                      (codelet.evicted_by.empty() ? "" : " by " + codelet.evicted_by));
    }
    return find(Cause::never_processed, name + " has waited on its rack since " +
                                            history_.time_of(codelet.posted) +
                                            attention(codelet.posted, history_.tick));
  }

  /// Whether a codelet of that kind was pushed off the rack in those ticks, or is still on it.
  [[nodiscard]] Answer from_rack(const std::string& kind, Tick from, Tick to) const {
    const Codelet* found = latest(kind, [&](const Codelet& codelet) {
      return codelet.evicted && *codelet.evicted >= from && *codelet.evicted <= to;
    });
    if (found == nullptr && to == history_.tick)
      found = latest(kind, [](const Codelet& codelet) { return !codelet.ran && !codelet.evicted; });
    return found == nullptr ? Answer{} : from_unrun(*found);
  }

  /// Whether the follow-ups of that codelet are held up short of any proposal.
  [[nodiscard]] Answer from_follow_ups(const Codelet& scout) const {
    std::set<std::int64_t> line{scout.serial};
    for (auto entry = history_.codelets.upper_bound(scout.serial); entry != history_.codelets.end();
         ++entry) {
      const Codelet& codelet = entry->second;
      const bool starts_a_chain =
          codelet.kind.starts_with("weigh_") || codelet.kind.starts_with("build_");
      if (!line.contains(codelet.parent) || codelet.set != motive_.set || starts_a_chain) continue;
      if (!codelet.ran) return from_unrun(codelet);
      line.insert(codelet.serial);
    }
    return std::nullopt;
  }

  /// What it thought about instead.
  [[nodiscard]] std::string attention(Tick from, Tick to) const {
    if (!history_.has_codelets) return "";
    std::map<std::string, int> spent;
    for (const auto& [serial, codelet] : history_.codelets) {
      if (codelet.ran && *codelet.ran >= from && *codelet.ran <= to) ++spent[codelet.set];
    }
    std::vector<std::string> shares;
    shares.reserve(spent.size());
    for (const auto& [set, count] : spent) shares.push_back(std::to_string(count) + " " + set);
    return shares.empty() ? "; it ran no codelets meanwhile"
                          : "; its codelets meanwhile: " + joined(shares);
  }

  [[nodiscard]] bool holds(const std::string& condition) const {
    const auto fact = history_.facts.find(condition);
    return fact == history_.facts.end() ? history_.holding.contains(condition)
                                        : !fact->second.believed_of.empty();
  }

  [[nodiscard]] bool has_unnoticed_news(const std::string& condition) const {
    const auto fact = history_.facts.find(condition);
    return fact != history_.facts.end() && fact->second.perceived >= since_ &&
           (fact->second.last == "perceived" || fact->second.last == "missed");
  }

  [[nodiscard]] Finding from_unmet(const History::Scout& scout,
                                   const std::string& condition) const {
    const std::string needs = scout.kind + " needs " + in_quotes(condition);
    const auto known = history_.facts.find(condition);
    if (known == history_.facts.end()) {
      return history_.fact_names.contains(condition)
                 ? find(Cause::never_perceived,
                        needs + ", which it has never seen, heard or concluded" +
                            since(history_.recorded_from))
                 : find(Cause::ruled_out, needs + ", which is not active in its mind");
    }
    const History::Fact& fact = known->second;
    if (fact.last == "forgotten")
      return find(Cause::forgotten,
                  needs + ", which it last believed at " + history_.time_of(fact.last_tick));
    const std::string seen =
        needs + ". That came at " +
        history_.time_of(fact.perceived >= 0 ? fact.perceived : fact.last_tick) + ", but ";
    // Once the percept has gone, what becomes of its codelet no longer matters.
    const Tick until = fact.last == "missed" ? fact.last_tick - 1 : history_.tick;
    if (Answer held_up = from_rack("notice_" + condition, fact.perceived, until))
      return find(held_up->cause, seen + held_up->text);
    if (fact.last == "perceived") return find(Cause::never_processed, seen + "is still unnoticed");
    return find(Cause::never_processed, seen + "was gone by " + history_.time_of(fact.last_tick) +
                                            ", unnoticed" +
                                            attention(fact.perceived, fact.last_tick));
  }

  [[nodiscard]] Finding from_scout(const History::Scout& scout) const {
    const Codelet* ran =
        latest(scout.kind, [&](const Codelet& codelet) { return codelet.ran && !codelet.fizzled; });
    Answer blocker;
    for (const std::string& condition : scout.when) {
      if (holds(condition)) continue;
      if (Finding found = from_unmet(scout, condition); !blocker || found.cause < blocker->cause)
        blocker = std::move(found);
    }
    for (const std::string& condition : scout.unless) {
      if (holds(condition) && !blocker)
        blocker = find(Cause::ruled_out,
                       scout.kind + " does not run while " + in_quotes(condition) + " holds");
    }
    const bool ran_lately = ran != nullptr && *ran->ran >= since_;
    if (blocker && !(ran_lately && blocker->cause <= Cause::ruled_out)) {
      // A fact may have faded only after the scout that it prompted was lost.
      const Codelet* prompted = latest(scout.kind, [](const Codelet&) { return true; });
      if (blocker->cause == Cause::forgotten && prompted != nullptr && prompted->evicted)
        return from_unrun(*prompted);
      Answer held_up = from_rack(scout.kind, since_, history_.tick);
      return held_up && held_up->cause > blocker->cause ? *held_up : *blocker;
    }
    for (const std::string& condition : scout.when) {
      if (!ran_lately && has_unnoticed_news(condition)) return from_unmet(scout, condition);
    }
    if (!history_.has_codelets) {
      return find(
          Cause::not_proposed,
          "the conditions of " + scout.kind +
              " hold, but it has proposed nothing lately; a trace of thoughts would say why");
    }
    // Its conditions hold, so whatever came of its last posting is the answer, however long ago.
    const Codelet* last = latest(scout.kind, [](const Codelet&) { return true; });
    if (last == nullptr)
      return find(Cause::not_proposed,
                  "nothing has prompted " + scout.kind +
                      since(std::max(history_.recorded_from, history_.codelets_from)));
    if (!last->ran && !ran_lately) return from_unrun(*last);
    if (ran == nullptr)
      return find(Cause::not_proposed, scout.kind + " found its work stale at " +
                                           history_.time_of(last->ran.value_or(last->posted)));
    if (Answer found = from_chain(*ran->ran)) return *found;
    return from_follow_ups(*ran).value_or(
        find(Cause::not_proposed,
             scout.kind + " ran at " + history_.time_of(*ran->ran) + " and saw no reason for it"));
  }

  /// What has become of any proposal of it since then.
  [[nodiscard]] Answer from_chain(Tick from) const {
    if (Answer found = from_intentions(from)) return found;
    for (const char* step : {"build_", "weigh_"}) {
      if (Answer found = from_rack(step + motive_.name, from, history_.tick)) return found;
    }
    return std::nullopt;
  }

  const History& history_;
  const History::Motive& motive_;
  Tick since_;
};

}  // namespace

std::string_view heading_of(Cause cause) {
  switch (cause) {
    case Cause::never_perceived:
      return "never perceived";
    case Cause::forgotten:
      return "forgotten";
    case Cause::ruled_out:
      return "its conditions are not met";
    case Cause::not_proposed:
      return "considered, not proposed";
    case Cause::never_processed:
      return "perceived but never processed";
    case Cause::evicted:
      return "evicted";
    case Cause::dismissed:
      return "dismissed, as it did not apply";
    case Cause::ended:
      return "it has ended";
    case Cause::beaten:
      return "beaten";
    case Cause::doing:
      return "it is doing it";
    case Cause::unknown:
      break;
  }
  return "never proposed";
}

std::vector<Finding> explain_not(const History& history, const std::string& wanted) {
  std::vector<Finding> findings;
  std::set<std::string> known;
  for (const History::Motive& motive : history.motives) {
    known.insert({motive.action, motive.name});
    if (wanted == motive.action || wanted == motive.name || motive.name == wanted + ".hide" ||
        motive.name == wanted + ".go")
      findings.push_back(Inquiry{history, motive}.answer());
  }
  if (findings.empty())
    throw InputError({"--not"}, unknown("action or motive", wanted, {known.begin(), known.end()}));
  std::ranges::stable_sort(findings, std::greater{}, &Finding::cause);
  return findings;
}

}  // namespace sim
