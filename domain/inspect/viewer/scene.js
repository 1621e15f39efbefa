// What can be seen from outside: the map, bodies, shapes, speech and marks.

import { Agent } from "viewer/agent.js";
import { isCutShort, readChunk } from "viewer/chunks.js";
import { asLine, asList, asNumber, asPoint, asSubject, asText } from "viewer/lines.js";
import { countUpTo, entryOf } from "viewer/series.js";

/** @import { Line } from "viewer/lines.js" */
/** @typedef {{layer: string, type: string, points: number[], radius: number}} Shape */
/** @typedef {{agent: string, frames: {tick: number, shapes: Shape[]}[]}} Drawing */
/** @typedef {{tick: number, agent: string, text: string}} Remark */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {Box & {cell: number, columns: number, rows: string[], legend: Map<string, {name: string, colour: string}>}} Ground */

/** @param {Line} line @returns {Ground | undefined} */
function groundOf(line) {
  const rows = asList(line.rows).map(asText);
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
});

/** All that was walked on, with a margin. @param {Iterable<Agent>} agents @returns {Box} */
function boxAround(agents) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const agent of agents) {
    for (const { x, y } of agent.poses) {
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
    }
  }
  const margin = Math.max(right - left, bottom - top) / 10 || 10;
  return {
    x: left - margin,
    y: top - margin,
    width: right - left + 2 * margin,
    height: bottom - top + 2 * margin,
  };
}

export class Scene {
  title = "Replay";
  tickRate = 20;
  firstTick = Infinity;
  lastTick = -Infinity;
  /** @type {Box} */
  bounds = { x: 0, y: 0, width: 1, height: 1 };
  /** @type {Ground | undefined} */
  ground;
  /** @type {{tick: number, column: number, row: number, symbol: string}[]} */
  cellChanges = [];
  /** @type {Map<string, Agent>} */
  agents = new Map();
  /** One for each agent and source. @type {Map<string, Drawing>} */
  drawings = new Map();
  /** @type {Set<string>} */
  layers = new Set();
  /** @type {Remark[]} */
  speech = [];
  /** @type {Remark[]} */
  marks = [];
  /** By side. @type {Map<string, {tick: number, score: number}[]>} */
  scores = new Map();
  /** The ticks that have states, which need not be all. @type {{tick: number}[]} */
  #samples = [];

  static async load() {
    const scene = new Scene();
    await readChunk("scene", (line) => scene.#add(line));
    scene.#finish();
    return scene;
  }

  /** @param {string} id */
  nameOf(id) {
    return this.agents.get(id)?.name ?? `#${id}`;
  }

  /** @param {number} tick */
  secondsAt(tick) {
    return `${(tick / this.tickRate).toFixed(2)} s`;
  }

  /** How far through the replay a tick is, from 0 to 1. @param {number} tick */
  shareAt(tick) {
    return (tick - this.firstTick) / (this.lastTick - this.firstTick || 1);
  }

  /** @param {Line} line */
  #add(line) {
    const tick = asNumber(line.tick);
    const id = asText(line.agent);
    switch (line.event) {
      case "state":
        entryOf(this.agents, id, () => new Agent(id)).addState(tick, line);
        if (this.#samples.at(-1)?.tick !== tick) this.#samples.push({ tick });
        break;
      case "agent":
        entryOf(this.agents, id, () => new Agent(id)).describe(line);
        break;
      case "shapes":
        this.#addShapes(tick, line);
        break;
      case "say":
        this.speech.push({ tick, agent: id, text: asText(line.text) });
        break;
      case "mark":
        this.marks.push({ tick, agent: asSubject(line.agent), text: asText(line.text) });
        break;
      case "score":
        entryOf(this.scores, asText(line.side), () => []).push({
          tick,
          score: asNumber(line.score),
        });
        break;
      case "cell":
        this.cellChanges.push({
          tick,
          column: asNumber(line.column),
          row: asNumber(line.row),
          symbol: asText(line.symbol),
        });
        break;
      case "map":
        this.ground = groundOf(line);
        break;
      case "trace":
        this.title = asText(line.title) || this.title;
        this.tickRate = asNumber(line.tick_rate, this.tickRate);
        break;
    }
  }

  /** @param {number} tick @param {Line} line */
  #addShapes(tick, line) {
    const agent = asSubject(line.agent);
    const shapes = asList(line.shapes).map(asLine).map(shapeOf);
    for (const shape of shapes) this.layers.add(shape.layer);
    const key = JSON.stringify([agent, line.source]);
    entryOf(this.drawings, key, () => ({ agent, frames: [] })).frames.push({ tick, shapes });
  }

  #finish() {
    for (const { tick } of this.#samples) {
      this.firstTick = Math.min(this.firstTick, tick);
      this.lastTick = Math.max(this.lastTick, tick);
    }
    if (this.#samples.length === 0) throw new Error("nobody is in it");
    // Those whom the cut kept out of the last tick have not gone.
    if (isCutShort) this.#samples.pop();
    for (const agent of this.agents.values()) {
      if (agent.poses.length === 0) this.agents.delete(agent.id);
      agent.poses.forEach((pose, index) => {
        const tick = this.#samples[countUpTo(this.#samples, pose.tick)]?.tick ?? Infinity;
        const end = agent.poses[index + 1]?.tick ?? Infinity;
        if (tick < end) agent.absences.push({ tick, end });
      });
    }
    this.bounds = this.ground ?? boxAround(this.agents.values());
    const usualRadius = Math.max(this.bounds.width, this.bounds.height) / 140;
    for (const agent of this.agents.values()) agent.radius ||= usualRadius;
  }
}
