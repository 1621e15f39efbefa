// Charts of a mind over the whole replay.

import { freshPen } from "viewer/dom.js";
import { ACCENT, setColour } from "viewer/palette.js";
import { clamp, entryOf } from "viewer/series.js";
import { fill, stroke } from "viewer/strokes.js";

/** @import { Agent } from "viewer/agent.js" */
/** @import { Mind } from "viewer/mind.js" */
/** @import { Scene } from "viewer/scene.js" */

const COLUMN_PIXELS = 4;

/**
 * Codelets run per tick, stacked by set. The top of the chart is its capacity.
 * @param {HTMLCanvasElement} canvas @param {Scene} scene @param {Mind} mind
 */
export function chartCapacity(canvas, scene, mind) {
  const { clientWidth: width, clientHeight: height } = canvas;
  const pen = freshPen(canvas, width, height);
  const ticks = scene.lastTick - scene.firstTick + 1;
  const ticksPerColumn = Math.ceil(ticks / Math.max(1, width / COLUMN_PIXELS));
  const columns = Math.ceil(ticks / ticksPerColumn);
  /** @type {Map<string, Float64Array>} */
  const spent = new Map();
  const totals = new Float64Array(columns);
  for (const { tick, set } of mind.runs) {
    const column = Math.floor((tick - scene.firstTick) / ticksPerColumn);
    entryOf(spent, set, () => new Float64Array(columns))[column] += 1 / ticksPerColumn;
    totals[column] += 1 / ticksPerColumn;
  }
  const top = mind.snapshots.reduce(
    (most, { capacity }) => Math.max(most, capacity),
    Math.max(1, ...totals),
  );
  const columnWidth = (width * ticksPerColumn) / ticks;
  const floors = new Float64Array(columns).fill(height);
  for (const [set, rates] of [...spent].sort(([a], [b]) => a.localeCompare(b))) {
    rates.forEach((rate, column) => {
      const rise = (rate / top) * height;
      floors[column] -= rise;
      const left = Math.round(column * columnWidth);
      pen.rect(left, floors[column], Math.round((column + 1) * columnWidth) - left - 1, rise);
    });
    fill(pen, setColour(set));
  }
}

/** From 0 to 100. @param {HTMLCanvasElement} canvas @param {Scene} scene @param {Agent} agent */
export function chartTemperature(canvas, scene, agent) {
  const { clientWidth: width, clientHeight: height } = canvas;
  const pen = freshPen(canvas, width, height);
  const points = Array.from({ length: agent.poseCount }, (_, index) => agent.pose(index)).map(
    ({ tick, temperature }) => [
      scene.shareAt(tick) * width,
      1 + (1 - clamp(temperature / 100, 0, 1)) * (height - 2),
    ],
  );
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.lineTo(points[points.length - 1][0], height);
  pen.lineTo(points[0][0], height);
  fill(pen, `${ACCENT}26`);
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.lineJoin = "round";
  stroke(pen, ACCENT, 1.25);
}
