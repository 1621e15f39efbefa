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
  /** Until the reader moves it. */
  isFitted = true;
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
    this.lookAt({ x: x + width / 2, y: y + height / 2 }, 1);
    this.isFitted = true;
  }

  /** @param {Point} centre */
  lookAt({ x, y }, zoom = this.zoom) {
    this.centre = { x, y };
    this.isFitted = false;
    this.#setZoom(zoom);
  }

  /** A running game with no map outgrows them. @param {Box} bounds */
  setBounds(bounds) {
    if (bounds === this.bounds) return;
    const { scale } = this;
    this.bounds = bounds;
    this.#setZoom(1);
    if (this.isFitted) this.fit();
    else this.#setZoom(scale / this.scale);
  }

  /** @param {number} right @param {number} down in pixels */
  pan(right, down) {
    this.lookAt({ x: this.centre.x + right / this.scale, y: this.centre.y + down / this.scale });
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
