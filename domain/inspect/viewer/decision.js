// Why an intention stood: the codelets that built it and the contests that it was in. It follows
// domain/inspect/why.cpp.

import { entryOf } from "viewer/series.js";

/** @import { History, Thought } from "viewer/history.js" */
/** @import { Mind } from "viewer/mind.js" */
/** @import { Option } from "viewer/options.js" */
/**
 * Like contests with one rival. The strengths and margin are those of the closest.
 * @typedef {{result: Result, option: Option, own: number, margin: number, times: number, tick: number}} Rival
 * @typedef {"displaced" | "held off" | "blocked" | "gave way to"} Result
 */

const LONGEST_CHAIN = 10;

/** @param {Thought} codelet */
export const tickOf = ({ ran, posted }) => ran ?? posted;

/**
 * Whether that codelet noticed, or took aim at, another of the target's sort.
 * @param {History} history @param {Thought} link @param {string} target
 */
function isAboutAnother({ intentions, firstNoticedAs: sorts }, link, target) {
  const other = intentions.get(link.serial)?.option.target ?? link.noticed;
  if (!other || !target || other === target) return false;
  return sorts.has(other) && sorts.get(other) === sorts.get(target);
}

/** From the percept of its target, or else its first cause, to the builder. @param {History} history @param {number} id */
export function chainOf(history, id) {
  const target = history.intentions.get(id)?.option.target ?? "";
  /** @type {Thought[]} */
  const chain = [];
  let link = history.codelets.get(id);
  while (link && !isAboutAnother(history, link, target) && chain.length < LONGEST_CHAIN) {
    chain.unshift(link);
    link = history.codelets.get(link.parent);
  }
  if (!target || chain.length === 0 || chain.some(({ noticed }) => noticed === target))
    return chain;
  const sightings = [...history.codelets.values()]
    .filter((one) => one.noticed === target && tickOf(one) <= tickOf(chain[chain.length - 1]))
    .sort((a, b) => a.serial - b.serial);
  const sighting = sightings.findLast((one) => tickOf(one) <= tickOf(chain[0])) ?? sightings[0];
  if (!sighting) return chain;
  return chain.toSpliced(
    chain.findIndex((one) => tickOf(one) >= tickOf(sighting)),
    0,
    sighting,
  );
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
