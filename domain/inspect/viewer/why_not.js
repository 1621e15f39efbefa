// Why an agent does not do something. It follows domain/inspect/why_not.cpp, word for word.

import { decimals } from "viewer/wording.js";

/** @import { History, Thought } from "viewer/history.js" */
/** @import { Contest, Motive, Scout } from "viewer/options.js" */
/** @typedef {keyof typeof HEADINGS} Cause */
/** @typedef {{cause: Cause, text: string}} Finding */

/** From the least far that a thought can get, to the furthest. */
export const HEADINGS = {
  unknown: "never proposed",
  never_perceived: "never perceived",
  forgotten: "forgotten",
  ruled_out: "its conditions are not met",
  not_proposed: "considered, not proposed",
  never_processed: "perceived but never processed",
  evicted: "evicted",
  dismissed: "dismissed, as it did not apply",
  ended: "it has ended",
  beaten: "beaten",
  doing: "it is doing it",
};
/** How far back something can have happened and still be the answer. */
const RECENT_SECONDS = 2;

/** @param {Cause} cause */
const rank = (cause) => Object.keys(HEADINGS).indexOf(cause);
/** @param {Cause} cause @param {string} text @returns {Finding} */
const find = (cause, text) => ({ cause, text });

/** Follows one motive's chain backwards, to the last step that it reached. */
class Inquiry {
  /** @param {History} history @param {Thought[]} codelets by serial @param {Motive} motive */
  constructor(history, codelets, motive) {
    this.history = history;
    this.codelets = codelets;
    this.motive = motive;
    this.since = history.tick - RECENT_SECONDS * history.scene.tickRate;
  }

  answer() {
    const { history, motive } = this;
    if (history.sets.size > 0 && !history.sets.has(motive.set))
      return find("ruled_out", `it does not have the ${motive.set} set`);
    return (
      this.#fromChain(this.since) ??
      motive.scouts
        .map((scout) => this.#fromScout(scout))
        .reduce(
          (furthest, found) => (rank(found.cause) > rank(furthest.cause) ? found : furthest),
          find("unknown", "no scout is known to lead to it; see When::leads_to"),
        )
    );
  }

  /** A trace that began late says nothing of the time before. @param {number} began */
  #sinceText(began) {
    return began > 0 ? ` since ${this.history.timeOf(began)}` : "";
  }

  /** The latest of its contests and endings. @param {number} when */
  #fromIntentions(when) {
    const { history, motive } = this;
    const own = [...history.intentions.values()]
      .filter(({ option }) => option.motive === motive.name)
      .sort((a, b) => a.option.id - b.option.id);
    let latest;
    for (const { option, began, ended, outcome } of own) {
      if (ended === undefined)
        return find(
          "doing",
          `${history.describe(option)} has stood since ${history.timeOf(began)}`,
        );
      if (ended < when) continue;
      when = ended;
      latest = find("ended", `it stood until ${history.timeOf(when)}: ${outcome}`);
    }
    const contest = history.contests.findLast(({ tick, what, option, incumbent }) => {
      if (tick < when) return false;
      if (what !== "won") return option.motive === motive.name;
      const stillApplied = incumbent.strength > 0 || incumbent.remarks.length > 0;
      return incumbent.motive === motive.name && stillApplied;
    });
    if (!contest) return latest;
    const { cause, text } = this.#outcomeOf(contest);
    const { remarks } = contest.what === "won" ? contest.incumbent : contest.option;
    return find(cause, [text, ...remarks].join("; "));
  }

  /** @param {Contest} contest */
  #outcomeOf({ tick, what, option, incumbent, margin }) {
    const { history } = this;
    const at = `at ${history.timeOf(tick)}`;
    if (what === "dismissed")
      return find("dismissed", `${at} ${history.describe(option)} weighed nothing`);
    const [winner, loser] = what === "won" ? [option, incumbent] : [incumbent, option];
    const how = what === "won" ? "was displaced by" : "lost to";
    const text = `${at} it weighed ${decimals(loser.strength, 2)} and ${how} ${history.describe(winner)}`;
    if (what === "blocked") return find("beaten", `${text}, which could not be interrupted`);
    const withMargin = what === "won" ? "" : ` and a margin of ${decimals(margin, 2)}`;
    return find("beaten", `${text}, at ${decimals(winner.strength, 2)}${withMargin}`);
  }

  /** @param {string} kind @param {(codelet: Thought) => boolean} matches */
  #latest(kind, matches = () => true) {
    return this.codelets.findLast((codelet) => codelet.kind === kind && matches(codelet));
  }

  /** @param {Thought} codelet that has not run */
  #fromUnrun({ kind, urgency, posted, evicted, evictedBy }) {
    const { history } = this;
    const name = `${kind} (urgency ${urgency})`;
    if (evicted !== undefined) {
      const by = evictedBy ? ` by ${evictedBy}` : "";
      return find(
        "evicted",
        `${name} was pushed off its full rack at ${history.timeOf(evicted)}${by}`,
      );
    }
    return find(
      "never_processed",
      `${name} has waited on its rack since ${history.timeOf(posted)}${this.#attention(posted, history.tick)}`,
    );
  }

  /**
   * Whether a codelet of that kind was pushed off the rack in those ticks, or is still on it.
   * @param {string} kind @param {number} from @param {number} to
   */
  #fromRack(kind, from, to) {
    let found = this.#latest(kind, ({ evicted = NaN }) => evicted >= from && evicted <= to);
    if (to === this.history.tick)
      found ??= this.#latest(kind, ({ ran, evicted }) => (ran ?? evicted) === undefined);
    return found && this.#fromUnrun(found);
  }

  /** Whether its follow-ups are held up short of any proposal. @param {Thought} scout */
  #fromFollowUps(scout) {
    const line = new Set([scout.serial]);
    for (const codelet of this.codelets.slice(this.codelets.indexOf(scout) + 1)) {
      const startsAChain = /^(weigh|build)_/.test(codelet.kind);
      if (!line.has(codelet.parent) || codelet.set !== this.motive.set || startsAChain) continue;
      if (codelet.ran === undefined) return this.#fromUnrun(codelet);
      line.add(codelet.serial);
    }
    return undefined;
  }

  /** What it thought about instead. @param {number} from @param {number} to */
  #attention(from, to) {
    if (!this.history.hasCodelets) return "";
    const sets = this.codelets
      .filter(({ ran = NaN }) => ran >= from && ran <= to)
      .map(({ set }) => set);
    const shares = [...new Set(sets)]
      .sort()
      .map((set) => `${sets.filter((other) => other === set).length} ${set}`);
    return shares.length === 0
      ? "; it ran no codelets meanwhile"
      : `; its codelets meanwhile: ${shares.join(", ")}`;
  }

  /** @param {string} condition */
  #holds(condition) {
    const fact = this.history.facts.get(condition);
    return fact ? fact.believedOf.size > 0 : this.history.holding.has(condition);
  }

  /** @param {string} condition */
  #hasUnnoticedNews(condition) {
    const fact = this.history.facts.get(condition);
    return fact && fact.perceived >= this.since && ["perceived", "missed"].includes(fact.last);
  }

  /** @param {Scout} scout @param {string} condition */
  #fromUnmet(scout, condition) {
    const { history } = this;
    const needs = `${scout.kind} needs "${condition}"`;
    const fact = history.facts.get(condition);
    if (!fact) {
      const since = this.#sinceText(history.recordedFrom);
      return history.scene.factNames.has(condition)
        ? find("never_perceived", `${needs}, which it has never seen, heard or concluded${since}`)
        : find("ruled_out", `${needs}, which is not active in its mind`);
    }
    const { last, lastTick, perceived } = fact;
    if (last === "forgotten")
      return find("forgotten", `${needs}, which it last believed at ${history.timeOf(lastTick)}`);
    const seen = `${needs}. That came at ${history.timeOf(perceived >= 0 ? perceived : lastTick)}, but`;
    // Once the percept has gone, what becomes of its codelet no longer matters.
    const until = last === "missed" ? lastTick - 1 : history.tick;
    const heldUp = this.#fromRack(`notice_${condition}`, perceived, until);
    if (heldUp) return find(heldUp.cause, `${seen} ${heldUp.text}`);
    if (last === "perceived") return find("never_processed", `${seen} is still unnoticed`);
    return find(
      "never_processed",
      `${seen} was gone by ${history.timeOf(lastTick)}, unnoticed${this.#attention(perceived, lastTick)}`,
    );
  }

  /** The condition that is furthest from being met. @param {Scout} scout */
  #blockerOf(scout) {
    const [unmet] = scout.when
      .filter((condition) => !this.#holds(condition))
      .map((condition) => this.#fromUnmet(scout, condition))
      .sort((a, b) => rank(a.cause) - rank(b.cause));
    const bar = scout.unless.find((condition) => this.#holds(condition));
    if (unmet || bar === undefined) return /** @type {Finding | undefined} */ (unmet);
    return find("ruled_out", `${scout.kind} does not run while "${bar}" holds`);
  }

  /** @param {Scout} scout @returns {Finding} */
  #fromScout(scout) {
    const { history } = this;
    const { kind } = scout;
    const run = this.#latest(kind, ({ ran, fizzled }) => ran !== undefined && !fizzled);
    const last = this.#latest(kind);
    const ranLately = (run?.ran ?? -Infinity) >= this.since;
    const blocker = this.#blockerOf(scout);
    if (blocker && !(ranLately && rank(blocker.cause) <= rank("ruled_out"))) {
      // A fact may have faded only after the scout that it prompted was lost.
      if (blocker.cause === "forgotten" && last?.evicted !== undefined)
        return this.#fromUnrun(last);
      const heldUp = this.#fromRack(kind, this.since, history.tick);
      return heldUp && rank(heldUp.cause) > rank(blocker.cause) ? heldUp : blocker;
    }
    const news = scout.when.find((condition) => !ranLately && this.#hasUnnoticedNews(condition));
    if (news !== undefined) return this.#fromUnmet(scout, news);
    if (!history.hasCodelets) {
      return find(
        "not_proposed",
        `the conditions of ${kind} hold, but it has proposed nothing lately; a trace of thoughts would say why`,
      );
    }
    // Its conditions hold, so whatever came of its last posting is the answer, however long ago.
    if (!last)
      return find(
        "not_proposed",
        `nothing has prompted ${kind}${this.#sinceText(history.codeletsFrom)}`,
      );
    if (last.ran === undefined && !ranLately) return this.#fromUnrun(last);
    if (run?.ran === undefined) {
      const when = history.timeOf(last.ran ?? last.posted);
      return find("not_proposed", `${kind} found its work stale at ${when}`);
    }
    return (
      this.#fromChain(run.ran) ??
      this.#fromFollowUps(run) ??
      find("not_proposed", `${kind} ran at ${history.timeOf(run.ran)} and saw no reason for it`)
    );
  }

  /** What has become of any proposal of it since then. @param {number} since */
  #fromChain(since) {
    const { history, motive } = this;
    return (
      this.#fromIntentions(since) ??
      this.#fromRack(`build_${motive.name}`, since, history.tick) ??
      this.#fromRack(`weigh_${motive.name}`, since, history.tick)
    );
  }
}

/**
 * For each motive that is called `wanted` or leads to that action; the one that got furthest first.
 * @param {History} history @param {string} wanted
 */
export function explainNot(history, wanted) {
  const codelets = [...history.codelets.values()].sort((a, b) => a.serial - b.serial);
  const names = [wanted, `${wanted}.hide`, `${wanted}.go`];
  return history.scene.motives
    .filter(({ name, action }) => action === wanted || names.includes(name))
    .map((motive) => ({ motive, ...new Inquiry(history, codelets, motive).answer() }))
    .sort((a, b) => rank(b.cause) - rank(a.cause));
}
