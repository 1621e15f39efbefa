// Reads values from a trace's lines, where any key may be absent or of another type.

/** @typedef {Record<string, unknown>} Line */
/** @typedef {{x: number, y: number}} Point */

/** @param {unknown} value @param {number} [otherwise] */
export const asNumber = (value, otherwise = 0) =>
  typeof value === "number" && Number.isFinite(value) ? value : otherwise;

/** Ids are read as text too. @param {unknown} value */
export const asText = (value) =>
  typeof value === "string" || typeof value === "number" ? String(value) : "";

/** The id of whom something is about; empty for nobody. @param {unknown} value */
export const asSubject = (value) => (value === 0 ? "" : asText(value));

/** @param {unknown} value @returns {unknown[]} */
export const asList = (value) => (Array.isArray(value) ? value : []);

/** @param {unknown} value */
export const asWords = (value) => asList(value).map(asText);

/** @param {unknown} value */
export const asLine = (value) =>
  /** @type {Line} */ (typeof value === "object" && value !== null ? value : {});

/** @param {Line} line @returns {Point} */
export const asPoint = (line) => ({ x: asNumber(line.x), y: asNumber(line.y) });
