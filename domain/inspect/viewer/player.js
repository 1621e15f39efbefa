// What the reader is looking at: the moment, the agent and the decision.

import { Mind } from "viewer/mind.js";
import { clamp, latest } from "viewer/series.js";

/** @import { Agent } from "viewer/agent.js" */
/** @import { Scene } from "viewer/scene.js" */

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16];

export class Player {
  playing = false;
  speed = 1;
  /** @type {Agent | undefined} */
  agent;
  /** The selected agent's, once it is unpacked. @type {Mind | undefined} */
  mind;
  /** The id of the intention that is being explained. @type {number | undefined} */
  decision;
  /** Counts changes other than the passing of time, so that views know when to redraw. */
  revision = 0;

  /** @param {Scene} scene */
  constructor(scene) {
    this.scene = scene;
    /** In ticks, with a fraction during play. */
    this.time = scene.firstTick;
  }

  get tick() {
    return Math.floor(this.time);
  }

  /** @param {number} seconds */
  advance(seconds) {
    if (!this.playing) return;
    this.time += seconds * this.speed * this.scene.tickRate;
    if (this.time >= this.scene.lastTick) this.step(0);
  }

  /** @param {number} tick */
  seek(tick) {
    this.time = clamp(tick, this.scene.firstTick, this.scene.lastTick);
    this.revision++;
  }

  /** @param {number} ticks */
  step(ticks) {
    this.playing = false;
    this.seek(this.tick + ticks);
  }

  /** @param {number} direction */
  stepToMark(direction) {
    const { marks } = this.scene;
    const mark =
      direction > 0 ? marks.find(({ tick }) => tick > this.tick) : latest(marks, this.tick - 1);
    if (mark) this.step(mark.tick - this.tick);
  }

  togglePlay() {
    this.playing = !this.playing;
    const startsOver = this.playing && this.time >= this.scene.lastTick;
    this.seek(startsOver ? this.scene.firstTick : this.tick);
  }

  /** @param {number} steps */
  changeSpeed(steps) {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + steps] ?? this.speed;
    this.revision++;
  }

  /** @param {Agent | undefined} agent */
  async select(agent) {
    if (agent === this.agent) return;
    this.agent = agent;
    this.mind = undefined;
    this.explain(undefined);
    const mind = agent && (await Mind.load(agent.id));
    if (agent !== this.agent) return;
    this.mind = mind;
    this.revision++;
  }

  /** @param {number} direction */
  selectNext(direction) {
    const agents = [...this.scene.agents.values()];
    const from = this.agent ? agents.indexOf(this.agent) : direction > 0 ? -1 : 0;
    this.select(agents.at((from + direction) % agents.length));
  }

  /** @param {number | undefined} id */
  explain(id) {
    this.decision = id;
    this.revision++;
  }

  /** Closes the decision, or else the mind. */
  close() {
    if (this.decision === undefined) this.select(undefined);
    else this.explain(undefined);
  }
}
