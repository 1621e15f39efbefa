// The list of agents, by team.

import { bar, byId, dot, element, note, patch } from "viewer/dom.js";
import { entryOf } from "viewer/series.js";

/** @import { Agent } from "viewer/agent.js" */
/** @import { Player } from "viewer/player.js" */

/** Beyond this, the rest are found by name or on the map. */
const MOST_ROWS = 200;
const FEWEST_TO_SEARCH = 30;

export class Roster {
  #search = /** @type {HTMLInputElement} */ (byId("find"));
  /** Kept, since most do not change from one showing to the next. @type {Map<Agent, {row: HTMLElement, shown: string}>} */
  #rows = new Map();
  /** @type {Map<string, HTMLElement>} */
  #headings = new Map();
  #more = note("");

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    this.#search.oninput = () => player.revision++;
  }

  show() {
    const { scene, agent: selected } = this.player;
    const wanted = this.#search.value.trim().toLowerCase();
    this.#search.hidden = scene.agents.size < FEWEST_TO_SEARCH;
    const share = scene.agents.size > MOST_ROWS ? MOST_ROWS / scene.teams.size : Infinity;
    const children = [];
    let unlisted = 0;
    for (const [name, members] of scene.teams) {
      const found = members.filter(
        (one) => one.id === wanted || one.name.toLowerCase().includes(wanted),
      );
      const listed = found.filter((agent, index) => index < share || agent === selected);
      unlisted += found.length - listed.length;
      // One who plays alone needs no heading.
      if (members.length > 1 || members[0].name !== name || scene.teams.size === 1)
        children.push(this.#heading(name, members));
      children.push(...listed.map((agent) => this.#row(agent)));
    }
    this.#more.textContent = `${unlisted} more; find one by name, or click it on the map.`;
    if (unlisted > 0) children.push(this.#more);
    const list = byId("roster");
    if (
      children.length !== list.childElementCount ||
      children.some((child, index) => child !== list.children[index])
    )
      list.replaceChildren(...children);
  }

  /** @param {string} name @param {Agent[]} members */
  #heading(name, members) {
    const present = members.filter((agent) => agent.isPresent(this.player.tick)).length;
    const heading = entryOf(this.#headings, name, () => element("h2"));
    patch(heading, [
      dot(members[0].colour),
      element("span.name", {}, name || "agents"),
      element("small", {}, `${present} of ${members.length}`),
    ]);
    return heading;
  }

  /** @param {Agent} agent */
  #row(agent) {
    const { tick, agent: selected } = this.player;
    const entry = entryOf(this.#rows, agent, () => ({
      row: element("button.row", { "data-agent": agent.id }),
      shown: "",
    }));
    const { row } = entry;
    const { health } = agent.poseAt(tick);
    const goneAt = agent.goneAt(tick);
    const absence = agent.isPresent(tick) ? "" : tick >= goneAt ? agent.fateAt(goneAt) : "not yet";
    const shown = [health, absence, agent === selected, agent.name].join();
    if (shown === entry.shown) return row;
    entry.shown = shown;
    if (agent === selected && row.ariaCurrent !== "true")
      queueMicrotask(() => row.scrollIntoView({ block: "nearest" }));
    row.setAttribute("aria-current", String(agent === selected));
    row.classList.toggle("gone", absence !== "");
    patch(row, [
      element("span.name", {}, agent.name),
      absence ? element("small", {}, absence) : bar(health, agent.colour),
    ]);
    return row;
  }
}
