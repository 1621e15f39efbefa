// Paints thousands of small figures by copying their pixels, as a call to the canvas for each
// would take several frames.

import { penOf } from "viewer/dom.js";
import { drawFigure } from "viewer/figures.js";
import { entryOf } from "viewer/series.js";

/** @import { Figure } from "viewer/figures.js" */
/** @import { Pen } from "viewer/strokes.js" */
/** @typedef {{half: number, pixels: Uint32Array}} Sprite */

const HEADINGS = 16;
const NEARLY_OPAQUE = 200;

/** By colour, and then by size, heading and figure. @type {Map<string, Map<number, Sprite>>} */
const sprites = new Map();
const sheet = document.createElement("canvas");
let picture = new ImageData(1, 1);

/** @param {Figure} look @param {number} scale @returns {Sprite} */
function spriteOf({ radius, heading, figure, colour }, scale) {
  const size = Math.round(radius * scale);
  const turn = heading && Math.round((heading / (2 * Math.PI)) * HEADINGS);
  const key = (size * 32 + (turn ?? HEADINGS) + HEADINGS / 2) * 32 + figure;
  const own = entryOf(sprites, colour, () => new Map());
  return entryOf(own, key, () => {
    const half = Math.ceil(1.7 * size);
    const pen = penOf(
      Object.assign(document.createElement("canvas"), { width: 2 * half, height: 2 * half }),
    );
    const angle = turn && (turn / HEADINGS) * 2 * Math.PI;
    drawFigure(pen, { x: half, y: half, radius: size, heading: angle, figure, colour });
    return {
      half,
      pixels: new Uint32Array(pen.getImageData(0, 0, 2 * half, 2 * half).data.buffer),
    };
  });
}

/** Later ones cover earlier ones. @param {Pen} pen @param {Figure[]} figures */
export function paintThrong(pen, figures) {
  const { width, height } = pen.canvas;
  if (picture.width !== width || picture.height !== height) {
    picture = new ImageData(width, height);
    Object.assign(sheet, { width, height });
  }
  const screen = new Uint32Array(picture.data.buffer).fill(0);
  const scale = devicePixelRatio;
  for (const figure of figures) {
    const { half, pixels } = spriteOf(figure, scale);
    const side = 2 * half;
    const left = Math.round(figure.x * scale) - half;
    const top = Math.round(figure.y * scale) - half;
    for (let row = Math.max(0, -top); row < side && top + row < height; row++) {
      for (let column = Math.max(0, -left); column < side && left + column < width; column++) {
        const pixel = pixels[row * side + column];
        const at = (top + row) * width + left + column;
        // The top byte is its opacity. A soft edge does not eat into a neighbour.
        if (pixel >>> 24 > Math.min(NEARLY_OPAQUE, screen[at] >>> 24)) screen[at] = pixel;
      }
    }
  }
  penOf(sheet).putImageData(picture, 0, 0);
  pen.drawImage(sheet, 0, 0, width / scale, height / scale);
}
