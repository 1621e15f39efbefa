// The lists and tables of the mind's panel, each as it stands at one tick.

import { bar, dot, element, key, note, percent, table } from "viewer/dom.js";
import { hasPlace } from "viewer/mind.js";
import { ACCENT, setColour, QUIET } from "viewer/palette.js";
import { between, entryOf, latest } from "viewer/series.js";
import { decimals, optionText, placeText, valueText } from "viewer/wording.js";

/** @import { Belief, Codelet, Intention, Mind, Readout } from "viewer/mind.js" */
/** @import { Scene } from "viewer/scene.js" */
/** @typedef {{scene: Scene, mind: Mind, tick: number, decision: number | undefined}} Moment */

const MOST_EARLIER_INTENTIONS = 12;
/** A belief counts as wrong when it is off by this many of its subject's radii. */
const WRONG_RADII = 4;

/** @param {Moment} moment */
export function intentionsSection({ scene, mind, tick, decision }) {
  /** @param {Intention} intention @param {string} lead @param {Node[]} tail */
  const row = (intention, lead, ...tail) =>
    element(
      "button.row",
      { "data-decision": intention.id, "aria-current": intention.id === decision },
      element("span.channel", {}, lead),
      element(
        "span.name",
        {},
        element("b", {}, intention.motive),
        " ",
        element("small", {}, optionText(scene, intention)),
      ),
      ...tail,
    );
  const standing = mind
    .intentionsAt(tick)
    .map((intention) =>
      row(
        intention,
        intention.channels.join(" + "),
        bar(intention.strength, ACCENT),
        element("span.figure", {}, decimals(intention.strength, 2)),
      ),
    );
  const earlier = [...mind.intentions.values()]
    .filter(({ end }) => end <= tick)
    .slice(-MOST_EARLIER_INTENTIONS)
    .reverse()
    .map((intention) =>
      row(intention, scene.secondsAt(intention.tick), element("small", {}, intention.outcome)),
    );
  return [
    element("div.standing", {}, ...standing, standing.length === 0 && note("None stands.")),
    element("details", {}, element("summary", {}, "Earlier"), ...earlier),
  ];
}

/** @param {Readout} readout */
function readoutLine({ name, value }) {
  if (typeof value === "boolean")
    return element(
      value ? "span.condition.met" : "span.condition",
      {},
      `${value ? "✓" : "✗"} ${name}`,
    );
  return element(
    "div.row",
    {},
    element("span.name", {}, name),
    bar(value, ACCENT),
    element("span.figure", {}, decimals(value, 2)),
  );
}

/** What its sets tell of themselves, such as needs and steps. @param {Moment} moment */
export function readoutsSection({ mind, tick }) {
  /** @type {Map<string, Node[]>} */
  const topics = new Map();
  for (const readout of mind.readoutsAt(tick))
    entryOf(topics, readout.topic, () => []).push(readoutLine(readout));
  return [...topics].flatMap(([topic, lines]) => [
    element("dt.name", { title: topic }, topic),
    element("dd", {}, ...lines),
  ]);
}

/** The chart's legend, with each set's count over the last second. @param {Moment} moment */
export function setsSection({ scene, mind, tick }) {
  const recent = between(mind.runs, tick - scene.tickRate, tick);
  return [...new Set(mind.runs.map((run) => run.set))]
    .sort()
    .map((set) =>
      key(setColour(set), `${set} ${recent.filter((run) => run.set === set).length}/s`),
    );
}

/** @param {Moment} moment */
export function conceptsSection({ mind, tick }) {
  const concepts = [...(latest(mind.snapshots, tick)?.concepts ?? [])];
  if (concepts.length === 0) return [note("None is active.")];
  return concepts
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([name, activation]) =>
      element(
        "span.concept",
        { "--share": percent(activation), title: `activation ${activation}` },
        name,
      ),
    );
}

/** What waits, and what this tick drew. @param {Moment} moment */
export function rackSection({ mind, tick }) {
  /** @param {string} selector @param {Codelet} codelet @param {string} status */
  const row = (selector, { kind, set, urgency }, status) =>
    element(
      selector,
      { title: set },
      dot(setColour(set)),
      element("span.name", {}, kind),
      element("small", {}, status),
      bar(urgency / 100, setColour(set)),
      element("span.figure", {}, String(urgency)),
    );
  const byUrgency = (/** @type {Codelet} */ a, /** @type {Codelet} */ b) => b.urgency - a.urgency;
  const waiting = mind
    .rackAt(tick)
    .sort(byUrgency)
    .map((codelet) => row("div.row.waiting", codelet, ""));
  const drawn = mind
    .runsAt(tick)
    .sort(byUrgency)
    .map((codelet) => row("div.row.ran", codelet, codelet.fizzled ? "fizzled" : "ran"));
  return [note(`${waiting.length} waiting, ${drawn.length} drawn this tick`), ...waiting, ...drawn];
}

/** @param {Moment} moment @param {Belief} belief */
function truthOf({ scene, tick }, belief) {
  const subject = scene.agents.get(belief.subject);
  if (!subject) return undefined;
  if (!subject.isPresent(tick)) return element("small", {}, "out");
  if (!hasPlace(belief)) return undefined;
  const pose = subject.poseAt(tick);
  const off = Math.hypot(pose.x - belief.x, pose.y - belief.y);
  const selector = off > WRONG_RADII * subject.radius ? "span.wrong" : "span";
  return element(
    selector,
    { title: `off by ${off.toFixed(1)}; health ${pose.health}` },
    placeText(pose),
  );
}

/** @param {Moment} moment */
export function beliefsSection(moment) {
  const { scene, mind, tick } = moment;
  const rows = [...mind.beliefsAt(tick)]
    .sort(
      (a, b) =>
        a.fact.localeCompare(b.fact) || a.subject.localeCompare(b.subject, "en", { numeric: true }),
    )
    .map((belief) => [
      element(
        "span",
        {},
        belief.fact,
        " ",
        belief.subject && element("small", {}, scene.nameOf(belief.subject)),
      ),
      hasPlace(belief) && placeText(belief),
      truthOf(moment, belief),
      String(Number(belief.value.toFixed(2))),
      element(
        "span",
        { title: `confidence ${belief.confidence}, ${belief.age} s old` },
        bar(belief.confidence, QUIET),
      ),
    ]);
  return [
    rows.length > 0
      ? table(["", "believed at", "truly at", "value", "sure"], rows)
      : note("It believes nothing."),
  ];
}

/** @param {Moment} moment */
export function dataSection({ mind, tick }) {
  const { own, squad } = mind.dataAt(tick);
  /** @param {string} title @param {Map<string, unknown>} fields */
  const fold = (title, fields) =>
    element(
      "details",
      {},
      element("summary", {}, title),
      table(
        [],
        [...fields].map(([field, value]) => [field, valueText(value)]),
      ),
    );
  const folds = [
    ...[...own].map(([name, fields]) => fold(name, fields)),
    ...[...squad].map(([name, fields]) => fold(`${name} (squad)`, fields)),
  ];
  return folds.length > 0 ? folds : [note("None is recorded.")];
}
