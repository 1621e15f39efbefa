// Maps the world to the screen. It does so itself, as a canvas's floats fail far from the origin.

import { clamp } from "viewer/series.js";

/** @import { Point } from "viewer/lines.js" */
/** @import { Box } from "viewer/scene.js" */

const MARGIN = 12;

export class Camera {
  width = 1;
  height = 1;
  /** 1 shows the whole scene. */
  zoom = 1;
  /** Pixels to a unit of the world. */
  scale = 1;
  /** @type {Point} */
  centre = { x: 0, y: 0 };

  /** @param {Box} bounds */
  constructor(bounds) {
    this.bounds = bounds;
    this.fit();
  }

  /** Differs whenever the view does. */
  get signature() {
    return [
      this.width,
      this.height,
      this.scale,
      this.centre.x,
      this.centre.y,
      devicePixelRatio,
    ].join();
  }

  /** @param {number} x */
  screenX(x) {
    return (x - this.centre.x) * this.scale + this.width / 2;
  }

  /** @param {number} y */
  screenY(y) {
    return (y - this.centre.y) * this.scale + this.height / 2;
  }

  /** @param {Point} point @returns {Point} */
  toScreen({ x, y }) {
    return { x: this.screenX(x), y: this.screenY(y) };
  }

  /** @param {Box} box @returns {[number, number, number, number]} */
  rectangleOf({ x, y, width, height }) {
    return [this.screenX(x), this.screenY(y), width * this.scale, height * this.scale];
  }

  /** @param {number} width @param {number} height */
  resize(width, height) {
    this.width = width;
    this.height = height;
    this.#setZoom(this.zoom);
  }

  fit() {
    const { x, y, width, height } = this.bounds;
    this.centre = { x: x + width / 2, y: y + height / 2 };
    this.#setZoom(1);
  }

  /** @param {number} right @param {number} down in pixels */
  pan(right, down) {
    this.centre = { x: this.centre.x + right / this.scale, y: this.centre.y + down / this.scale };
  }

  /** Keeps still what is under the pixel (x, y). @param {number} factor */
  zoomBy(factor, x = this.width / 2, y = this.height / 2) {
    this.pan(x - this.width / 2, y - this.height / 2);
    this.#setZoom(this.zoom * factor);
    this.pan(this.width / 2 - x, this.height / 2 - y);
  }

  /** @param {number} zoom */
  #setZoom(zoom) {
    const across = Math.max(1, this.width - 2 * MARGIN) / this.bounds.width;
    const down = Math.max(1, this.height - 2 * MARGIN) / this.bounds.height;
    this.zoom = clamp(zoom, 0.25, 400);
    this.scale = this.zoom * Math.min(across, down);
  }
}
