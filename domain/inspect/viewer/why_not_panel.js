// The question "why not", and the panel that answers it for the moment shown.

import { byId, dot, element, note, panelHeading, patch } from "viewer/dom.js";
import { History } from "viewer/history.js";
import { setColour } from "viewer/palette.js";
import { explainNot, HEADINGS } from "viewer/why_not.js";

/** @import { Motive } from "viewer/options.js" */
/** @import { Player } from "viewer/player.js" */

/** @param {Motive[]} motives */
function choices(motives) {
  /** @param {string} label @param {string[]} names */
  const group = (label, names) =>
    element(
      "optgroup",
      { label },
      ...[...new Set(names)].sort().map((name) => element("option", { value: name }, name)),
    );
  const actions = motives.map(({ action }) => action);
  const others = motives.map(({ name }) => name).filter((name) => !actions.includes(name));
  return [
    element("option", { value: "" }, "Why not…"),
    group("an action", actions),
    group("a motive", others),
  ];
}

export class WhyNotPanel {
  #ask = /** @type {HTMLSelectElement} */ (byId("ask"));
  #motivesOffered = -1;
  /** @type {History | undefined} */
  #history;

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    let isByPointer = false;
    this.#ask.addEventListener("pointerdown", () => (isByPointer = true));
    this.#ask.addEventListener("keydown", () => (isByPointer = false));
    this.#ask.onchange = () => {
      player.ask(this.#ask.value);
      // So that the keys step through time again.
      if (isByPointer) this.#ask.blur();
    };
  }

  show() {
    const { scene, mind, question, mindTick } = this.player;
    if (this.#motivesOffered !== scene.motives.length) patch(this.#ask, choices(scene.motives));
    this.#motivesOffered = scene.motives.length;
    this.#ask.hidden = scene.motives.length === 0;
    if (this.#ask.value !== question) this.#ask.value = question;
    const isAsked = question !== "" && mind?.isRecordedAt(mindTick);
    byId("why-not").hidden = !isAsked;
    if (!isAsked || !mind) return;
    this.#history = History.at(mind, mindTick, this.#history);
    const findings = explainNot(this.#history, question);
    patch(byId("why-not"), [
      panelHeading(`Why not ${question}?`, findings[0] ? HEADINGS[findings[0].cause] : ""),
      findings.length === 0 && note("No action or motive has that name."),
      element(
        "dl.findings",
        {},
        ...findings.flatMap(({ motive, cause, text }) => [
          element("dt", { title: motive.set }, dot(setColour(motive.set)), motive.name),
          element(
            "dd",
            {},
            element("b", {}, HEADINGS[cause]),
            " ",
            element("span", {}, `${text}.`),
          ),
        ]),
      ),
    ]);
  }
}
