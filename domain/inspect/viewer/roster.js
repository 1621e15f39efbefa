// The list of agents, by team.

import { bar, byId, dot, element, patch } from "viewer/dom.js";
import { teamColour } from "viewer/palette.js";
import { entryOf } from "viewer/series.js";

/** @import { Agent } from "viewer/agent.js" */
/** @import { Player } from "viewer/player.js" */

export class Roster {
  /** @type {Map<string, {tally: HTMLElement, members: {agent: Agent, row: HTMLElement, shown: string}[]}>} */
  #teams = new Map();

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    for (const agent of player.scene.agents.values()) {
      const team = entryOf(this.#teams, agent.team, () => ({
        tally: element("small"),
        members: [],
      }));
      team.members.push({
        agent,
        row: element("button.row", { "data-agent": agent.id }),
        shown: "",
      });
    }
    for (const [name, { tally, members }] of this.#teams) {
      const heading = element(
        "h2",
        {},
        dot(teamColour(name)),
        element("span.name", {}, name || "agents"),
        tally,
      );
      byId("roster").append(heading, ...members.map(({ row }) => row));
    }
  }

  /** Touches only the rows that change, as there may be hundreds. */
  show() {
    const { tick, agent: selected } = this.player;
    for (const { tally, members } of this.#teams.values()) {
      const present = members.filter(({ agent }) => agent.isPresent(tick)).length;
      patch(tally, [new Text(`${present} of ${members.length}`)]);
      for (const member of members) {
        const { agent, row } = member;
        const { health } = agent.poseAt(tick);
        const isOut = tick >= agent.goneAt(tick);
        const absence = agent.isPresent(tick) ? "" : isOut ? "out" : "not yet";
        const shown = [health, absence, agent === selected].join();
        if (shown === member.shown) continue;
        member.shown = shown;
        if (agent === selected && row.ariaCurrent !== "true")
          row.scrollIntoView({ block: "nearest" });
        row.setAttribute("aria-current", String(agent === selected));
        row.classList.toggle("gone", absence !== "");
        patch(row, [
          element("span.name", {}, agent.name),
          absence ? element("small", {}, absence) : bar(health, teamColour(agent.team)),
        ]);
      }
    }
  }
}
