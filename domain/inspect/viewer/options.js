// Reads the options and contests of a trace, and the motives that they are for.

import { asLine, asList, asNumber, asPoint, asSubject, asText, asWords } from "viewer/lines.js";
import { decimals } from "viewer/wording.js";

/** @import { Line, Point } from "viewer/lines.js" */
/** @typedef {Point & {id: number, action: string, motive: string, strength: number, target: string, remarks: string[]}} Option */
/** @typedef {{tick: number, what: string, option: Option, incumbent: Option, margin: number}} Contest */
/** @typedef {{kind: string, when: string[], unless: string[]}} Scout */
/** @typedef {{name: string, action: string, set: string, scouts: Scout[]}} Motive */

/** What one set's rule did to an option. @param {Line} remark */
function remarkText({ what, concern, rule, value, because }) {
  const figure = decimals(asNumber(value), 2);
  if (what === "evaluated") return `an evaluator of ${asText(concern)} made it ${figure}`;
  const author = `${asText(concern)}'s rule ${asText(rule)}`;
  if (what === "vetoed") return `${author} vetoed it: ${asText(because)}`;
  return `${author} ${what === "scaled" ? "scaled it by" : "capped it at"} ${figure}`;
}

/** @param {Line} line @returns {Option} */
export const optionOf = (line) => ({
  ...asPoint(line),
  id: asNumber(line.id),
  action: asText(line.action),
  motive: asText(line.reason),
  strength: asNumber(line.strength),
  target: asSubject(line.target),
  remarks: asList(line.remarks).map(asLine).map(remarkText),
});

/** @param {Line} line @returns {Contest} */
export const contestOf = (line) => ({
  tick: asNumber(line.tick),
  what: asText(line.what),
  option: optionOf(line),
  incumbent: optionOf(asLine(line.incumbent)),
  margin: asNumber(line.margin),
});

/** @param {Line} line @returns {Motive} */
export const motiveOf = (line) => ({
  name: asText(line.reason),
  action: asText(line.action),
  set: asText(line.concern),
  scouts: asList(line.scouts)
    .map(asLine)
    .map(({ kind, when, unless }) => ({
      kind: asText(kind),
      when: asWords(when),
      unless: asWords(unless),
    })),
});
