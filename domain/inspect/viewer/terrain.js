// Paints the map, and keeps the picture until the view or a door moves.

import { freshPen, penOf } from "viewer/dom.js";
import { countUpTo } from "viewer/series.js";

/** @import { Camera } from "viewer/camera.js" */
/** @import { Ground, Scene } from "viewer/scene.js" */

const BARE_GROUND = "#d9d4bf";
const LEAST_GRID_PIXELS = 9;

/** @param {Ground} ground @param {string} symbol */
const colourOf = (ground, symbol) => ground.legend.get(symbol)?.colour || BARE_GROUND;

export class Terrain {
  /** A pixel for each cell, before any change. */
  #cells = document.createElement("canvas");
  #picture = document.createElement("canvas");
  #signature = "";
  /** @type {Ground | undefined} */
  #ground;
  /** @type {Set<string>} */
  #symbols = new Set();

  /** @param {Scene} scene */
  constructor(scene) {
    this.scene = scene;
  }

  /** The entries that the map uses. */
  legend() {
    this.#takeGround();
    const changed = new Set(this.scene.cellChanges.map(({ symbol }) => symbol));
    return [...(this.#ground?.legend ?? [])]
      .filter(([symbol]) => this.#symbols.has(symbol) || changed.has(symbol))
      .map(([, look]) => look);
  }

  /** A running game may give its map late. */
  #takeGround() {
    const { ground } = this.scene;
    if (!ground || ground === this.#ground) return;
    this.#ground = ground;
    this.#signature = "";
    Object.assign(this.#cells, { width: ground.columns, height: ground.rows.length });
    const pen = penOf(this.#cells);
    ground.rows.forEach((text, row) => {
      const symbols = [...text];
      for (let start = 0, end = 1; start < symbols.length; end++) {
        if (symbols[end] === symbols[start]) continue;
        this.#symbols.add(symbols[start]);
        pen.fillStyle = colourOf(ground, symbols[start]);
        pen.fillRect(start, row, end - start, 1);
        start = end;
      }
    });
  }

  /** @param {CanvasRenderingContext2D} pen @param {Camera} camera @param {number} tick */
  paint(pen, camera, tick) {
    this.#takeGround();
    const changes = countUpTo(this.scene.cellChanges, tick);
    const signature = `${camera.signature} ${changes}`;
    if (signature !== this.#signature) this.#repaint(camera, changes);
    this.#signature = signature;
    const { width, height } = this.#picture;
    pen.drawImage(this.#picture, 0, 0, width / devicePixelRatio, height / devicePixelRatio);
  }

  /** @param {Camera} camera @param {number} changes */
  #repaint(camera, changes) {
    const { ground, bounds, cellChanges } = this.scene;
    const pen = freshPen(this.#picture, camera.width, camera.height);
    const frame = camera.rectangleOf(bounds);
    pen.roundRect(...frame, 6);
    pen.clip();
    pen.fillStyle = BARE_GROUND;
    pen.fill();
    const [left, top] = frame;
    if (!ground) {
      paintGrid(
        pen,
        camera,
        left,
        top,
        10 ** Math.ceil(Math.log10(16 / camera.scale)) * camera.scale,
      );
      return;
    }
    const side = ground.cell * camera.scale;
    pen.imageSmoothingEnabled = side < 1;
    pen.drawImage(this.#cells, ...frame);
    for (const { column, row, symbol } of cellChanges.slice(0, changes)) {
      pen.fillStyle = colourOf(ground, symbol);
      pen.fillRect(left + column * side, top + row * side, side, side);
    }
    if (side >= LEAST_GRID_PIXELS) paintGrid(pen, camera, left, top, side);
  }
}

/**
 * @param {CanvasRenderingContext2D} pen @param {Camera} camera
 * @param {number} left @param {number} top @param {number} side
 */
function paintGrid(pen, { width, height }, left, top, side) {
  pen.fillStyle = "#0000000d";
  for (let x = left % side; x < width; x += side) pen.fillRect(Math.round(x), 0, 1, height);
  for (let y = top % side; y < height; y += side) pen.fillRect(0, Math.round(y), width, 1);
}
