// The page and `why` each explain a trace. These cases hold them to the same answers.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { coderack, linesOf, scratch, withPage } from "./harness.js";

const FIGHTS = [
  ["ambush"],
  ["ambush", "--seed", "2", "--detail", "decisions"],
  ["mirror", "--set", "west.capacity=1", "--set", "west.rack_size=8"],
  ["flags", "--set", "seconds=60"],
  ["camp", "--set", "seconds=60"],
];
const MOMENTS = 5;
const causesMet = new Set();

/** Runs in the page. */
async function answersInPage({ id, questions }) {
  const [{ Scene }, { Mind }, { History }, { explainNot }, { chainOf, tickOf }] = await Promise.all(
    ["scene", "mind", "history", "why_not", "decision"].map((name) => import(`viewer/${name}.js`)),
  );
  const scene = new Scene();
  await scene.update();
  const mind = new Mind(scene, scene.agents.get(id));
  await mind.update();
  let history;
  return questions.map(({ tick, not }) => {
    history = History.at(mind, tick, history);
    if (not)
      return explainNot(history, not).map(({ motive, cause, text }) => [motive.name, cause, text]);
    return [...history.intentions.values()]
      .filter(({ ended }) => ended === undefined)
      .map(({ option }) => [
        option.motive,
        ...chainOf(history, option.id).map((link) => `${tickOf(link)} ${link.kind}`),
      ])
      .sort();
  });
}

function answerOfWhy(trace, id, { tick, not }) {
  const question = ["--agent", id, "--tick", String(tick), ...(not ? ["--not", not] : [])];
  const { motives, intentions } = JSON.parse(coderack("why", trace, ...question, "--json"));
  if (not) return motives.map(({ reason, cause, text }) => [reason, cause, text]);
  return intentions
    .map(({ reason, chain }) => [reason, ...chain.map((link) => `${link.tick} ${link.kind}`)])
    .sort();
}

for (const fight of FIGHTS) {
  test(`the page answers as why does in ${fight.join(" ")}`, () => {
    const [whole, trace, replay] = ["whole.jsonl", "t.jsonl", "t.html"].map(scratch);
    const id = "2";
    coderack("run", ...fight, "--minds", id, "--trace", whole, "--replay", replay);
    // Less the other bodies, but for one in each tick, `why` reads it sooner.
    const isNeeded = ({ event, agent, tick }, index, all) =>
      event !== "state" ||
      agent === 2 ||
      all[index - 1].event !== "state" ||
      all[index - 1].tick !== tick;
    const lines = linesOf(whole).filter(isNeeded);
    fs.writeFileSync(trace, lines.map((line) => JSON.stringify(line)).join("\n"));
    const ticks = lines
      .filter(({ event, agent }) => event === "state" && agent === 2)
      .map(({ tick }) => tick);
    const questions = Array.from({ length: MOMENTS }, (_, index) =>
      ["", "move_to", "attack", "flee", "say"].map((not) => ({
        tick: ticks[Math.floor(((index + 0.9) / MOMENTS) * ticks.length)],
        not,
      })),
    ).flat();
    return withPage(replay, async (page) => {
      const answers = await page.evaluate(answersInPage, { id, questions });
      questions.forEach((question, index) => {
        assert.deepEqual(
          answers[index],
          answerOfWhy(trace, id, question),
          JSON.stringify(question),
        );
        for (const [, cause] of question.not ? answers[index] : []) causesMet.add(cause);
      });
    });
  });
}

test("those cases meet every cause but an unmarked scout", () => {
  causesMet.delete("unknown");
  assert.deepEqual([...causesMet].sort(), [
    "beaten",
    "dismissed",
    "doing",
    "ended",
    "evicted",
    "forgotten",
    "never_perceived",
    "never_processed",
    "not_proposed",
    "ruled_out",
  ]);
});
