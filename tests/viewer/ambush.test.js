// The default scenario's page, checked against its own trace.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import {
  cells,
  click,
  coderack,
  linesOf,
  pageOf,
  picture,
  press,
  scratch,
  scrub,
  settle,
  texts,
  tickOf,
  withPage,
} from "./harness.js";

const replay = scratch("ambush.html");
const story = coderack("run", "--replay", replay, "--trace", scratch("ambush.jsonl"));
const trace = fs.readFileSync(scratch("ambush.jsonl"), "utf8");
const lines = linesOf(scratch("ambush.jsonl"));
const all = (event) => lines.filter((line) => line.event === event);
const lastTick = all("state").at(-1).tick;

test("the page is under 5 MB", () => {
  assert.ok(fs.statSync(replay).size < 5e6);
});

test("it lists every agent, event and layer", () =>
  withPage(replay, async (page) => {
    assert.deepEqual(
      await texts(page, "#roster button .name"),
      all("agent").map(({ name }) => name),
    );
    assert.deepEqual(
      await texts(page, "#events span"),
      all("mark").map(({ text }) => text),
    );
    const switches = await texts(page, "#layers button");
    for (const layer of ["route", "goal", "search", "slot", "sight", "speech"])
      assert.ok(switches.includes(layer), layer);
    assert.equal(await page.textContent("#notice"), "");
  }));

test("scrubbing moves the scene, and scrubbing back restores it", () =>
  withPage(replay, async (page) => {
    const start = await picture(page);
    await scrub(page, 200);
    assert.equal(await page.textContent("#seconds"), "10.00 s");
    assert.notEqual(await picture(page), start);
    await scrub(page, lastTick);
    const survivors = all("state").filter(({ tick }) => tick === lastTick);
    assert.equal(await page.locator("#roster button:not(.gone)").count(), survivors.length);
    await scrub(page, 0);
    assert.equal(await picture(page), start);
  }));

test("the keys step, jump, change speed and play", () =>
  withPage(replay, async (page) => {
    await press(page, "ArrowRight", "ArrowRight", "Shift+ArrowRight", "ArrowLeft");
    assert.equal(await tickOf(page), 21);
    await press(page, ".");
    assert.equal(await tickOf(page), all("mark").find(({ tick }) => tick > 21).tick);
    await press(page, "End");
    assert.equal(await tickOf(page), lastTick);
    await press(page, "Shift+ArrowLeft", "]", "]", "Space");
    assert.equal(await page.textContent("#speed"), "4×");
    await page.locator("#play[aria-label=Play]").waitFor();
    assert.equal(await tickOf(page), lastTick);
    await press(page, "?");
    assert.match(await page.innerText("#help"), /Play or pause/);
  }));

test("keys and the mouse zoom and pan, and 0 fits the map again", () =>
  withPage(replay, async (page) => {
    const fitted = await picture(page);
    const drag = async () => {
      await page.mouse.down();
      await page.mouse.move(500, 300);
      await page.mouse.up();
    };
    await page.hover("#map");
    for (const move of [
      () => press(page, "+"),
      () => press(page, "d"),
      () => page.mouse.wheel(0, -300),
      drag,
    ]) {
      await move();
      await press(page);
      assert.notEqual(await picture(page), fitted);
      await press(page, "0");
      assert.equal(await picture(page), fitted);
    }
  }));

test("an event leads to its moment and its agent", () =>
  withPage(replay, async (page) => {
    const mark = all("mark").find(({ agent }) => agent !== 0);
    await click(page, "#events [data-agent]");
    assert.equal(await tickOf(page), mark.tick);
    assert.equal(
      await page.textContent("#who h3"),
      all("agent").find(({ agent }) => agent === mark.agent).name,
    );
    await click(page, "#marks button:last-child");
    assert.equal(await tickOf(page), all("mark").at(-1).tick);
  }));

test("a mind shows what the trace recorded, and a decision its builder", () =>
  withPage(replay, async (page) => {
    const mind = all("mind").find(
      ({ beliefs, intentions }) =>
        intentions.length > 1 && beliefs.some(({ fact }) => fact === "enemy"),
    );
    await scrub(page, mind.tick);
    await click(page, `#roster [data-agent="${mind.agent}"]`);
    assert.equal((await cells(page, "#beliefs")).length, mind.beliefs.length);
    const reasons = mind.intentions.map(({ reason }) => reason);
    assert.deepEqual((await texts(page, ".standing b")).sort(), reasons.toSorted());
    assert.ok((await texts(page, ".concept")).includes("enemy"));
    assert.match(await page.textContent("#data"), /formation\.march \(squad\)/);

    await click(page, `.standing [data-decision="${mind.intentions[0].id}"]`);
    const builder = all("codelet").find(
      ({ agent, serial }) => agent === mind.agent && serial === mind.intentions[0].id,
    );
    assert.equal((await texts(page, ".link b")).at(-1), builder.kind);
    await press(page, "Escape");
    assert.deepEqual(
      [await page.isVisible("#decision"), await page.isVisible("#mind")],
      [false, true],
    );
  }));

test("its times are those that run prints", () =>
  withPage(replay, async (page) => {
    const printed = [...story.matchAll(/^ *([\d.]+) s {2}/gm)].map((match) => match[1]);
    assert.ok(printed.length > 10);
    assert.deepEqual(await texts(page, "#events small"), printed);
  }));

test("a reload keeps the moment, the agent, the question and the view", () =>
  withPage(replay, async (page) => {
    await scrub(page, 700);
    await press(page, "n", "n");
    await click(page, "#layers :text('names')");
    await page.selectOption("#ask", "flee");
    await press(page, "+", "+");
    await page.waitForURL(/not=flee.*view=.*1.96/);
    const seen = async () => [
      await tickOf(page),
      await texts(page, "#who, #why-not"),
      await picture(page),
    ];
    const before = await seen();
    assert.match(before[1].join(), /Why not flee.*blades 2/);
    await page.reload();
    await page.locator("#why-not dd").first().waitFor();
    await settle(page);
    assert.deepEqual(await seen(), before);
  }));

test("Space plays once the key help is closed, and a few Tabs cross the page", () =>
  withPage(replay, async (page) => {
    await click(page, "#show-help");
    await press(page, "Escape", "Space");
    assert.equal(await page.isVisible("#help"), false);
    assert.equal(await page.getAttribute("#play", "aria-label"), "Pause");

    await press(page, "Space", "n");
    await page.focus("#show-help");
    await press(page, "Tab", "ArrowDown", "ArrowDown", "Enter");
    assert.equal(await page.textContent("#who h3"), "blades 3");
    let tabs = 1;
    for (; tabs < 20 && !(await page.locator("#scrub:focus").count()); tabs++)
      await press(page, "Tab");
    assert.ok(tabs <= 10, `${tabs} Tabs`);
  }));

test("no mark on the timeline covers another, and none is lost", () =>
  withPage(replay, async (page) => {
    const marks = await page.locator("#marks button").evaluateAll((buttons) =>
      buttons.map((one) => ({
        ...one.getBoundingClientRect().toJSON(),
        count: +one.dataset.count,
      })),
    );
    assert.ok(marks.every((mark, index) => index === 0 || marks[index - 1].right <= mark.left));
    assert.equal(
      marks.reduce((sum, { count }) => sum + count, 0),
      all("mark").length,
    );
  }));

test("a trace cut in the middle of a tick opens up to the cut, with nobody lost", () => {
  const cut = trace.indexOf('{"event":"state","tick":100,"agent":3,') + 30;
  return withPage(pageOf(trace.slice(0, cut)), async (page) => {
    assert.match(await page.textContent("#notice"), /cut short at 5\.00 s/);
    await press(page, "End");
    assert.equal(await tickOf(page), 100);
    assert.equal(await page.locator("#roster .gone").count(), 0);
  });
});
