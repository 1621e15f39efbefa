// One agent's mind through time, rebuilt from its lines.

import { Chunk } from "viewer/chunks.js";
import { asLine, asList, asNumber, asPoint, asSubject, asText, asWords } from "viewer/lines.js";
import { contestOf, optionOf } from "viewer/options.js";
import { between, countUpTo, entryOf, latest } from "viewer/series.js";

/** @import { Agent } from "viewer/agent.js" */
/** @import { Line, Point } from "viewer/lines.js" */
/** @import { Contest, Option } from "viewer/options.js" */
/** @import { Scene } from "viewer/scene.js" */
/** @typedef {{tick: number, kind: string, set: string, urgency: number, serial: number, fizzled: boolean}} Codelet */
/** @typedef {Option & {tick: number, channels: string[], end: number, outcome: string}} Intention */
/** @typedef {Point & {fact: string, subject: string, value: number, confidence: number, age: number}} Belief */
/** @typedef {{tick: number, capacity: number, board: string, concepts: Map<string, number>, beliefs: Belief[], intentions: Option[]}} Snapshot */
/** @typedef {{tick: number, name: string, fields: Line}} DataChange */
/** @typedef {{topic: string, name: string, value: number | boolean}} Readout */

/** Serials start again with each new mind of an agent, so this much is added to them. */
export const SERIALS_IN_A_MIND = 2 ** 32;

/** @param {Line} line @returns {Codelet} */
const codeletOf = (line) => ({
  tick: asNumber(line.tick),
  kind: asText(line.kind),
  set: asText(line.concern),
  urgency: asNumber(line.urgency),
  serial: asNumber(line.serial),
  fizzled: line.fizzled === true,
});

/** @param {Line} line @returns {Readout} */
const readoutOf = ({ topic, name, value }) => ({
  topic: asText(topic),
  name: asText(name),
  value: typeof value === "boolean" ? value : asNumber(value),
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
  const concepts = new Map(asWords(line.holding).map((name) => [name, 0]));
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
  /** As they were traced. @type {Line[]} */
  lines = [];
  /** The codelets that were run. @type {Codelet[]} */
  runs = [];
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
  /** @type {Map<string, {chunk: Chunk, changes: DataChange[]}>} */
  #boards = new Map();
  /** By source. @type {Map<string, {tick: number, readouts: Readout[]}[]>} */
  #readouts = new Map();
  #chunk;
  #linesTaken = 0;
  #since = -Infinity;
  #serialBase = 0;

  /** @param {Scene} scene @param {Agent} agent */
  constructor(scene, agent) {
    this.scene = scene;
    this.agent = agent;
    this.#chunk = new Chunk(`agent ${agent.id}`);
  }

  /** Takes in what is new. */
  async update() {
    await this.#chunk.readLines((line) => this.lines.push(line));
    // Beyond the bodies' last tick, it is not yet known who has come back with a new mind.
    for (let line; (line = this.lines[this.#linesTaken]); this.#linesTaken++) {
      if (asNumber(line.tick) > this.scene.lastTick) break;
      this.#add(line);
    }
    for (const { chunk, changes } of this.#boards.values())
      await chunk.readLines((line) => changes.push(changeOf(line)));
  }

  /** @param {number} tick */
  isRecordedAt(tick) {
    return this.lines.length > 0 && this.agent.detailAt(tick) !== "bodies";
  }

  /** @param {number} tick */
  readoutsAt(tick) {
    return [...this.#readouts.values()].flatMap((all) => latest(all, tick)?.readouts ?? []);
  }

  /** What waits at the end of a tick. @param {number} tick */
  rackAt(tick) {
    // What became of those from before a change of detail is not known.
    const from = latest(this.agent.details, tick)?.tick ?? -Infinity;
    const waiting = [];
    for (const { versions, end } of this.#stays.values()) {
      const codelet = tick < end && latest(versions, tick);
      if (codelet && codelet.tick >= from) waiting.push(codelet);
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
    const board = this.#boards.get(latest(this.snapshots, tick)?.board ?? "")?.changes ?? [];
    return { own: statesAt(this.#data, tick), squad: statesAt(board, tick) };
  }

  /** Ends what its last mind left standing. @param {number} since */
  #startAfresh(since) {
    for (const open of [...this.#stays.values(), ...this.intentions.values()])
      open.end = Math.min(open.end, since - 1);
    this.#since = since;
    this.#serialBase += SERIALS_IN_A_MIND;
  }

  /** @param {Line} line @returns {Line} */
  #renumbered(line) {
    if (this.#serialBase === 0) return line;
    const copy = { ...line };
    for (const key of ["serial", "id"])
      if (asNumber(line[key]) !== 0) copy[key] = asNumber(line[key]) + this.#serialBase;
    if (line.incumbent) copy.incumbent = this.#renumbered(asLine(line.incumbent));
    copy.intentions = asList(line.intentions).map((item) => this.#renumbered(asLine(item)));
    return copy;
  }

  /** @param {Line} traced */
  #add(traced) {
    const tick = asNumber(traced.tick);
    const since = this.agent.mindSince(tick);
    if (since > this.#since) this.#startAfresh(since);
    const line = this.#renumbered(traced);
    switch (line.event) {
      case "post":
      case "merge":
      case "evict":
      case "codelet":
        this.#addCodelet(line.event, codeletOf(line));
        break;
      case "contest":
        this.contests.push(contestOf(line));
        break;
      case "intention":
        this.#addIntention(tick, asText(line.channel), optionOf(line));
        break;
      case "mind":
        this.#addSample(line);
        break;
      case "readouts":
        entryOf(this.#readouts, asText(line.source), () => []).push({
          tick,
          readouts: asList(line.readouts).map(asLine).map(readoutOf),
        });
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
    if (event === "codelet") this.runs.push(codelet);
  }

  /** @param {Line} line */
  #addSample(line) {
    const snapshot = snapshotOf(line);
    this.snapshots.push(snapshot);
    entryOf(this.#boards, snapshot.board, () => ({
      chunk: new Chunk(`board ${snapshot.board}`),
      changes: [],
    }));
    // Some began before the trace did.
    for (const item of asList(line.intentions).map(asLine)) {
      if (this.intentions.has(asNumber(item.id))) continue;
      for (const channel of asWords(item.channels))
        this.#addIntention(asNumber(item.since), channel, optionOf(item));
    }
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
