// The controls of time: the buttons, the scrub bar with its marks, and the list of events.

import { byId, element, percent } from "viewer/dom.js";
import { QUIET, teamColour } from "viewer/palette.js";
import { countUpTo } from "viewer/series.js";

/** @import { Player } from "viewer/player.js" */
/** @import { Scene } from "viewer/scene.js" */

const MOST_RULER_LABELS = 12;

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

export class Timeline {
  #scrub = /** @type {HTMLInputElement} */ (byId("scrub"));
  #marksPassed = -1;

  /** @param {Player} player */
  constructor(player) {
    const { scene } = player;
    this.player = player;
    Object.assign(this.#scrub, { min: scene.firstTick, max: scene.lastTick });
    this.#scrub.oninput = () => player.seek(this.#scrub.valueAsNumber);
    byId("play").onclick = () => player.togglePlay();
    byId("back").onclick = () => player.step(-1);
    byId("forward").onclick = () => player.step(1);
    byId("slower").onclick = () => player.changeSpeed(-1);
    byId("faster").onclick = () => player.changeSpeed(1);
    byId("ruler").append(...rulerLabels(scene));
    byId("happenings").hidden = scene.marks.length === 0;
    for (const { tick, agent: id, text } of scene.marks) {
      const agent = scene.agents.get(id);
      byId("marks").append(
        element("button", {
          style: `left: ${percent(scene.shareAt(tick))}`,
          "--colour": agent ? teamColour(agent.team) : QUIET,
          "data-tick": tick,
          title: text,
          tabindex: -1,
        }),
      );
      const when = element("small", {}, (tick / scene.tickRate).toFixed(1));
      const target = { "data-tick": tick, ...(agent && { "data-agent": id }) };
      byId("events").append(element("button.row", target, when, element("span", {}, text)));
    }
  }

  show() {
    const { scene, tick, playing, speed } = this.player;
    this.#scrub.valueAsNumber = tick;
    byId("seconds").textContent = scene.secondsAt(tick);
    byId("tick").textContent = `tick ${tick} of ${scene.lastTick}`;
    byId("speed").textContent = `${speed}×`;
    byId("play").setAttribute("aria-label", playing ? "Pause" : "Play");
    this.#showEvents(countUpTo(scene.marks, tick));
  }

  /** @param {number} passed */
  #showEvents(passed) {
    if (passed === this.#marksPassed) return;
    this.#marksPassed = passed;
    const rows = [...byId("events").children];
    rows.forEach((row, index) => {
      row.classList.toggle("ahead", index >= passed);
      row.setAttribute("aria-current", String(index === passed - 1));
    });
    // The list holds still under a pointer that is about to click it.
    if (!byId("happenings").matches(":hover"))
      rows[passed - 1]?.scrollIntoView({ block: "nearest" });
  }
}
