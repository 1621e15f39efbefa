// Why an intention stood: the codelets that built it and the contests that it was in.

import { entryOf } from "viewer/series.js";

/** @import { Codelet, Mind, Option } from "viewer/mind.js" */
/**
 * Like contests with one rival. The strengths and margin are those of the closest.
 * @typedef {{result: Result, option: Option, own: number, margin: number, times: number, tick: number}} Rival
 * @typedef {"displaced" | "held off" | "blocked" | "gave way to"} Result
 */

/** From the first cause to the builder. @param {Mind} mind @param {number} id */
export function chainOf(mind, id) {
  /** A set, so that a faulty trace cannot lead in a circle. @type {Set<Codelet>} */
  const chain = new Set();
  let link = mind.runsBySerial.get(id);
  while (link && !chain.has(link)) {
    chain.add(link);
    link = link.parent === 0 ? undefined : mind.runsBySerial.get(link.parent);
  }
  return [...chain].reverse();
}

/** @type {Map<string, Result>} */
const AS_INCUMBENT = new Map([
  ["lost", "held off"],
  ["blocked", "blocked"],
  ["won", "gave way to"],
]);

/** In the order in which they were first met. @param {Mind} mind @param {number} id */
export function rivalsOf(mind, id) {
  /** @type {Map<string, Rival>} */
  const rivals = new Map();
  for (const { tick, what, option, incumbent, margin } of mind.contests) {
    const isWinner = what === "won" && option.id === id && incumbent.action !== "";
    const result = isWinner ? "displaced" : incumbent.id === id && AS_INCUMBENT.get(what);
    if (!result) continue;
    const [own, other] = isWinner ? [option, incumbent] : [incumbent, option];
    const contest = { option: other, own: own.strength, margin };
    const key = JSON.stringify([result, other.action, other.motive, other.target]);
    const rival = entryOf(rivals, key, () => ({ ...contest, result, tick, times: 0 }));
    rival.times++;
    if (other.strength - own.strength > rival.option.strength - rival.own)
      Object.assign(rival, contest);
  }
  return [...rivals.values()];
}
