// What the pages of other built-in scenarios, and of a large fight, must show.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import {
  click,
  coderack,
  goTo,
  linesOf,
  middleColour,
  pageOf,
  picture,
  press,
  scratch,
  texts,
  tickOf,
  withAnyPage,
  withPage,
} from "./harness.js";
import { writeThrong } from "./throng.js";

function record(...words) {
  const [trace, replay] = [scratch("scene.jsonl"), scratch("scene.html")];
  const story = coderack("run", ...words, "--trace", trace, "--replay", replay);
  return { trace, replay, story, lines: linesOf(trace) };
}

test("flags shows the score as it changes, the outcome and the settings", () => {
  const { replay, story, lines } = record("flags", "--set", "west.capacity=8", "--minds", "none");
  const goal = lines.find(({ event, score }) => event === "score" && score === 1);
  return withPage(replay, async (page) => {
    assert.deepEqual(await texts(page, "#settings code"), ["west.capacity=8"]);
    await goTo(page, { tick: goal.tick - 1 });
    assert.deepEqual(await texts(page, "#scores b"), ["0", "0"]);
    await press(page, "ArrowRight");
    assert.equal((await texts(page, "#scores > span"))[0], `${goal.side} 1`);
    assert.ok(story.includes(`\n${await page.textContent("#outcome")} (`));
  });
});

test("camp shows needs, a behaviour's step and conditions, and the places' names", () => {
  const { replay, lines } = record("camp", "--set", "seconds=30");
  const cooking = lines.find(({ readouts }) =>
    readouts?.some(({ name }) => name === "step 2 of 4: use fire 5"),
  );
  const hunger = cooking.readouts.find(({ name }) => name === "hunger").value;
  assert.ok(hunger > 0.6);
  assert.ok(lines.some(({ shapes }) => shapes?.some(({ text }) => text === "larder")));
  return withPage(replay, async (page) => {
    await goTo(page, { tick: cooking.tick, agent: cooking.agent });
    const shown = await page.textContent("#readouts");
    assert.ok(Math.abs(shown.match(/hunger([\d.]+)/)[1] - hunger) < 0.006);
    assert.match(shown, /eatstep 2 of 4: use fire 5.*✓ when hunger > 0.6✓ while not danger/);
    assert.match(shown, /✗ when alarm/);
  });
});

const body = (tick, agent, x, y) => ({ event: "state", tick, agent, x, y, fx: 1, fy: 0 });
const corners = (tick) => [body(tick, 8, -9, -9), body(tick, 9, 9, 9)];

async function pictureOf(lines, look = picture) {
  let seen;
  await withPage(pageOf(lines), async (page) => {
    await press(page, "End");
    seen = await look(page);
  });
  return seen;
}

test("the dead, the fled and each kind have their own figures, and a label its text", async () => {
  const withFate = (what) => [
    body(0, 1, 0, 0),
    ...corners(0),
    { event: "presence", tick: 1, agent: 1, what },
    ...corners(1),
  ];
  assert.notEqual(await pictureOf(withFate("fell")), await pictureOf(withFate("fled")));
  const asKind = (kind) => [
    { event: "agent", agent: 8, kind: "ox" },
    { event: "agent", agent: 9, kind },
    ...corners(0),
  ];
  assert.notEqual(await pictureOf(asKind("ox")), await pictureOf(asKind("wolf")));
  const named = (text) => [
    { event: "shapes", tick: 0, shapes: [{ layer: "place", type: "label", points: [0, 0], text }] },
    ...corners(0),
  ];
  assert.notEqual(await pictureOf(named("larder")), await pictureOf(named("stream")));
});

test("speech covers no fighter", async () => {
  const above = [0.6, 1.2, 1.8].flatMap((y, index) => [
    body(0, 2 + index, 0, y),
    { event: "say", tick: 0, agent: 2 + index, text: "Help!" },
  ]);
  const silent = [body(0, 1, 0, 0), ...corners(0)];
  assert.deepEqual(
    await pictureOf([...silent, ...above], middleColour),
    await pictureOf(silent, middleColour),
  );
});

test("the night is dark but for a torch, and rain is drawn", async () => {
  const { lines } = record("rain", "--set", "seconds=1");
  const weather = lines.find(({ event }) => event === "weather");
  assert.ok(
    weather.rain &&
      weather.dark &&
      lines.some(({ shapes }) => shapes?.some(({ layer }) => layer === "light")),
  );
  const torch = {
    event: "shapes",
    tick: 0,
    shapes: [{ layer: "light", type: "circle", points: [1, 0], radius: 4 }],
  };
  const brightness = async (...more) =>
    (await pictureOf([...more, ...corners(0)], middleColour))[0];
  const night = { ...weather, rain: false };
  assert.ok((await brightness(night)) < 100 && (await brightness(night, torch)) > 200);
  assert.notEqual(
    await pictureOf([weather, ...corners(0)]),
    await pictureOf([night, ...corners(0)]),
  );
});

test("audit's findings are on the timeline, and lead to their agent and question", () => {
  const idle = Array.from({ length: 200 }, (_, tick) => [
    { event: "mind", tick, agent: 1, capacity: 4, beliefs: [{ fact: "enemy", subject: 2 }] },
    body(tick, 1, 0, 0),
    body(tick, 2, 1, 0),
  ]).flat();
  const file = pageOf([{ event: "motive", reason: "engage", action: "move_to" }, ...idle]);
  const { findings } = JSON.parse(coderack("audit", scratch("made.jsonl"), "--json"));
  return withPage(file, async (page) => {
    assert.deepEqual(
      await texts(page, "#findings span"),
      findings.map(({ kind }) => `agent 1: ${kind}`),
    );
    await click(page, "#lapses button");
    assert.equal(await tickOf(page), findings[0].tick);
    assert.equal(await page.textContent("#why-not h3"), "Why not move_to?");
  });
});

test("a report has the replay's colours, and counts each death of those who respawn", async () => {
  const { replay, lines } = record("flags", "--minds", "none");
  const colours = (page, selector) =>
    page
      .locator(selector)
      .evaluateAll((all) => all.map((one) => getComputedStyle(one).backgroundColor));
  let inReplay;
  await withPage(replay, async (page) => (inReplay = await colours(page, "#roster h2 .dot")));
  coderack("batch", "flags", "--runs", "1", "--report", scratch("flags.html"));
  await withAnyPage(scratch("flags.html"), async (page) => {
    assert.deepEqual(await colours(page, "details .legend i"), inReplay);
    const dead = await page
      .locator(".bars i[title^=dead]")
      .evaluateAll((all) => all.map(({ title }) => +title.slice(6)));
    const deaths = lines.filter(({ what }) => what === "fell").length;
    assert.ok(deaths > 10);
    assert.equal(dead[0] + dead[1], deaths);
  });
});

test("a fight of 3,000 has every body, every death, and the mind that was asked for", () => {
  const replay = scratch("throng.html");
  const words = ["--set", "seconds=12", "--minds", "7", "--replay", replay, "--json"];
  const { teams } = JSON.parse(coderack("run", writeThrong(scratch("throng.toml")), ...words));
  assert.ok(fs.statSync(replay).size < 5e6);
  return withPage(replay, async (page) => {
    assert.deepEqual(await texts(page, "#roster h2 small"), ["1500 of 1500", "1500 of 1500"]);
    const counts = await page
      .locator("#deaths button")
      .evaluateAll((all) => all.map(({ dataset }) => +dataset.count));
    assert.equal(
      counts.reduce((sum, count) => sum + count),
      teams.west.dead + teams.east.dead,
    );
    await goTo(page, { tick: 200, agent: 7 });
    assert.equal(await page.isVisible("#beliefs table"), true);
    await page.fill("#find", "east_14_3 25");
    await click(page, "#roster [data-agent='3000']");
    assert.equal(await page.isVisible("#unrecorded"), true);
  });
});
