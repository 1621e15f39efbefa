// Marks that the painters of the map share. All take screen positions.

/** @import { Agent, Pose } from "viewer/agent.js" */
/** @import { Camera } from "viewer/camera.js" */
/** @import { Point } from "viewer/lines.js" */
/** @import { Player } from "viewer/player.js" */
/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {Point & {agent: Agent, pose: Pose, radius: number}} Body on the screen */
/** @typedef {{pen: Pen, camera: Camera, player: Player, bodies: Body[]}} Frame */

export const LABEL_HEIGHT = 17;

/** In pixels, and never too small to see. @param {Camera} camera @param {Agent} agent */
export const bodyRadius = (camera, agent) => Math.max(3, agent.radius * camera.scale);

/** Adds a circle to the path. @param {Pen} pen @param {Point} centre @param {number} radius */
export function addCircle(pen, { x, y }, radius) {
  pen.moveTo(x + radius, y);
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

/** Adds a line to the path. @param {Pen} pen @param {Point} from @param {Point} to */
export function addLine(pen, from, to) {
  pen.moveTo(from.x, from.y);
  pen.lineTo(to.x, to.y);
}

/** Strokes the path and begins another. @param {Pen} pen @param {string} colour @param {number} width @param {number[]} dashes */
export function stroke(pen, colour, width, dashes = []) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.setLineDash(dashes);
  pen.stroke();
  pen.beginPath();
}

/** Fills the path and begins another. @param {Pen} pen @param {string | CanvasGradient} colour */
export function fill(pen, colour) {
  pen.fillStyle = colour;
  pen.fill();
  pen.beginPath();
}

/** @param {string} text */
const shortened = (text) => (text.length > 48 ? `${[...text].slice(0, 47).join("")}…` : text);

/** @param {Pen} pen @param {string} text */
export const labelWidth = (pen, text) => pen.measureText(shortened(text)).width + 10;

/** Text on a plate. @param {Pen} pen @param {string} text @param {Point} centre @param {string} ink @param {string} plate */
export function label(pen, text, { x, y }, ink, plate) {
  const width = labelWidth(pen, text);
  pen.roundRect(x - width / 2, y - LABEL_HEIGHT / 2, width, LABEL_HEIGHT, 5);
  fill(pen, plate);
  pen.fillStyle = ink;
  pen.fillText(shortened(text), x, y + 0.5);
}
