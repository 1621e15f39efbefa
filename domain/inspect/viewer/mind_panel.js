// The panel that shows the selected agent's mind.

import { chartCapacity, chartTemperature } from "viewer/charts.js";
import { byId, canvasById, dot, element, note, patch, percent } from "viewer/dom.js";
import * as sections from "viewer/mind_sections.js";
import { latest } from "viewer/series.js";
import { placeText } from "viewer/wording.js";

/** @import { Agent } from "viewer/agent.js" */
/** @import { Mind } from "viewer/mind.js" */
/** @import { Player } from "viewer/player.js" */

const MILLISECONDS_BETWEEN_CHARTS = 1000;
const SECTIONS = Object.entries({
  intentions: sections.intentionsSection,
  readouts: sections.readoutsSection,
  sets: sections.setsSection,
  concepts: sections.conceptsSection,
  rack: sections.rackSection,
  beliefs: sections.beliefsSection,
  data: sections.dataSection,
});

/** @param {Player} player @param {Agent} agent */
function heading({ scene, tick }, agent) {
  const pose = agent.poseAt(tick);
  const facts = [
    agent.team,
    agent.kind,
    `health ${Math.round(pose.health * 100)}%`,
    `at ${placeText(pose)}`,
  ];
  const goneAt = agent.goneAt(tick);
  const fate = scene.marks.findLast((mark) => mark.agent === agent.id && mark.tick === goneAt);
  return [
    element(
      "div.heading",
      {},
      dot(agent.colour),
      element("h3.name", {}, agent.name),
      element("button.tool", { "data-close": "mind", "aria-label": "Close the mind" }, "×"),
    ),
    note(facts.filter(Boolean).join(" · ")),
    tick >= goneAt &&
      element(
        "p.wrong",
        {},
        `Since ${scene.secondsAt(goneAt)} ${agent.fateAt(goneAt)}${fate ? `: ${fate.text}` : ""}. This is its last tick.`,
      ),
  ];
}

export class MindPanel {
  #panel = byId("mind");
  /** @type {{mind?: Mind, lastTick: number, at: number}} */
  #charted = { lastTick: 0, at: 0 };

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    const { scene } = player;
    for (const chart of [canvasById("capacity"), canvasById("temperature")]) {
      chart.onpointerdown = chart.onpointermove = ({ buttons, offsetX }) => {
        const ticks = (offsetX / chart.clientWidth) * (scene.lastTick - scene.firstTick);
        if (buttons === 1) player.seek(scene.firstTick + Math.round(ticks));
      };
    }
    new ResizeObserver(() => this.#chart()).observe(byId("temperature"));
  }

  show() {
    const { scene, agent, mind, decision } = this.player;
    this.#panel.hidden = !agent;
    this.#panel.setAttribute("aria-busy", String(!mind));
    if (!agent || !mind) return;
    const tick = this.player.mindTick;
    this.#panel.dataset.detail = mind.isRecordedAt(tick) ? agent.detailAt(tick) : "bodies";
    const { lastTick, at } = this.#charted;
    const isStale =
      lastTick !== scene.lastTick && performance.now() - at > MILLISECONDS_BETWEEN_CHARTS;
    if (mind !== this.#charted.mind || isStale) this.#chart();
    patch(byId("who"), heading(this.player, agent));
    for (const [id, section] of SECTIONS) patch(byId(id), section({ scene, mind, tick, decision }));
    const snapshot = latest(mind.snapshots, tick);
    byId("capacity-note").textContent = snapshot ? `of ${snapshot.capacity} codelets a tick` : "";
    byId("temperature-note").textContent = `${Math.round(agent.poseAt(tick).temperature)} of 100`;
    for (const cursor of this.#panel.querySelectorAll(".chart i")) {
      cursor.setAttribute("style", `--now: ${percent(scene.shareAt(this.player.tick))}`);
    }
  }

  #chart() {
    const { scene, agent, mind } = this.player;
    if (!agent || !mind) return;
    this.#charted = { mind, lastTick: scene.lastTick, at: performance.now() };
    chartCapacity(canvasById("capacity"), scene, mind);
    chartTemperature(canvasById("temperature"), scene, agent);
  }
}
