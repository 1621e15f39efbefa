// Follows a running game: asks the server for what is new, and says how things stand.

import { Restart } from "viewer/chunks.js";
import { byId } from "viewer/dom.js";

/** @import { Player } from "viewer/player.js" */
/** @import { Scene } from "viewer/scene.js" */

const MILLISECONDS_BETWEEN_ASKS = 40;
const MILLISECONDS_BEFORE_RETRY = 500;

/** @param {number} milliseconds */
const wait = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/** The new run is shown live, with the same agent and view. */
function reloadLive() {
  const parts = new URLSearchParams(location.hash.slice(1));
  for (const key of ["tick", "why"]) parts.delete(key);
  history.replaceState(null, "", `#${parts}`);
  location.reload();
}

/** @param {Scene} scene @param {Player | undefined} player */
async function offerRestart(scene, player) {
  scene.isOver = true;
  byId("notice").textContent = "The game has restarted. Live goes to the new run.";
  // One who has gone back to look at something is not torn away from it.
  while (player && !player.isLive) await wait(MILLISECONDS_BETWEEN_ASKS);
  reloadLive();
}

/** @param {Scene} scene @param {() => Player} start is called once there is something to show */
export async function followGame(scene, start) {
  let player;
  for (;;) {
    try {
      await scene.update();
      if (scene.agents.size > 0) player ??= start();
      await player?.mind?.update();
      const state = scene.isOver ? "The game has ended." : player ? "" : "Waiting for the game…";
      byId("notice").textContent = scene.fault || state;
      await wait(MILLISECONDS_BETWEEN_ASKS);
    } catch (error) {
      if (error instanceof Restart) return offerRestart(scene, player);
      // That is how fetch fails.
      if (!(error instanceof TypeError)) throw error;
      byId("notice").textContent = "coderack view --follow is not answering. Trying again…";
      await wait(MILLISECONDS_BEFORE_RETRY);
    }
  }
}
