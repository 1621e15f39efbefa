// Paints names and speech, clear of the bodies and of each other.

import { ACCENT, DARK } from "viewer/palette.js";
import { between } from "viewer/series.js";
import { addLine, label, LABEL_HEIGHT, labelWidth, stroke } from "viewer/strokes.js";

/** @import { Agent } from "viewer/agent.js" */
/** @import { Body, Frame } from "viewer/strokes.js" */
/** @typedef {{x: number, y: number, width: number, height: number}} Plot by its centre */

const SPEECH_SECONDS = 1.2;
const MOST_BUBBLES = 24;
/** Above first, then outward. */
const BUBBLE_OFFSETS = [1, 2, 3, 4].flatMap((ring) =>
  [
    [0, -1],
    [0, 1],
    [2, -0.6],
    [-2, -0.6],
    [2, 0.6],
    [-2, 0.6],
  ].map(([across, down]) => [across * ring * 20, down * ring * 20]),
);

/** What is already on the screen. */
export class Clearing {
  /** @param {Body[]} bodies */
  constructor(bodies) {
    /** With room for a nose and a health bar. @type {Plot[]} */
    this.taken = bodies.map(({ x, y, radius }) => ({
      x,
      y,
      width: 3.2 * radius,
      height: 2 * radius + 14,
    }));
  }

  /** Takes the plot if it is free. @param {Plot} plot */
  claim(plot) {
    const isFree = this.taken.every(
      ({ x, y, width, height }) =>
        2 * Math.abs(x - plot.x) >= width + plot.width ||
        2 * Math.abs(y - plot.y) >= height + plot.height,
    );
    if (isFree) this.taken.push(plot);
    return isFree;
  }
}

/** @param {Frame} frame @param {(agent: Agent) => boolean} isNamed */
export function paintNames({ pen, player, bodies }, isNamed) {
  for (const { agent, x, y, radius } of bodies) {
    if (!isNamed(agent)) continue;
    const ink = agent === player.agent ? ACCENT : "#fff";
    label(pen, agent.name, { x, y: y + radius + 16 }, ink, `${DARK}d9`);
  }
}

/** A call that finds no room is left out. @param {Frame} frame */
export function paintSpeech({ pen, bodies, player: { scene, time } }) {
  const lasts = SPEECH_SECONDS * scene.tickRate;
  const lastSaid = new Map(
    between(scene.speech, time - lasts, time).map((said) => [said.agent, said]),
  );
  const clearing = new Clearing(bodies);
  let bubbles = 0;
  for (const body of bodies) {
    const said = lastSaid.get(body.agent.id);
    if (!said || ++bubbles > MOST_BUBBLES) continue;
    const width = labelWidth(pen, said.text);
    const plot = BUBBLE_OFFSETS.map(([across, down]) => ({
      x: body.x + across,
      y: body.y + down + Math.sign(down) * body.radius,
      width,
      height: LABEL_HEIGHT,
    })).find((one) => clearing.claim(one));
    if (!plot) continue;
    pen.globalAlpha = Math.min(1, 4 * (1 - (time - said.tick) / lasts));
    addLine(pen, body, plot);
    stroke(pen, "#fff", 1.5);
    label(pen, said.text, plot, DARK, "#fff");
  }
  pen.globalAlpha = 1;
}
