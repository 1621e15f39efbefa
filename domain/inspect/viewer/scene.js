// What can be seen from outside: the map, bodies, shapes, speech and marks.

import { Agent } from "viewer/agent.js";
import { BodyReader } from "viewer/bodies.js";
import { Chunk } from "viewer/chunks.js";
import { asLine, asList, asNumber, asPoint, asSubject, asText, asWords } from "viewer/lines.js";
import { motiveOf } from "viewer/options.js";
import { entryOf } from "viewer/series.js";
import { decimals } from "viewer/wording.js";

/** @import { Motive } from "viewer/options.js" */
/** @import { Line } from "viewer/lines.js" */
/** @typedef {{layer: string, type: string, points: number[], radius: number, text: string}} Shape */
/** @typedef {{agent: string, frames: {tick: number, shapes: Shape[]}[]}} Drawing */
/** @typedef {{tick: number, agent: string, text: string, not?: string}} Remark */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {Box & {cell: number, columns: number, rows: string[], legend: Map<string, {name: string, colour: string}>}} Ground */

/** @param {Line} line @returns {Ground | undefined} */
function groundOf(line) {
  const rows = asWords(line.rows);
  const columns = rows.reduce((most, row) => Math.max(most, [...row].length), 0);
  const cell = asNumber(line.cell, 1);
  if (columns === 0 || cell <= 0) return undefined;
  const legend = new Map();
  for (const [symbol, look] of Object.entries(asLine(line.legend))) {
    legend.set(symbol, { name: asText(asLine(look).name), colour: asText(asLine(look).colour) });
  }
  return {
    ...asPoint(line),
    width: columns * cell,
    height: rows.length * cell,
    cell,
    columns,
    rows,
    legend,
  };
}

/** @param {Line} line @returns {Shape} */
const shapeOf = (line) => ({
  layer: asText(line.layer),
  type: asText(line.type),
  // A canvas skips a point that is NaN.
  points: asList(line.points).map((value) => asNumber(value, NaN)),
  radius: Math.max(0, asNumber(line.radius)),
  text: asText(line.text),
});

/** All that was walked on, with a margin. @param {Agent[]} agents @returns {Box} */
function boxAround(agents) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const agent of agents) {
    for (let index = 0; index < agent.poseCount; index++) {
      const { x, y } = agent.pose(index);
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
    }
  }
  const widestBody = agents.reduce((most, { radius }) => Math.max(most, radius), 0);
  const margin = Math.max(right - left, bottom - top, 100 * widestBody) / 10 || 10;
  return {
    x: left - margin,
    y: top - margin,
    width: right - left + 2 * margin,
    height: bottom - top + 2 * margin,
  };
}

/** @param {Box} box @param {Agent} agent */
function isInside({ x, y, width, height }, agent) {
  const pose = agent.pose(agent.poseCount - 1);
  return pose.x >= x && pose.x <= x + width && pose.y >= y && pose.y <= y + height;
}

export class Scene {
  title = "Replay";
  tickRate = 20;
  firstTick = Infinity;
  lastTick = -Infinity;
  isOver = false;
  /** What is wrong with a trace that is being followed. */
  fault = "";
  /** @type {Box} */
  bounds = { x: NaN, y: NaN, width: 1, height: 1 };
  /** @type {Ground | undefined} */
  ground;
  /** @type {{tick: number, column: number, row: number, symbol: string}[]} */
  cellChanges = [];
  /** @type {{tick: number, rain: boolean, wind: boolean, dark: boolean}[]} */
  weather = [];
  /** Those that have had a body. @type {Map<string, Agent>} */
  agents = new Map();
  /** @type {Map<string, Agent[]>} */
  teams = new Map();
  /** @type {Map<string, string>} */
  givenNames = new Map();
  /** One for each agent and source. @type {Map<string, Drawing>} */
  drawings = new Map();
  /** @type {Set<string>} */
  layers = new Set();
  /** @type {Motive[]} */
  motives = [];
  /** The conditions of scouts that are facts. @type {Set<string>} */
  factNames = new Set();
  /** @type {Remark[]} */
  speech = [];
  /** @type {Remark[]} */
  marks = [];
  /** @type {Remark[]} */
  deaths = [];
  /** The marks, and the deaths that no mark tells of. @type {Remark[]} */
  events = [];
  /** What `audit` finds. @type {Remark[]} */
  findings = [];
  /** @type {Remark[]} */
  outcomes = [];
  /** @type {Map<string, string>} */
  settings = new Map();
  /** By side. @type {Map<string, {tick: number, score: number}[]>} */
  scores = new Map();
  /** All that the trace has named. @type {Map<string, Agent>} */
  #cast = new Map();
  #chunks = { bodies: new Chunk("bodies"), scene: new Chunk("scene"), shapes: new Chunk("shapes") };
  #bodies = new BodyReader();
  /** Of bodies, that wait for the lines of their ticks. @type {Uint8Array[]} */
  #records = [];
  #remarksListed = 0;

  /** Takes in what is new. */
  async update() {
    const { bodies, scene, shapes } = this.#chunks;
    // Bodies first, so that the rest is known up to their last tick.
    await bodies.read((bytes) => this.#records.push(bytes));
    await Promise.all([scene, shapes].map((chunk) => chunk.readLines((line) => this.#add(line))));
    for (const bytes of this.#records.splice(0)) this.#addBodies(bytes);
    this.#arrange();
  }

  /** @param {string} id */
  nameOf(id) {
    return this.#cast.get(id)?.name ?? `#${id}`;
  }

  /** @param {number} tick */
  secondsAt(tick) {
    return `${decimals(tick / this.tickRate, 2)} s`;
  }

  /** How far through the replay a tick is, from 0 to 1. @param {number} tick */
  shareAt(tick) {
    return (tick - this.firstTick) / (this.lastTick - this.firstTick || 1);
  }

  /** @param {unknown} id */
  #member(id) {
    return entryOf(this.#cast, asText(id), () => new Agent(asText(id)));
  }

  /** @param {Uint8Array} bytes */
  #addBodies(bytes) {
    this.#bodies.take(bytes, {
      enlist: (id, team) => {
        const agent = this.#member(id);
        agent.team ||= team;
        return agent;
      },
      dismiss: (agent, tick) =>
        agent.absences.push({ ...agent.pose(agent.poseCount - 1), tick, end: Infinity }),
      reach: (tick) => {
        this.firstTick = Math.min(this.firstTick, tick);
        this.lastTick = Math.max(this.lastTick, tick);
      },
    });
  }

  /** @param {Line} line */
  #add(line) {
    const tick = asNumber(line.tick);
    const remark = { tick, agent: asSubject(line.agent), text: asText(line.text) };
    switch (line.event) {
      case "agent":
        this.givenNames.set(asText(line.agent), asText(line.name));
        return this.#member(line.agent).describe(line);
      case "presence":
        if (line.what === "fell")
          this.deaths.push({ ...remark, text: `${this.#member(line.agent).name} falls` });
        return this.#member(line.agent).comings.push({ tick, what: asText(line.what) });
      case "detail":
        return this.#member(line.agent).details.push({ tick, detail: asText(line.detail) });
      case "shapes":
        return this.#addShapes(tick, line);
      case "say":
        return this.speech.push({ ...remark, agent: asText(line.agent) });
      case "mark":
        return this.marks.push(remark);
      case "outcome":
        return this.outcomes.push(remark);
      case "finding":
        remark.text = `${this.#member(line.agent).name}: ${asText(line.kind).replaceAll("_", " ")}`;
        return this.findings.push({ ...remark, not: asText(line.not) });
      case "score":
        return entryOf(this.scores, asText(line.side), () => []).push({
          tick,
          score: asNumber(line.score),
        });
      case "cell":
        return this.cellChanges.push({
          tick,
          column: asNumber(line.column),
          row: asNumber(line.row),
          symbol: asText(line.symbol),
        });
      case "weather":
        return this.weather.push({
          tick,
          rain: line.rain === true,
          wind: line.wind === true,
          dark: line.dark === true,
        });
      case "motive":
        for (const fact of asWords(line.facts)) this.factNames.add(fact);
        return this.motives.push(motiveOf(line));
      case "setting":
        return this.settings.set(asText(line.key), asText(line.value));
      default:
        return this.#addAboutWhole(line);
    }
  }

  /** @param {Line} line */
  #addAboutWhole(line) {
    if (line.event === "map") this.ground = groundOf(line);
    if (line.event === "end") this.isOver = true;
    if (line.event === "fault") this.fault = asText(line.text);
    if (line.event !== "trace") return;
    this.title = asText(line.title) || this.title;
    this.tickRate = asNumber(line.tick_rate, this.tickRate);
  }

  /** @param {number} tick @param {Line} line */
  #addShapes(tick, line) {
    const agent = asSubject(line.agent);
    const shapes = asList(line.shapes).map(asLine).map(shapeOf);
    for (const shape of shapes) this.layers.add(shape.layer);
    const key = JSON.stringify([agent, line.source]);
    entryOf(this.drawings, key, () => ({ agent, frames: [] })).frames.push({ tick, shapes });
  }

  #arrange() {
    const agents = [...this.#cast.values()].filter((agent) => agent.poseCount > 0);
    if (agents.length === 0) return;
    this.agents = new Map(agents.map((agent) => [agent.id, agent]));
    this.teams = new Map();
    for (const agent of agents) entryOf(this.teams, agent.team, () => []).push(agent);
    if (this.ground) this.bounds = this.ground;
    else if (!agents.every((agent) => isInside(this.bounds, agent)))
      this.bounds = boxAround(agents);
    const usualRadius = Math.max(this.bounds.width, this.bounds.height) / 140;
    for (const agent of agents) agent.radius ||= usualRadius;

    if (this.#remarksListed === this.marks.length + this.deaths.length) return;
    this.#remarksListed = this.marks.length + this.deaths.length;
    const told = new Set(this.marks.map(({ tick, agent }) => `${tick} ${agent}`));
    const untold = this.deaths.filter(({ tick, agent }) => !told.has(`${tick} ${agent}`));
    this.events = [...untold, ...this.marks].sort((a, b) => a.tick - b.tick);
  }
}
