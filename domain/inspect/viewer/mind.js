// One agent's mind through time, rebuilt from his lines.

import { readChunk } from "viewer/chunks.js";
import { asLine, asList, asNumber, asPoint, asSubject, asText } from "viewer/lines.js";
import { between, countUpTo, entryOf, latest } from "viewer/series.js";

/** @import { Line, Point } from "viewer/lines.js" */
/** @typedef {{tick: number, kind: string, set: string, urgency: number, serial: number, parent: number, fizzled: boolean}} Codelet */
/** @typedef {Point & {id: number, action: string, motive: string, strength: number, target: string}} Option */
/** @typedef {Option & {tick: number, channels: string[], end: number, outcome: string}} Intention */
/** @typedef {{tick: number, what: string, option: Option, incumbent: Option, margin: number}} Contest */
/** @typedef {Point & {fact: string, subject: string, value: number, confidence: number, age: number}} Belief */
/** @typedef {{tick: number, capacity: number, board: string, concepts: Map<string, number>, beliefs: Belief[], intentions: Option[]}} Snapshot */
/** @typedef {{tick: number, name: string, fields: Line}} DataChange */

/** @param {Line} line @returns {Codelet} */
const codeletOf = (line) => ({
  tick: asNumber(line.tick),
  kind: asText(line.kind),
  set: asText(line.concern),
  urgency: asNumber(line.urgency),
  serial: asNumber(line.serial),
  parent: asNumber(line.parent),
  fizzled: line.fizzled === true,
});

/** @param {Line} line @returns {Option} */
const optionOf = (line) => ({
  ...asPoint(line),
  id: asNumber(line.id),
  action: asText(line.action),
  motive: asText(line.reason),
  strength: asNumber(line.strength),
  target: asSubject(line.target),
});

/** @param {Line} line @returns {Belief} */
const beliefOf = (line) => ({
  ...asPoint(line),
  fact: asText(line.fact),
  subject: asSubject(line.subject),
  value: asNumber(line.value),
  confidence: asNumber(line.confidence),
  age: asNumber(line.age),
});

/** A fact that has no place is traced at the origin. @param {Belief} belief */
export const hasPlace = ({ x, y }) => x !== 0 || y !== 0;

/** @param {Line} line @returns {Snapshot} */
function snapshotOf(line) {
  // A concept that is held is active, even once its activation has faded.
  const concepts = new Map(asList(line.holding).map((name) => [asText(name), 0]));
  for (const [name, level] of Object.entries(asLine(line.concepts)))
    concepts.set(name, asNumber(level));
  return {
    tick: asNumber(line.tick),
    capacity: asNumber(line.capacity),
    board: asText(line.board),
    concepts,
    beliefs: asList(line.beliefs).map(asLine).map(beliefOf),
    intentions: asList(line.intentions).map(asLine).map(optionOf),
  };
}

/** @param {Line} line @returns {DataChange} */
const changeOf = (line) => ({
  tick: asNumber(line.tick),
  name: asText(line.name),
  fields: asLine(line.fields),
});

/** The fields of each state. @param {DataChange[]} changes @param {number} tick */
function statesAt(changes, tick) {
  /** @type {Map<string, Map<string, unknown>>} */
  const states = new Map();
  for (const { name, fields } of changes.slice(0, countUpTo(changes, tick))) {
    const state = entryOf(states, name, () => new Map());
    for (const [field, value] of Object.entries(fields)) state.set(field, value);
  }
  return states;
}

export class Mind {
  /** The codelets that were run. @type {Codelet[]} */
  runs = [];
  /** @type {Map<number, Codelet>} */
  runsBySerial = new Map();
  /** What each codelet noticed or concluded. @type {Map<number, {what: string, fact: string, subject: string}[]>} */
  findings = new Map();
  /** @type {Contest[]} */
  contests = [];
  /** By id, in the order in which they began. @type {Map<number, Intention>} */
  intentions = new Map();
  /** @type {Snapshot[]} */
  snapshots = [];
  /** Each codelet's time on the rack, with a version for each merge. @type {Map<number, {versions: Codelet[], end: number}>} */
  #stays = new Map();
  /** @type {DataChange[]} */
  #data = [];
  /** @type {Map<string, DataChange[]>} */
  #boards = new Map();
  /** What is added to serials, which start again when he comes back with a new mind. */
  #serialBase = 0;

  /** @param {string} id */
  static async load(id) {
    const mind = new Mind();
    await readChunk(`agent ${id}`, (line) => mind.#add(line));
    for (const board of new Set(mind.snapshots.map((snapshot) => snapshot.board))) {
      const changes = entryOf(mind.#boards, board, () => []);
      await readChunk(`board ${board}`, (line) => changes.push(changeOf(line)));
    }
    return mind;
  }

  /** What waits at the end of a tick. @param {number} tick */
  rackAt(tick) {
    const waiting = [];
    for (const { versions, end } of this.#stays.values()) {
      const codelet = tick < end && latest(versions, tick);
      if (codelet) waiting.push(codelet);
    }
    return waiting;
  }

  /** @param {number} tick */
  runsAt(tick) {
    return between(this.runs, tick - 1, tick);
  }

  /** Those that stand, with the latest strength and aim known. @param {number} tick @returns {Intention[]} */
  intentionsAt(tick) {
    const renewed = latest(this.snapshots, tick)?.intentions ?? [];
    return [...this.intentions.values()]
      .filter((intention) => intention.tick <= tick && tick < intention.end)
      .map((intention) => ({ ...intention, ...renewed.find(({ id }) => id === intention.id) }));
  }

  /** @param {number} tick */
  beliefsAt(tick) {
    return latest(this.snapshots, tick)?.beliefs ?? [];
  }

  /** @param {number} tick */
  dataAt(tick) {
    const board = this.#boards.get(latest(this.snapshots, tick)?.board ?? "") ?? [];
    return { own: statesAt(this.#data, tick), squad: statesAt(board, tick) };
  }

  /** Ends what his last mind left standing. @param {number} tick */
  #startAfresh(tick) {
    for (const open of [...this.#stays.values(), ...this.intentions.values()])
      open.end = Math.min(open.end, tick);
    this.#serialBase += 2 ** 32;
  }

  /** @param {Line} line @returns {Line} */
  #renumbered(line) {
    if (this.#serialBase === 0) return line;
    const copy = { ...line };
    for (const key of ["serial", "parent", "id"])
      if (asNumber(line[key]) !== 0) copy[key] = asNumber(line[key]) + this.#serialBase;
    if (line.incumbent) copy.incumbent = this.#renumbered(asLine(line.incumbent));
    copy.intentions = asList(line.intentions).map((item) => this.#renumbered(asLine(item)));
    return copy;
  }

  /** @param {Line} traced */
  #add(traced) {
    if (traced.event === "post") {
      const tick = asNumber(traced.tick);
      const earlier = this.#stays.get(asNumber(traced.serial) + this.#serialBase)?.versions[0];
      if (earlier && earlier.serial !== 0 && earlier.tick < tick) this.#startAfresh(tick - 1);
    }
    const line = this.#renumbered(traced);
    switch (line.event) {
      case "post":
      case "merge":
      case "evict":
      case "codelet":
        this.#addCodelet(line.event, codeletOf(line));
        break;
      case "percept":
        if (line.what !== "noticed" && line.what !== "concluded") break;
        entryOf(this.findings, asNumber(line.serial), () => []).push({
          what: line.what,
          fact: asText(line.fact),
          subject: asSubject(line.subject),
        });
        break;
      case "contest":
        this.contests.push({
          tick: asNumber(line.tick),
          what: asText(line.what),
          option: optionOf(line),
          incumbent: optionOf(asLine(line.incumbent)),
          margin: asNumber(line.margin),
        });
        break;
      case "intention":
        this.#addIntention(asNumber(line.tick), asText(line.channel), optionOf(line));
        break;
      case "mind":
        this.snapshots.push(snapshotOf(line));
        break;
      case "data":
        this.#data.push(changeOf(line));
        break;
    }
  }

  /** @param {string} event @param {Codelet} codelet */
  #addCodelet(event, codelet) {
    const stay = entryOf(this.#stays, codelet.serial, () => ({ versions: [], end: Infinity }));
    if (event === "post" || event === "merge") stay.versions.push(codelet);
    else stay.end = codelet.tick;
    if (event !== "codelet") return;
    this.runs.push(codelet);
    this.runsBySerial.set(codelet.serial, codelet);
  }

  /** @param {number} tick @param {string} channel @param {Option} option */
  #addIntention(tick, channel, option) {
    if (option.action === "none") {
      const ended = this.intentions.get(option.id);
      if (ended) Object.assign(ended, { end: tick, outcome: option.motive });
      return;
    }
    const begin = () => ({ ...option, tick, channels: [], end: Infinity, outcome: "" });
    entryOf(this.intentions, option.id, begin).channels.push(channel);
  }
}
