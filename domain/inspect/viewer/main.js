// Loads the scene, joins the parts, and runs the frames.

import { isCutShort } from "viewer/chunks.js";
import { bindClicks, bindKeys } from "viewer/controls.js";
import { DecisionPanel } from "viewer/decision_panel.js";
import { byId } from "viewer/dom.js";
import { MindPanel } from "viewer/mind_panel.js";
import { Player } from "viewer/player.js";
import { Roster } from "viewer/roster.js";
import { Scene } from "viewer/scene.js";
import { Scoreboard } from "viewer/scoreboard.js";
import { Stage } from "viewer/stage.js";
import { Timeline } from "viewer/timeline.js";

/** During play, text changes no faster than this, which leaves the time to the map. */
const PANEL_MILLISECONDS = 100;
/** A tab that was hidden resumes where it was. */
const LONGEST_FRAME_SECONDS = 0.25;

/** @param {Scene} scene */
function start(scene) {
  const player = new Player(scene);
  const panels = [
    new Roster(player),
    new Scoreboard(player),
    new Timeline(player),
    new MindPanel(player),
    new DecisionPanel(player),
  ];
  const stage = new Stage(player);
  bindKeys(player, stage);
  bindClicks(player);

  let shown = { revision: -1, tick: 0, at: 0 };
  let before = performance.now();
  /** @param {number} now */
  function frame(now) {
    requestAnimationFrame(frame);
    player.advance(Math.min(LONGEST_FRAME_SECONDS, Math.max(0, now - before) / 1000));
    before = now;
    const { revision, tick } = player;
    if (
      revision !== shown.revision ||
      (tick !== shown.tick && now - shown.at >= PANEL_MILLISECONDS)
    ) {
      shown = { revision, tick, at: now };
      for (const panel of panels) panel.show();
    }
    stage.paint();
  }
  frame(before);
}

/** @param {unknown} error */
function report(error) {
  byId("notice").textContent =
    `This replay cannot be shown: ${error instanceof Error ? error.message : error}`;
}

addEventListener("unhandledrejection", (event) => report(event.reason));
Scene.load().then((scene) => {
  document.title = `${scene.title} · coderack`;
  byId("title").textContent = scene.title;
  byId("notice").textContent = isCutShort
    ? `The trace is cut short at ${scene.secondsAt(scene.lastTick)}.`
    : "";
  start(scene);
});
