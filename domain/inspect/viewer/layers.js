// The switches for what the map shows: the viewer's own, and one for each layer of the trace.

import { byId, dot, element, patch } from "viewer/dom.js";
import { colourOfLayer, LIGHT_LAYER } from "viewer/paint_shapes.js";

/** @import { Player } from "viewer/player.js" */

const PLAIN = "#c9d1dc";
/** With more agents than this, their cones and calls would hide them. */
const MOST_FOR_DETAIL = 60;

/** A set may name a layer "sight" too. @param {string} layer */
const switchFor = (layer) => `drawn ${layer}`;

export class Layers {
  /** The switches that are not as they were at first. @type {Set<string>} */
  flipped = new Set();

  /** @param {Player} player */
  constructor(player) {
    this.scene = player.scene;
    byId("layers").onclick = ({ target }) => {
      const name = target instanceof Element && target.closest("button")?.dataset.layer;
      if (name && !this.flipped.delete(name)) this.flipped.add(name);
      player.revision++;
    };
  }

  /** @param {string} overlay */
  shows(overlay) {
    const isCrowded = this.scene.agents.size > MOST_FOR_DETAIL;
    const startsOff = overlay === "names" || (isCrowded && ["sight", "speech"].includes(overlay));
    return startsOff === this.flipped.has(overlay);
  }

  /** @param {string} layer */
  showsDrawn(layer) {
    return !this.flipped.has(switchFor(layer));
  }

  show() {
    const { scene } = this;
    const overlays = ["names", "fallen", "beliefs"];
    if ([...scene.agents.values()].some((agent) => agent.sight > 0)) overlays.push("sight");
    if (scene.speech.length > 0) overlays.push("speech");
    if (scene.weather.length > 0) overlays.push("weather");
    const drawn = [...scene.layers].filter((name) => name !== LIGHT_LAYER || !scene.weather[0]);

    /** @param {string} id @param {string} name @param {string} colour */
    const button = (id, name, colour) =>
      element("button", { "data-layer": id, "aria-pressed": this.shows(id) }, dot(colour), name);
    patch(byId("layers"), [
      ...overlays.map((name) => button(name, name, PLAIN)),
      ...drawn
        .sort()
        .map((name) => button(switchFor(name), name, colourOfLayer(scene, name) ?? PLAIN)),
    ]);
  }
}
