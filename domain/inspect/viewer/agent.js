// An agent's body through time.

import { asNumber, asText } from "viewer/lines.js";
import { countUpTo, latest } from "viewer/series.js";

/** @import { Line } from "viewer/lines.js" */
/** @typedef {{tick: number, x: number, y: number, fx: number, fy: number, health: number, temperature: number}} Pose */

export class Agent {
  team = "";
  kind = "";
  radius = 0;
  sight = 0;
  cone = -1;
  /** From the first tick without him to the one in which he is back. @type {{tick: number, end: number}[]} */
  absences = [];
  /** @type {Pose[]} */
  poses = [];

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.name = `agent ${id}`;
  }

  /** @param {Line} line */
  describe(line) {
    this.name = asText(line.name) || this.name;
    this.team = asText(line.team);
    this.kind = asText(line.kind);
    this.radius = Math.max(0, asNumber(line.radius));
    this.sight = Math.max(0, asNumber(line.sight));
    this.cone = asNumber(line.cone, -1);
  }

  /** @param {number} tick @param {Line} line */
  addState(tick, line) {
    const before = this.poses.at(-1);
    this.team ||= asText(line.team);
    this.poses.push({
      tick,
      x: asNumber(line.x, before?.x),
      y: asNumber(line.y, before?.y),
      fx: asNumber(line.fx),
      fy: asNumber(line.fy),
      health: asNumber(line.health, 1),
      temperature: asNumber(line.temperature),
    });
  }

  /** The tick since which he is out, or Infinity if he is not. @param {number} time */
  goneAt(time) {
    const absence = latest(this.absences, time);
    return absence && time < absence.end ? absence.tick : Infinity;
  }

  /** @param {number} time */
  isPresent(time) {
    return time >= this.poses[0].tick && time < this.goneAt(time);
  }

  /** Between two states he glides; outside them he is at the nearest. @param {number} time @returns {Pose} */
  poseAt(time) {
    const count = countUpTo(this.poses, time);
    const from = this.poses[count - 1];
    const to = this.poses[count];
    if (!from || !to) return from ?? to;
    if (time >= this.goneAt(time)) return from;
    const share = (time - from.tick) / (to.tick - from.tick);
    return { ...from, x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  }
}
