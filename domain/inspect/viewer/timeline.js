// The controls of time: the buttons, and the scrub bar with its marks.

import { isServed } from "viewer/chunks.js";
import { byId, element, patch, percent } from "viewer/dom.js";
import { leadOf } from "viewer/event_lists.js";
import { QUIET } from "viewer/palette.js";
import { entryOf } from "viewer/series.js";

/** @import { Player } from "viewer/player.js" */
/** @import { Remark, Scene } from "viewer/scene.js" */

const MOST_RULER_LABELS = 12;
/** Marks that are nearer than this share a button, so none covers another. */
const MARK_PIXELS = 7;
const MOST_IN_A_TIP = 8;
const MILLISECONDS_BETWEEN_LAYOUTS = 400;

/** @param {Scene} scene */
function rulerLabels(scene) {
  const [first, last] = [scene.firstTick / scene.tickRate, scene.lastTick / scene.tickRate];
  const least = Math.max(1, (last - first) / MOST_RULER_LABELS);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((multiple) => multiple * power >= least) ?? 10);
  const start = Math.ceil(first / step) * step;
  return Array.from({ length: Math.floor((last - start) / step) + 1 }, (_, index) => {
    const seconds = start + index * step;
    return element(
      "small",
      { style: `left: ${percent(scene.shareAt(seconds * scene.tickRate))}` },
      `${seconds} s`,
    );
  });
}

/** A band for each colour, in its share. @param {string[]} colours */
function bandsOf(colours) {
  const sorted = colours.toSorted();
  const bands = [...new Set(sorted)].map(
    (colour) => `${colour} 0 ${percent((sorted.lastIndexOf(colour) + 1) / sorted.length)}`,
  );
  return `linear-gradient(${bands.join()})`;
}

/** @param {Player} player @param {Remark[]} remarks @param {number} width */
function laneOf(player, remarks, width) {
  const { scene } = player;
  const slots = Math.max(1, Math.floor(width / MARK_PIXELS));
  /** @type {Map<number, Remark[]>} */
  const groups = new Map();
  for (const remark of remarks.filter(({ tick }) => tick <= scene.lastTick))
    entryOf(groups, Math.round(Math.max(0, scene.shareAt(remark.tick)) * slots), () => []).push(
      remark,
    );
  return [...groups].map(([slot, group]) => {
    const tip = group.slice(-MOST_IN_A_TIP).map(({ text }) => text);
    if (group.length > MOST_IN_A_TIP) tip.push(`and ${group.length - MOST_IN_A_TIP} more`);
    return element("button", {
      style: `left: ${percent(slot / slots)}`,
      "--bands": bandsOf(group.map(({ agent }) => scene.agents.get(agent)?.colour ?? QUIET)),
      ...leadOf(player, group[group.length - 1]),
      "data-count": group.length,
      title: tip.join("\n"),
    });
  });
}

export class Timeline {
  #scrub = /** @type {HTMLInputElement} */ (byId("scrub"));
  #laidOut = { lastTick: NaN, at: -Infinity };

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    this.#scrub.oninput = () => player.seek(this.#scrub.valueAsNumber);
    byId("play").onclick = () => player.togglePlay();
    byId("back").onclick = () => player.step(-1);
    byId("forward").onclick = () => player.step(1);
    byId("slower").onclick = () => player.changeSpeed(-1);
    byId("faster").onclick = () => player.changeSpeed(1);
    byId("live").onclick = () => player.goToEnd();
    byId("live").hidden = !isServed;
    new ResizeObserver(() => this.#layOut()).observe(this.#scrub);
  }

  show() {
    const { scene, tick, playing, speed, isLive } = this.player;
    Object.assign(this.#scrub, { min: scene.firstTick, max: scene.lastTick, valueAsNumber: tick });
    byId("seconds").textContent = scene.secondsAt(tick);
    byId("tick").textContent = `tick ${tick} of ${scene.lastTick}`;
    byId("speed").textContent = `${speed}×`;
    byId("play").setAttribute("aria-label", playing ? "Pause" : "Play");
    byId("live").setAttribute("aria-pressed", String(isLive));
    const isDue = performance.now() - this.#laidOut.at > MILLISECONDS_BETWEEN_LAYOUTS;
    if (isDue && this.#laidOut.lastTick !== scene.lastTick) this.#layOut();
  }

  #layOut() {
    const { scene } = this.player;
    this.#laidOut = { lastTick: scene.lastTick, at: performance.now() };
    patch(byId("ruler"), rulerLabels(scene));
    const lanes = { lapses: scene.findings, deaths: scene.deaths, marks: scene.marks };
    for (const [id, remarks] of Object.entries(lanes))
      patch(byId(id), laneOf(this.player, remarks, byId("ruler").clientWidth));
  }
}
