// Marks that the painters of the map share. All take screen positions.

/** @import { Agent } from "viewer/agent.js" */
/** @import { Camera } from "viewer/camera.js" */
/** @import { Point } from "viewer/lines.js" */
/** @import { Player } from "viewer/player.js" */
/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {{pen: Pen, camera: Camera, player: Player}} Frame */

/** In pixels, and never too small to see. @param {Camera} camera @param {Agent} agent */
export const bodyRadius = (camera, agent) => Math.max(3.5, agent.radius * camera.scale);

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

/** Text on a plate. @param {Pen} pen @param {string} text @param {Point} centre @param {string} ink @param {string} plate */
export function label(pen, text, { x, y }, ink, plate) {
  const shown = text.length > 48 ? `${[...text].slice(0, 47).join("")}…` : text;
  const width = pen.measureText(shown).width + 10;
  pen.roundRect(x - width / 2, y - 8.5, width, 17, 5);
  fill(pen, plate);
  pen.fillStyle = ink;
  pen.fillText(shown, x, y + 0.5);
}
