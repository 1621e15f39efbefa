// The keys, their help, and clicks on whatever names a tick, an agent or a decision.

import { byId, element } from "viewer/dom.js";
import { ZOOM_STEP } from "viewer/stage.js";

/** @import { Player } from "viewer/player.js" */
/** @import { Stage } from "viewer/stage.js" */
/** @typedef {{keys: string[], help: string, act: (which: number, shift: boolean) => void}} Binding */

const PAN_PIXELS = 60;
const KEY_CAPS = new Map([
  [" ", "Space"],
  ["ArrowLeft", "←"],
  ["ArrowRight", "→"],
  ["Escape", "Esc"],
]);
const SYNONYMS = new Map([
  ["=", "+"],
  ["_", "-"],
]);

const help = /** @type {HTMLDialogElement} */ (byId("help"));

function showHelp() {
  // Or closing it would give the button the focus back, and Space would open it again.
  byId("show-help").blur();
  help.showModal();
}

/** Of a pair of keys, the first goes back and the second on. @param {number} which */
const direction = (which) => (which === 0 ? -1 : 1);

/** @param {Player} player @param {Stage} stage @returns {Binding[]} */
function bindings(player, stage) {
  const { scene } = player;
  const pans = [
    [0, -1],
    [-1, 0],
    [0, 1],
    [1, 0],
  ];
  return [
    { keys: [" "], help: "Play or pause", act: () => player.togglePlay() },
    {
      keys: ["ArrowLeft", "ArrowRight"],
      help: "Step a tick, or with Shift a second",
      act: (which, shift) => player.step(direction(which) * (shift ? scene.tickRate : 1)),
    },
    {
      keys: [",", "."],
      help: "Previous or next event",
      act: (which) => player.stepToMark(direction(which)),
    },
    {
      keys: ["Home", "End"],
      help: "Start or end; in a running game, now",
      act: (which) => (which === 0 ? player.seek(-Infinity) : player.goToEnd()),
    },
    {
      keys: ["[", "]"],
      help: "Slower or faster",
      act: (which) => player.changeSpeed(direction(which)),
    },
    {
      keys: ["-", "+"],
      help: "Zoom",
      act: (which) => stage.camera.zoomBy(ZOOM_STEP ** direction(which)),
    },
    {
      keys: ["W", "A", "S", "D"],
      help: "Pan",
      act: (which) => stage.pan(pans[which][0] * PAN_PIXELS, pans[which][1] * PAN_PIXELS),
    },
    { keys: ["0"], help: "Fit the map", act: () => stage.fit() },
    {
      keys: ["P", "N"],
      help: "Previous or next agent",
      act: (which) => player.selectNext(direction(which)),
    },
    { keys: ["F"], help: "Follow the selected agent", act: () => stage.follow() },
    { keys: ["Y"], help: "Ask why it does not do something", act: () => byId("ask").focus() },
    { keys: ["Escape"], help: "Close the answer, then the mind", act: () => player.close() },
    { keys: ["?"], help: "Show these keys", act: showHelp },
  ];
}

/** @param {Player} player @param {Stage} stage */
export function bindKeys(player, stage) {
  const all = bindings(player, stage);
  for (const binding of all) {
    const caps = binding.keys.map((key) => element("kbd", {}, KEY_CAPS.get(key) ?? key));
    byId("keys").append(element("dt", {}, ...caps), element("dd", {}, binding.help));
  }
  byId("show-help").onclick = showHelp;
  addEventListener("keydown", (event) => {
    const isShortcut =
      (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    const pressesFocused =
      event.key === " " && document.activeElement?.matches(":is(button, summary):not(#help *)");
    const field = document.activeElement?.closest("select, #find");
    if (field instanceof HTMLElement && event.key === "Escape") field.blur();
    if (isShortcut || pressesFocused || field || help.open) return;
    const key =
      SYNONYMS.get(event.key) ?? (event.key.length === 1 ? event.key.toUpperCase() : event.key);
    const binding = all.find(({ keys }) => keys.includes(key));
    if (!binding) return;
    event.preventDefault();
    binding.act(binding.keys.indexOf(key), event.shiftKey);
  });
}

/** @param {Player} player */
export function bindClicks(player) {
  addEventListener("click", (event) => {
    const control = event.target instanceof Element && event.target.closest("button, summary");
    if (!(control instanceof HTMLElement)) return;
    // After a click with the mouse, Space should still play and not press this again.
    if (event.detail > 0) control.blur();
    const { tick, agent, decision, not, close } = control.dataset;
    if (tick !== undefined) player.seek(Number(tick));
    if (agent !== undefined) player.select(player.scene.agents.get(agent));
    if (decision !== undefined) player.explain(Number(decision));
    if (not !== undefined) player.ask(not);
    if (close === "answer") player.ask("");
    if (close === "mind") player.select(undefined);
  });
}
