// The panel that explains one intention.

import { chainOf, rivalsOf } from "viewer/decision.js";
import { byId, element, note, patch, table } from "viewer/dom.js";
import { setColour } from "viewer/palette.js";
import { optionText } from "viewer/wording.js";

/** @import { Codelet, Intention, Mind } from "viewer/mind.js" */
/** @import { Player } from "viewer/player.js" */
/** @import { Scene } from "viewer/scene.js" */

/** A long chain shows its first link and this many of its last. */
const LAST_LINKS = 4;

/** @param {Scene} scene @param {Mind} mind @param {Codelet} codelet */
function linkCard(scene, mind, { tick, kind, set, urgency, serial }) {
  const findings = (mind.findings.get(serial) ?? []).map(({ what, fact, subject }) =>
    element("em", {}, `${what} ${fact}${subject && `: ${scene.nameOf(subject)}`}`),
  );
  const attributes = { "--colour": setColour(set), "data-tick": tick, title: set };
  const when = element("small", {}, `${scene.secondsAt(tick)} · urgency ${urgency}`);
  return element(
    "li",
    {},
    element("button.link", attributes, element("b", {}, kind), when, ...findings),
  );
}

/** @param {Scene} scene @param {Mind} mind @param {number} id */
function chainList(scene, mind, id) {
  const chain = chainOf(mind, id);
  if (chain.length === 0) return note("The trace does not have its codelets.");
  const skipped =
    chain.length > LAST_LINKS + 2 ? chain.splice(1, chain.length - LAST_LINKS - 1) : [];
  const [first, ...rest] = chain.map((codelet) => linkCard(scene, mind, codelet));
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
        element("small", {}, optionText(scene, option)),
      ),
      option.strength.toFixed(2),
      own.toFixed(2),
      result === "blocked" ? "committed" : margin.toFixed(2),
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
  const built = `built at ${scene.secondsAt(tick)} with strength ${strength.toFixed(2)}`;
  return outcome ? `${built}; ${outcome} at ${scene.secondsAt(end)}` : built;
}

export class DecisionPanel {
  /** @type {Intention | undefined} */
  #shown;

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
  }

  show() {
    const { scene, mind, decision } = this.player;
    const intention = decision === undefined ? undefined : mind?.intentions.get(decision);
    if (intention === this.#shown) return;
    this.#shown = intention;
    byId("decision").hidden = !intention;
    if (!intention || !mind) return;
    patch(byId("decision"), [
      element(
        "div.heading",
        {},
        element("h3.name", {}, `Why ${intention.motive}?`),
        element(
          "span.name.quiet",
          {},
          `${optionText(scene, intention)} · ${lifeText(scene, intention)}`,
        ),
        element(
          "button.tool",
          { "data-close": "decision", "aria-label": "Close the decision" },
          "×",
        ),
      ),
      element("h2", {}, "The codelets that built it"),
      chainList(scene, mind, intention.id),
      element("h2", {}, "Its rivals"),
      rivalTable(scene, mind, intention.id),
    ]);
  }
}
