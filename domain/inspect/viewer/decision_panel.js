// The panel that explains one intention.

import { chainOf, rivalsOf, tickOf } from "viewer/decision.js";
import { byId, element, note, panelHeading, patch, table } from "viewer/dom.js";
import { History } from "viewer/history.js";
import { SERIALS_IN_A_MIND } from "viewer/mind.js";
import { setColour } from "viewer/palette.js";
import { clamp } from "viewer/series.js";
import { decimals, optionText } from "viewer/wording.js";

/** @import { Thought } from "viewer/history.js" */
/** @import { Intention, Mind } from "viewer/mind.js" */
/** @import { Player } from "viewer/player.js" */
/** @import { Scene } from "viewer/scene.js" */

/** A long chain shows its first link and this many of its last. */
const LAST_LINKS = 4;

/** @param {Scene} scene @param {Thought} codelet */
function linkCard(scene, codelet) {
  const { kind, set, urgency, result, noticed } = codelet;
  const tick = tickOf(codelet);
  const isNamed = result && (noticed || scene.agents.has(result.subject));
  const finding =
    result &&
    element(
      "em",
      {},
      `${result.what} ${result.fact}${isNamed ? `: ${scene.nameOf(result.subject)}` : ""}`,
    );
  const attributes = { "--colour": setColour(set), "data-tick": tick, title: set };
  const when = element("small", {}, `${scene.secondsAt(tick)} · urgency ${urgency}`);
  return element(
    "li",
    {},
    element("button.link", attributes, element("b", {}, kind), when, finding),
  );
}

/** @param {History} history @param {number} id */
function chainList(history, id) {
  const chain = chainOf(history, id % SERIALS_IN_A_MIND);
  if (chain.length === 0) return note("The trace does not have its codelets.");
  const skipped =
    chain.length > LAST_LINKS + 2 ? chain.splice(1, chain.length - LAST_LINKS - 1) : [];
  const [first, ...rest] = chain.map((codelet) => linkCard(history.scene, codelet));
  const gap = skipped.length > 0 && element("li.quiet", {}, `${skipped.length} more`);
  return element("ol.chain", {}, first, gap, ...rest);
}

/** @param {Scene} scene @param {Mind} mind @param {number} id */
function rivalTable(scene, mind, id) {
  const rows = rivalsOf(mind, id).map(({ result, option, own, margin, times, tick }) => {
    const name = mind.intentions.has(option.id)
      ? element("button", { "data-decision": option.id }, option.motive)
      : option.motive;
    return [
      result,
      element(
        "span",
        {},
        element("b", {}, name),
        " ",
        element("small", {}, [optionText(scene, option), ...option.remarks].join("; ")),
      ),
      decimals(option.strength, 2),
      decimals(own, 2),
      result === "blocked" ? "committed" : decimals(margin, 2),
      String(times),
      element("button", { "data-tick": tick }, scene.secondsAt(tick)),
    ];
  });
  if (rows.length === 0) return note("Nothing contested it.");
  return table(
    ["this one", "rival", "rival's strength", "own strength", "margin", "times", "first"],
    rows,
  );
}

/** @param {Scene} scene @param {Intention} intention */
function lifeText(scene, { strength, tick, end, outcome }) {
  const built = `built at ${scene.secondsAt(tick)} with strength ${decimals(strength, 2)}`;
  return outcome ? `${built}; ${outcome} at ${scene.secondsAt(end)}` : built;
}

export class DecisionPanel {
  /** @type {History | undefined} */
  #history;

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
  }

  show() {
    const { scene, mind, decision, mindTick } = this.player;
    const intention = decision === undefined ? undefined : mind?.intentions.get(decision);
    byId("decision").hidden = !intention;
    if (!intention || !mind) return;
    const tick = clamp(mindTick, intention.tick, Math.max(intention.tick, intention.end - 1));
    this.#history = History.at(mind, tick, this.#history);
    patch(byId("decision"), [
      panelHeading(
        `Why ${intention.motive}?`,
        `${optionText(scene, intention)} · ${lifeText(scene, intention)}`,
      ),
      chainList(this.#history, intention.id),
      rivalTable(scene, mind, intention.id),
    ]);
  }
}
