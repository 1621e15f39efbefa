// Colours. A name that the viewer does not know is given the next free one.

import { entryOf } from "viewer/series.js";

export const ACCENT = "#f2bb4e";
export const QUIET = "#939eae";
export const DARK = "#14171c";

const GOLDEN_ANGLE = 2.4;

/** In hex, like the rest, so that an opacity can be appended. @param {number} radians */
function colourOfHue(radians) {
  const levels = [0, 1, 2].map((third) => 150 + 80 * Math.cos(radians + (third * 2 * Math.PI) / 3));
  return `#${levels.map((level) => Math.round(level).toString(16)).join("")}`;
}

/** @param {string[]} spare @param {Record<string, string>} [fixed] */
function palette(spare, fixed = {}) {
  const given = new Map(Object.entries(fixed));
  let used = 0;
  const next = () => spare[used++] ?? colourOfHue(used * GOLDEN_ANGLE);
  return (/** @type {string} */ name, wish = "") => entryOf(given, name, () => wish || next());
}

export const teamColour = palette(["#e8553e", "#3583e6", "#a55fe0", "#16a596", "#e08a14"]);

export const setColour = palette(["#ec8fd0", "#c3d65a", "#5fd6dc", "#d9a679"], {
  assessment: "#62aef5",
  combat: "#f4796b",
  communication: "#f2bb4e",
  formation: "#b294f5",
  navigation: "#5ccb9a",
  engine: "#7f8b9d",
});

export const layerColour = palette(["#e0409a", "#0fa3b1", "#e57a10", "#58a82c"], {
  search: "#9146e8",
  arrow: "#d9822b",
});
