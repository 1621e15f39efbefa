// Traces that are not the ambush: other hosts, odd names, and a large fight.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import {
  cells,
  click,
  coderack,
  middleColour,
  pageOf,
  picture,
  press,
  scratch,
  scrub,
  texts,
  tickOf,
  withPage,
} from "./harness.js";

test("states alone replay, with any ids, far from the origin", () => {
  const ids = ['"npc/7"', "0", "18446744073709551614", "18446744073709551615"];
  const lines = [5000, 5010].flatMap((tick) =>
    ids.map(
      (id, index) =>
        `{"event":"state","tick":${tick},"agent":${id},"x":${-4e9 + tick},"y":${index * 10}}`,
    ),
  );
  return withPage(pageOf(lines.join("\n")), async (page) => {
    assert.deepEqual(
      await texts(page, "#roster button .name"),
      ids.map((id) => `agent ${id.replaceAll('"', "")}`),
    );
    assert.equal(await tickOf(page), 5000);
    const start = await picture(page);
    await press(page, "End");
    assert.notEqual(await picture(page), start);

    // Following puts him in the middle, where a click finds him.
    await press(page, "p", "f", "Escape");
    assert.equal(await page.isVisible("#mind"), false);
    await click(page, "#map");
    assert.equal(await page.textContent("#who h3"), `agent ${ids[3]}`);
  });
});

test("a set's own layer and data appear, and unknown events are skipped", () => {
  const file = pageOf([
    { event: "weather", tick: 0, agent: 9 },
    { event: "state", tick: 0, agent: 9, x: 0.001, y: 0.002, health: null },
    {
      event: "shapes",
      tick: 0,
      agent: 9,
      source: "nose",
      shapes: [{ layer: "scent", type: "circle", points: [0.002, 0.002], radius: 0.001 }],
    },
    { event: "data", tick: 0, agent: 9, name: "nose.trail", fields: { fresh: true, at: [1, 2] } },
    { event: "state", tick: 5, agent: 9, x: 0.004, y: 0.003 },
    { event: "data", tick: 5, agent: 9, name: "nose.trail", fields: { fresh: false } },
  ]);
  return withPage(file, async (page) => {
    const withScent = await picture(page);
    await click(page, "#layers :text('scent')");
    assert.notEqual(await picture(page), withScent);
    await press(page, "n", "End");
    assert.deepEqual(await cells(page, "#data"), [
      ["fresh", "false"],
      ["at", "[1, 2]"],
    ]);
    await press(page, "Home");
    assert.deepEqual((await cells(page, "#data"))[0], ["fresh", "true"]);
  });
});

test("a door changes colour at its tick, and back", () => {
  const legend = {
    D: { name: "shut", colour: "#ff0000" },
    "/": { name: "open", colour: "#0000ff" },
  };
  const file = pageOf([
    { event: "map", x: 0, y: 0, cell: 2, rows: ["/D/"], legend },
    { event: "state", tick: 0, agent: 1, x: 1, y: 1 },
    { event: "cell", tick: 3, column: 1, row: 0, symbol: "/" },
    { event: "state", tick: 4, agent: 1, x: 1, y: 1 },
  ]);
  return withPage(file, async (page) => {
    await scrub(page, 3);
    assert.deepEqual(await middleColour(page), [0, 0, 255]);
    await scrub(page, 2);
    assert.deepEqual(await middleColour(page), [255, 0, 0]);
  });
});

for (const name of [`</script><img src=x> "a" 'b' &amp; <!--`, "__proto__", "山賊 قائد Ωμέγα 🏹"]) {
  test(`the name ${name} stays text everywhere`, () => {
    const own = { tick: 0, agent: name };
    const file = pageOf([
      { event: "trace", format: 1, tick_rate: 20, title: name },
      { event: "map", rows: ["."], legend: { ".": { name, colour: name } } },
      { event: "agent", agent: name, name, team: name, kind: name },
      { event: "codelet", ...own, kind: name, concern: name, serial: 1 },
      { event: "intention", ...own, id: 1, channel: name, action: name, reason: name },
      { event: "mind", ...own, concepts: { [name]: 1 }, beliefs: [{ fact: name, subject: name }] },
      { event: "data", ...own, name, fields: { [name]: name } },
      {
        event: "shapes",
        ...own,
        source: name,
        shapes: [{ layer: name, type: "dots", points: [0, 0] }],
      },
      { event: "say", ...own, text: name },
      { event: "mark", ...own, text: name },
      { event: "state", ...own, x: 0.5, y: 0.5 },
    ]);
    return withPage(file, async (page) => {
      await click(page, "#roster button");
      await click(page, ".standing button");
      const places =
        "#title, #roster .name, #events span, #legend .key, #layers :last-child:is(button), #who h3, .concept, #rack .name, #beliefs small, #data summary, #data td, .link b";
      assert.deepEqual(await texts(page, places), Array(14).fill(name));
      assert.equal(await page.locator("img").count(), 0);
    });
  });
}

test("a fight of 200 agents loads and plays with a mind open", () => {
  const scenario = fileURLToPath(new URL("battle.toml", import.meta.url));
  coderack("run", scenario, "--set", "seconds=15", "--replay", scratch("battle.html"));
  return withPage(scratch("battle.html"), async (page) => {
    assert.equal(await page.locator("#roster button").count(), 200);
    await click(page, "#roster button:last-child");
    const start = await picture(page);
    await press(page, "]", "]", "Space");
    await page.waitForFunction(() => document.querySelector("#scrub").valueAsNumber > 200);
    assert.notEqual(await picture(page), start);
    assert.ok((await cells(page, "#beliefs")).length > 0);
  });
});

test("a man who comes back is out meanwhile, and has a new mind", () => {
  const life = (tick, reason) => [
    { event: "post", tick, agent: 1, serial: 1, kind: "think", urgency: 50 },
    { event: "intention", tick, agent: 1, id: 1, channel: "move", action: "walk", reason },
  ];
  const lines = [0, 1, 2, 3, 4, 5].flatMap((tick) => [
    ...(tick === 0 ? life(tick, "first_life") : []),
    ...(tick === 4 ? life(tick, "second_life") : []),
    ...(tick < 2 || tick > 3 ? [{ event: "state", tick, agent: 1, x: 0, y: 0 }] : []),
    { event: "state", tick, agent: 2, x: 5, y: 5 },
  ]);
  return withPage(pageOf(lines), async (page) => {
    await click(page, "#roster button");
    const standing = await picture(page);
    await scrub(page, 3);
    assert.equal(await page.locator("#roster .gone").count(), 1);
    assert.notEqual(await picture(page), standing);
    await scrub(page, 5);
    assert.equal(await page.locator("#roster .gone").count(), 0);
    assert.match(await page.textContent("#mind"), /second_life.*Earlier.*first_life/);
  });
});

test("the score is that of the moment shown, best first", () => {
  const lines = [
    { event: "score", tick: 0, side: "<b>", score: 1 },
    { event: "state", tick: 0, agent: 1, x: 0, y: 0 },
    { event: "score", tick: 9, side: "owls", score: 2 },
    { event: "state", tick: 9, agent: 1, x: 1, y: 0 },
  ];
  return withPage(pageOf(lines.map((line) => JSON.stringify(line)).join("\n")), async (page) => {
    assert.deepEqual(await texts(page, "#scores > span"), ["<b> 1", "owls 0"]);
    await press(page, "End");
    assert.deepEqual(await texts(page, "#scores > span"), ["owls 2", "<b> 1"]);
  });
});
