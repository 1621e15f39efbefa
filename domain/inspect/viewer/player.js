// What the reader is looking at: the moment, the agent and the decision.

import { isServed } from "viewer/chunks.js";
import { Mind } from "viewer/mind.js";
import { clamp, latest } from "viewer/series.js";

/** @import { Agent } from "viewer/agent.js" */
/** @import { Scene } from "viewer/scene.js" */

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16];
/** Live, it plays this far behind at most, so that it is smooth between arrivals. */
const LIVE_SLACK_SECONDS = 0.06;

export class Player {
  playing = isServed;
  /** Whether it keeps up with a running game. */
  isLive = isServed;
  speed = 1;
  /** @type {Agent | undefined} */
  agent;
  /** The selected agent's, once it is unpacked. @type {Mind | undefined} */
  mind;
  /** The id of the intention that is being explained. @type {number | undefined} */
  decision;
  /** The action or motive of which "why not" is asked. */
  question = "";
  /** The id of an agent to select once it is there. @type {string | undefined} */
  awaited;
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

  /** The moment shown, or the selected agent's last if it is out. */
  get mindTick() {
    const lastThere = (this.agent?.goneAt(this.tick) ?? Infinity) - 1;
    return clamp(this.tick, this.scene.firstTick, lastThere);
  }

  /** @param {number} seconds */
  advance(seconds) {
    const { lastTick, tickRate, agents } = this.scene;
    if (this.awaited !== undefined && agents.has(this.awaited)) this.selectById(this.awaited);
    if (!this.playing) return;
    this.time += seconds * (this.isLive ? 1 : this.speed) * tickRate;
    if (this.isLive)
      this.time = clamp(this.time, lastTick - LIVE_SLACK_SECONDS * tickRate, lastTick);
    else if (this.time >= lastTick && isServed && !this.scene.isOver) this.goToEnd();
    else if (this.time >= lastTick) this.step(0);
  }

  /** @param {number} tick */
  seek(tick) {
    if (this.isLive) this.isLive = this.playing = false;
    this.time = clamp(tick, this.scene.firstTick, this.scene.lastTick);
    this.revision++;
  }

  /** Of a running game, that is now. */
  goToEnd() {
    this.seek(Infinity);
    if (isServed) this.isLive = this.playing = true;
  }

  /** @param {number} ticks */
  step(ticks) {
    this.playing = false;
    this.seek(this.tick + ticks);
  }

  /** @param {number} direction */
  stepToMark(direction) {
    const marks = [...this.scene.events, ...this.scene.findings].sort((a, b) => a.tick - b.tick);
    const mark =
      direction > 0 ? marks.find(({ tick }) => tick > this.tick) : latest(marks, this.tick - 1);
    if (mark) this.step(mark.tick - this.tick);
  }

  togglePlay() {
    this.playing = !this.playing;
    const { lastTick, isOver } = this.scene;
    const startsOver = this.playing && this.time >= lastTick && (!isServed || isOver);
    this.seek(startsOver ? this.scene.firstTick : this.tick);
  }

  /** @param {number} speed one of SPEEDS; any other is ignored */
  setSpeed(speed) {
    if (SPEEDS.includes(speed)) this.speed = speed;
    this.revision++;
  }

  /** @param {number} steps */
  changeSpeed(steps) {
    this.setSpeed(SPEEDS[SPEEDS.indexOf(this.speed) + steps]);
  }

  /** The question stays, to be asked of the next. @param {Agent | undefined} agent */
  async select(agent) {
    this.awaited = undefined;
    if (agent === this.agent) return;
    this.agent = agent;
    this.mind = this.decision = undefined;
    this.revision++;
    if (!agent) return;
    const mind = new Mind(this.scene, agent);
    try {
      await mind.update();
    } finally {
      if (agent === this.agent) this.mind = mind;
      this.revision++;
    }
  }

  /** @param {string | undefined} id */
  selectById(id) {
    this.select(id === undefined ? undefined : this.scene.agents.get(id));
    if (!this.agent) this.awaited = id;
  }

  /** @param {number} direction */
  selectNext(direction) {
    const agents = [...this.scene.agents.values()];
    const from = this.agent ? agents.indexOf(this.agent) : direction > 0 ? -1 : 0;
    this.select(agents.at((from + direction) % agents.length));
  }

  /** @param {number | undefined} id */
  explain(id) {
    this.ask("");
    this.decision = id;
  }

  /** @param {string} question */
  ask(question) {
    this.question = question;
    this.decision = undefined;
    this.revision++;
  }

  /** Closes the answer, or else the mind. */
  close() {
    if (this.decision === undefined && this.question === "") this.select(undefined);
    else this.ask("");
  }
}
