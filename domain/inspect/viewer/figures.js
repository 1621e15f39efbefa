// The outline of each kind of agent. All point the way that it faces.

import { DARK } from "viewer/palette.js";
import { entryOf } from "viewer/series.js";
import { addCircle, addLine, stroke } from "viewer/strokes.js";

/** @import { Pen } from "viewer/strokes.js" */

/** In radii, facing right. Kinds take them in the order in which they are met. */
const OUTLINES = [
  "M1.6 0L.62 .78A1 1 0 1 1 .62 -.78Z",
  "M1.6 0L-1.1 1.15L-.5 0L-1.1 -1.15Z",
  "M1.6 0L.7 .95H-.95V-.95H.7Z",
  "M1.6 0L0 1.1L-1.3 0L0 -1.1Z",
  "M1.6 0L.45 .45L0 1.35L-.45 .45L-1.35 0L-.45 -.45L0 -1.35L.45 -.45Z",
  "M1.6 0L.5 .4V1.15H-.9V-1.15H.5V-.4Z",
  "M1.5 0L-.9 1.2V-1.2Z",
  "M1.5 0L.9 .55H-1.3V-.55H.9Z",
];
const PATHS = OUTLINES.map((outline) => new Path2D(outline));
const FACELESS = new Path2D("M1 0A1 1 0 1 1 -1 0A1 1 0 1 1 1 0Z");

/** Figures for those who are gone. */
export const [CROSS, RING] = [PATHS.length, PATHS.length + 1];

/** @type {Map<string, number>} */
const kinds = new Map();

/** @param {string} kind */
export const figureOf = (kind) => entryOf(kinds, kind, () => kinds.size % PATHS.length);

/** For a legend. @param {string} kind */
export function maskOf(kind) {
  const svg = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='-1.5 -1.6 3.2 3.2'><path d='${OUTLINES[figureOf(kind)]}'/></svg>`;
  return `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;
}

/** @typedef {{x: number, y: number, radius: number, heading: number | undefined, figure: number, colour: string}} Figure */

/** @param {Pen} pen @param {Figure} figure */
function drawRemains(pen, { x, y, radius, figure, colour }) {
  const arm = radius * 0.7;
  if (figure === RING) addCircle(pen, { x, y }, arm);
  else {
    addLine(pen, { x: x - arm, y: y - arm }, { x: x + arm, y: y + arm });
    addLine(pen, { x: x - arm, y: y + arm }, { x: x + arm, y: y - arm });
  }
  stroke(pen, colour, Math.max(1.2, arm / (figure === RING ? 3 : 2)));
}

/** @param {Pen} pen @param {Figure} look */
export function drawFigure(pen, look) {
  const { x, y, radius, heading, figure, colour } = look;
  if (figure >= CROSS) return drawRemains(pen, look);
  const path = heading === undefined && figure === 0 ? FACELESS : PATHS[figure];
  pen.save();
  pen.translate(x, y);
  pen.rotate(heading ?? 0);
  pen.scale(radius, radius);
  Object.assign(pen, { fillStyle: colour, strokeStyle: DARK, lineJoin: "round" });
  pen.lineWidth = (radius > 5 ? 1.25 : 0.6) / radius;
  pen.setLineDash([]);
  pen.fill(path);
  pen.stroke(path);
  pen.restore();
}
