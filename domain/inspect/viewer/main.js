// Loads the scene, joins the parts, and runs the frames.

import { bindAddress } from "viewer/address.js";
import { isCutShort, isServed, Restart } from "viewer/chunks.js";
import { bindClicks, bindKeys } from "viewer/controls.js";
import { DecisionPanel } from "viewer/decision_panel.js";
import { byId } from "viewer/dom.js";
import { EventList } from "viewer/event_lists.js";
import { bindGroups } from "viewer/focus.js";
import { followGame } from "viewer/live.js";
import { MindPanel } from "viewer/mind_panel.js";
import { Player } from "viewer/player.js";
import { Roster } from "viewer/roster.js";
import { Scene } from "viewer/scene.js";
import { Scoreboard } from "viewer/scoreboard.js";
import { clamp } from "viewer/series.js";
import { Stage } from "viewer/stage.js";
import { Timeline } from "viewer/timeline.js";
import { WhyNotPanel } from "viewer/why_not_panel.js";

/** During play, text changes no faster than this, which leaves the time to the map. */
const PANEL_MILLISECONDS = 100;
/** Nor does it take more than one part in this many of the time. */
const PANEL_PARTS = 20;
/** A tab that was hidden resumes where it was. */
const LONGEST_FRAME_SECONDS = 0.25;

/** @param {Scene} scene */
function start(scene) {
  document.title = `${scene.title} · coderack`;
  byId("title").textContent = scene.title;
  const player = new Player(scene);
  const stage = new Stage(player);
  const panels = [
    new Roster(player),
    new EventList(player, "events"),
    new EventList(player, "findings"),
    new Scoreboard(player),
    new Timeline(player),
    new MindPanel(player),
    new DecisionPanel(player),
    new WhyNotPanel(player),
    stage,
  ];
  bindKeys(player, stage);
  bindClicks(player);
  bindGroups();
  const keepAddress = bindAddress(player, stage);

  let shown = { revision: -1, tick: 0, due: 0 };
  let before = performance.now();
  /** @param {number} now */
  function frame(now) {
    requestAnimationFrame(frame);
    player.advance(Math.min(LONGEST_FRAME_SECONDS, Math.max(0, now - before) / 1000));
    before = now;
    const { revision, tick } = player;
    // A game that is followed goes on, even while the reader is paused.
    const mayDiffer = tick !== shown.tick || isServed;
    if (revision !== shown.revision || (mayDiffer && now >= shown.due)) {
      const began = performance.now();
      for (const panel of panels) panel.show();
      const rest = clamp(
        PANEL_PARTS * (performance.now() - began),
        PANEL_MILLISECONDS,
        3 * PANEL_MILLISECONDS,
      );
      shown = { revision, tick, due: now + (isServed ? PANEL_MILLISECONDS : rest) };
    }
    stage.paint();
    keepAddress(now);
  }
  frame(before);
  return player;
}

/** @param {Scene} scene */
async function openReplay(scene) {
  await scene.update();
  byId("notice").textContent = isCutShort
    ? `The trace is cut short at ${scene.secondsAt(scene.lastTick)}.`
    : "";
  start(scene);
}

addEventListener("unhandledrejection", (event) => {
  const error = event.reason;
  if (error instanceof Restart) return event.preventDefault();
  byId("notice").textContent =
    `This replay cannot be shown: ${error instanceof Error ? error.message : error}`;
});
const scene = new Scene();
if (isServed) followGame(scene, () => start(scene));
else openReplay(scene);
