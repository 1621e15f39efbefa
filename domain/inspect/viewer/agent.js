// An agent's body through time.

import { asNumber, asText } from "viewer/lines.js";
import { teamColour } from "viewer/palette.js";
import { latest } from "viewer/series.js";

/** @import { Line } from "viewer/lines.js" */
/** @typedef {{tick: number, x: number, y: number, fx: number, fy: number, health: number, temperature: number}} Pose */

const POSE_SIZE = 7;
const FATES = new Map([
  ["fell", "dead"],
  ["fled", "fled"],
  ["left", "left"],
]);

export class Agent {
  team = "";
  kind = "";
  radius = 0;
  sight = 0;
  cone = -1;
  /** From the first tick without it to the one in which it is back, and where it last was. @type {{tick: number, end: number, x: number, y: number}[]} */
  absences = [];
  /** Its `presence` lines. @type {{tick: number, what: string}[]} */
  comings = [];
  /** How much of its mind was recorded. @type {{tick: number, detail: string}[]} */
  details = [];
  poseCount = 0;
  /** Not objects, as a large fight has millions. */
  #poses = new Float64Array(16 * POSE_SIZE);
  #colour = "";

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.name = `agent ${id}`;
  }

  get colour() {
    return this.#colour || teamColour(this.team);
  }

  /** @param {Line} line */
  describe(line) {
    this.name = asText(line.name) || this.name;
    this.team = asText(line.team) || this.team;
    this.kind = asText(line.kind);
    this.radius = Math.max(0, asNumber(line.radius)) || this.radius;
    this.sight = Math.max(0, asNumber(line.sight));
    this.cone = asNumber(line.cone, -1);
    this.#colour = /^#[\da-f]{6}$/i.test(asText(line.colour)) ? asText(line.colour) : "";
    teamColour(this.team, this.#colour);
  }

  /** @param {Float64Array} values tick, x, y, health, facing and temperature */
  addPose(values) {
    if (this.#poses.length === this.poseCount * POSE_SIZE) {
      const full = this.#poses;
      this.#poses = new Float64Array(2 * full.length);
      this.#poses.set(full);
    }
    this.#poses.set(values, this.poseCount++ * POSE_SIZE);
    const absence = this.absences[this.absences.length - 1];
    if (absence?.end === Infinity) absence.end = values[0];
  }

  /** @param {number} index @returns {Pose} */
  pose(index) {
    const [all, at] = [this.#poses, index * POSE_SIZE];
    return {
      tick: all[at],
      x: all[at + 1],
      y: all[at + 2],
      health: all[at + 3],
      fx: all[at + 4],
      fy: all[at + 5],
      temperature: all[at + 6],
    };
  }

  /** The tick since which it is out, or Infinity if it is not. @param {number} time */
  goneAt(time) {
    const absence = latest(this.absences, time);
    return absence && time < absence.end ? absence.tick : Infinity;
  }

  /** "dead", "fled", "left", or "out" if the trace does not say. @param {number} goneAt */
  fateAt(goneAt) {
    return FATES.get(latest(this.comings, goneAt)?.what ?? "") ?? "out";
  }

  /** @param {number} time */
  isPresent(time) {
    return time >= this.#poses[0] && time < this.goneAt(time);
  }

  /** @param {number} time */
  detailAt(time) {
    return latest(this.details, time)?.detail ?? "thoughts";
  }

  /** The tick at which the mind that it then has came, or came to be recorded. @param {number} tick */
  mindSince(tick) {
    const back = this.absences.findLast(({ end }) => end <= tick)?.end ?? -Infinity;
    const recorded = this.details.findLast(
      (change, index) => change.tick <= tick && this.details[index - 1]?.detail === "bodies",
    );
    return Math.max(back, recorded?.tick ?? -Infinity);
  }

  /** Between two poses it glides; outside them it is at the nearest. @param {number} time */
  poseAt(time) {
    let [low, high] = [0, this.poseCount - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.#poses[middle * POSE_SIZE] <= time) low = middle;
      else high = middle - 1;
    }
    const pose = this.pose(low);
    if (low + 1 === this.poseCount || time <= pose.tick) return pose;
    const next = this.pose(low + 1);
    if ((latest(this.absences, next.tick)?.tick ?? -Infinity) > pose.tick) return pose;
    const share = (time - pose.tick) / (next.tick - pose.tick);
    pose.x += (next.x - pose.x) * share;
    pose.y += (next.y - pose.y) * share;
    return pose;
  }
}
