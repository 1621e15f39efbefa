// What a trace says of one agent up to one tick. It follows domain/inspect/history.cpp, and
// tests/viewer/explanations.test.js holds the two to the same answers.

import { asLine, asList, asNumber, asSubject, asText, asWords } from "viewer/lines.js";
import { contestOf, optionOf } from "viewer/options.js";
import { entryOf, latest } from "viewer/series.js";
import { decimals } from "viewer/wording.js";

/** @import { Agent } from "viewer/agent.js" */
/** @import { Line } from "viewer/lines.js" */
/** @import { Contest, Option } from "viewer/options.js" */
/** @import { Scene } from "viewer/scene.js" */
/**
 * @typedef {object} Thought a codelet, and what became of it
 * @property {number} serial @property {string} kind @property {string} set
 * @property {number} urgency @property {number} parent @property {number} posted
 * @property {number} [ran] @property {number} [evicted] @property {string} [evictedBy]
 * @property {boolean} [fizzled]
 * @property {{what: string, fact: string, subject: string}} [result]
 * @property {string} [noticed] whom
 */
/** @typedef {{option: Option, began: number, ended?: number, outcome?: string}} Resolve */
/** @typedef {{believedOf: Set<string>, last: string, lastTick: number, perceived: number}} Fact */

/** @param {number} lastTick @returns {Fact} */
const unseenFact = (lastTick) => ({
  believedOf: new Set(),
  last: "noticed",
  lastTick,
  perceived: -1,
});

export class History {
  tick = -Infinity;
  /** @type {Map<number, Thought>} */
  codelets = new Map();
  /** @type {Contest[]} */
  contests = [];
  /** @type {Map<number, Resolve>} */
  intentions = new Map();
  /** @type {Map<string, Fact>} */
  facts = new Map();
  /** A fact, by its subject. @type {Map<string, string>} */
  firstNoticedAs = new Map();
  /** @type {Set<string>} */
  sets = new Set();
  /** @type {Set<string>} */
  holding = new Set();
  #linesTaken = 0;
  /** @type {Thought | undefined} */
  #justEvicted;

  /** @param {Scene} scene @param {Agent} agent @param {number} since the first tick of this mind */
  constructor(scene, agent, since) {
    this.scene = scene;
    this.agent = agent;
    this.since = since;
  }

  /**
   * Goes on from `earlier` where it can, so that play costs little.
   * @param {{scene: Scene, agent: Agent, lines: Line[]}} mind @param {number} tick @param {History} [earlier]
   */
  static at({ scene, agent, lines }, tick, earlier) {
    const since = agent.mindSince(tick);
    const goesOn = earlier?.agent === agent && earlier.since === since && earlier.tick <= tick;
    const history = goesOn ? earlier : new History(scene, agent, since);
    history.#advance(lines, tick);
    return history;
  }

  get recordedFrom() {
    return Math.max(this.since, this.agent.pose(0).tick);
  }

  get codeletsFrom() {
    return Math.max(this.recordedFrom, latest(this.agent.details, this.tick)?.tick ?? 0);
  }

  get hasCodelets() {
    return this.agent.detailAt(this.tick) === "thoughts";
  }

  /** @param {string} id */
  nameOf(id) {
    const name = this.scene.givenNames.get(id);
    return name ? `${name} (#${id})` : `#${id}`;
  }

  /** @param {number} tick */
  timeOf(tick) {
    return `tick ${tick} (${this.scene.secondsAt(tick)})`;
  }

  /** @param {Option} option */
  describe({ action, target, x, y, motive }) {
    const object = target ? this.nameOf(target) : `(${decimals(x, 1)}, ${decimals(y, 1)})`;
    return `${action} ${object} for ${motive}`;
  }

  /** @param {Line[]} lines @param {number} tick */
  #advance(lines, tick) {
    this.tick = tick;
    for (let line; (line = lines[this.#linesTaken]) && asNumber(line.tick) <= tick;) {
      this.#linesTaken++;
      for (const set of asWords(line.sets)) this.sets.add(set);
      if (asNumber(line.tick) >= this.since) this.#take(line, asNumber(line.tick));
    }
    // What becomes of those that wait is not known across a time without codelets.
    const from = latest(this.agent.details, tick)?.tick ?? -Infinity;
    for (const { serial, posted } of this.codelets.values()) {
      if (posted >= from) break;
      this.codelets.delete(serial);
    }
  }

  /** @param {Line} line @param {number} tick */
  #take(line, tick) {
    switch (line.event) {
      case "post":
      case "merge":
      case "codelet":
      case "evict":
        return this.#takeCodelet(line, tick);
      case "percept":
        return this.#takePercept(line, tick);
      case "contest":
        return void this.contests.push(contestOf(line));
      case "intention":
        return this.#takeIntention(optionOf(line), tick);
      case "mind":
        return this.#takeMind(line, tick);
    }
  }

  /** @param {Line} line @param {number} tick */
  #takeCodelet(line, tick) {
    const serial = asNumber(line.serial);
    const codelet = entryOf(this.codelets, serial, () => ({
      serial,
      kind: asText(line.kind),
      set: asText(line.concern),
      urgency: 0,
      parent: asNumber(line.parent),
      posted: tick,
    }));
    codelet.urgency = asNumber(line.urgency);
    codelet.fizzled = "fizzled" in line;
    if (line.event === "codelet") codelet.ran = tick;
    if (line.event === "evict") codelet.evicted = tick;
    if (line.event === "post" && this.#justEvicted) this.#justEvicted.evictedBy = codelet.kind;
    this.#justEvicted = line.event === "evict" ? codelet : undefined;
  }

  /** @param {Line} line @param {number} tick */
  #takePercept(line, tick) {
    const [name, what, subject] = [asText(line.fact), asText(line.what), asSubject(line.subject)];
    const fact = entryOf(this.facts, name, () => unseenFact(tick));
    Object.assign(fact, { last: what, lastTick: tick });
    if (what === "perceived") fact.perceived = tick;
    if (what === "forgotten") fact.believedOf.delete(subject);
    if (what !== "noticed" && what !== "concluded") return;
    fact.believedOf.add(subject);
    if (what === "noticed") entryOf(this.firstNoticedAs, subject, () => name);
    const cause = this.codelets.get(asNumber(line.serial));
    if (cause) cause.result = { what, fact: name, subject };
    if (cause && what === "noticed") cause.noticed = subject;
  }

  /** @param {Option} option @param {number} tick */
  #takeIntention(option, tick) {
    const known = this.intentions.get(option.id);
    if (option.action !== "none") this.intentions.set(option.id, { option, began: tick });
    else if (known) Object.assign(known, { ended: tick, outcome: option.motive });
  }

  /** @param {Line} line @param {number} tick */
  #takeMind(line, tick) {
    // It may have had these beliefs and intentions before the trace began.
    for (const { fact, subject } of "sets" in line ? asList(line.beliefs).map(asLine) : [])
      entryOf(this.facts, asText(fact), () => unseenFact(tick)).believedOf.add(asSubject(subject));
    this.holding = new Set(asWords(line.holding));
    for (const item of asList(line.intentions).map(asLine)) {
      const option = optionOf(item);
      if ("since" in item)
        entryOf(this.intentions, option.id, () => ({ option, began: asNumber(item.since) }));
      const known = this.intentions.get(option.id);
      if (known) known.option = option;
    }
  }
}
