// The switches for what the map shows: the viewer's own, and one for each layer of the trace.

import { byId, dot, element } from "viewer/dom.js";
import { TEAM_LAYERS } from "viewer/paint_shapes.js";
import { layerColour } from "viewer/palette.js";

/** @import { Scene } from "viewer/scene.js" */

const PLAIN = "#c9d1dc";
/** With more agents than this, their cones and calls would hide them. */
const MOST_FOR_DETAIL = 60;

export class Layers {
  /** Kept apart, as a set may name a layer "sight" too. @type {Set<string>} */
  hiddenOverlays = new Set(["names"]);
  /** @type {Set<string>} */
  hiddenShapes = new Set();

  /** @param {Scene} scene @param {() => void} onChange */
  constructor(scene, onChange) {
    if (scene.agents.size > MOST_FOR_DETAIL) this.hiddenOverlays.add("sight").add("speech");
    const overlays = ["names", "fallen", "beliefs"];
    if ([...scene.agents.values()].some((agent) => agent.sight > 0)) overlays.push("sight");
    if (scene.speech.length > 0) overlays.push("speech");

    /** @param {Set<string>} hidden @param {string} name @param {string} colour */
    const addSwitch = (hidden, name, colour) => {
      const button = element("button", { "aria-pressed": !hidden.has(name) }, dot(colour), name);
      button.addEventListener("click", () => {
        if (!hidden.delete(name)) hidden.add(name);
        button.setAttribute("aria-pressed", String(!hidden.has(name)));
        onChange();
      });
      byId("layers").append(button);
    };
    for (const name of overlays) addSwitch(this.hiddenOverlays, name, PLAIN);
    for (const name of [...scene.layers].sort()) {
      addSwitch(this.hiddenShapes, name, TEAM_LAYERS.has(name) ? PLAIN : layerColour(name));
    }
  }

  /** @param {string} overlay */
  shows(overlay) {
    return !this.hiddenOverlays.has(overlay);
  }
}
