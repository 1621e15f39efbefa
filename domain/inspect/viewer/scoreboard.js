// Each side's score at the moment shown, best first.

import { byId, dot, element, patch } from "viewer/dom.js";
import { teamColour } from "viewer/palette.js";
import { countUpTo } from "viewer/series.js";

/** @import { Player } from "viewer/player.js" */

export class Scoreboard {
  /** @param {Player} player */
  constructor(player) {
    this.player = player;
  }

  show() {
    const { scene, tick } = this.player;
    const standings = [...scene.scores]
      .map(([side, all]) => ({ side, score: all[countUpTo(all, tick) - 1]?.score ?? 0 }))
      .sort((a, b) => b.score - a.score);
    patch(
      byId("scores"),
      standings.map(({ side, score }) =>
        element("span", {}, dot(teamColour(side)), `${side} `, element("b", {}, String(score))),
      ),
    );
  }
}
