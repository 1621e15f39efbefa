// The lists of what happened, and of what `audit` finds.

import { byId, element, patch } from "viewer/dom.js";
import { clamp, countUpTo } from "viewer/series.js";
import { decimals } from "viewer/wording.js";

/** @import { Player } from "viewer/player.js" */
/** @import { Remark } from "viewer/scene.js" */

/** Of a longer list, these many around the moment shown. */
const MOST_ROWS = 120;

/** What a click on it leads to. @param {Player} player @param {Remark} remark */
export const leadOf = ({ scene }, { tick, agent, not }) => ({
  "data-tick": tick,
  ...(scene.agents.has(agent) && { "data-agent": agent }),
  ...(not && { "data-not": not }),
});

export class EventList {
  #shown = "";

  /** @param {Player} player @param {"events" | "findings"} name of the scene's list, and of the page's */
  constructor(player, name) {
    this.player = player;
    this.name = name;
  }

  show() {
    const { scene, tick } = this.player;
    const [all, list] = [scene[this.name], byId(this.name)];
    const passed = countUpTo(all, tick);
    const section = /** @type {HTMLElement} */ (list.parentElement);
    section.hidden = all.length === 0;
    if (this.#shown === `${passed} ${all.length}`) return;
    this.#shown = `${passed} ${all.length}`;
    const page = MOST_ROWS / 3;
    const first = clamp(
      page * Math.floor(passed / page) - page,
      0,
      Math.max(0, all.length - MOST_ROWS),
    );
    const rows = all
      .slice(first, first + MOST_ROWS)
      .map((remark, index) =>
        element(
          first + index < passed ? "button.row" : "button.row.ahead",
          { ...leadOf(this.player, remark), "aria-current": first + index === passed - 1 },
          element("small", {}, decimals(remark.tick / scene.tickRate, 1)),
          element("span", {}, remark.text),
        ),
      );
    patch(list, rows);
    // The list holds still under a pointer that is about to click it.
    if (!section.matches(":hover"))
      list.children[passed - 1 - first]?.scrollIntoView({ block: "nearest" });
  }
}
