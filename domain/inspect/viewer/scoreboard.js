// The head of the page: each side's score at the moment shown, the outcome, and the settings.

import { byId, dot, element, patch } from "viewer/dom.js";
import { teamColour } from "viewer/palette.js";
import { latest } from "viewer/series.js";

/** @import { Player } from "viewer/player.js" */

export class Scoreboard {
  /** @param {Player} player */
  constructor(player) {
    this.player = player;
  }

  show() {
    const { scene, tick } = this.player;
    const standings = [...scene.scores]
      .map(([side, all]) => ({ side, score: latest(all, tick)?.score ?? 0 }))
      .sort((a, b) => b.score - a.score);
    patch(
      byId("scores"),
      standings.map(({ side, score }) =>
        element("span", {}, dot(teamColour(side)), `${side} `, element("b", {}, String(score))),
      ),
    );
    const outcome = latest(scene.outcomes, tick) ?? scene.outcomes[0];
    patch(byId("outcome"), [
      outcome &&
        element(
          tick < outcome.tick ? "button.quiet" : "button",
          { "data-tick": outcome.tick },
          outcome.text,
        ),
    ]);
    const settings = [...scene.settings].map(([key, value]) => `${key}=${value}`);
    byId("settings").title = settings.join("\n");
    patch(
      byId("settings"),
      settings.map((setting) => element("code", {}, setting)),
    );
  }
}
