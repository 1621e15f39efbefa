// Minds that are written out here, so that each answer is known.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cells, click, pageOf, picture, press, scrub, texts, withPage } from "./harness.js";

const states = Array.from({ length: 30 }, (_, tick) => [
  { event: "state", tick, agent: 1, x: 0, y: 0 },
  { event: "state", tick, agent: 2, x: tick, y: 10 },
]).flat();

function pageWith(lines) {
  const own = lines.map((line) => ({ agent: 1, ...line }));
  return pageOf([...own, ...states].sort((a, b) => a.tick - b.tick));
}

const codelet = (event, tick, kind, serial, more) => ({
  event,
  tick,
  kind,
  serial,
  concern: "test",
  urgency: 10,
  parent: 0,
  ...more,
});
const option = (id, reason, strength) => ({ id, reason, strength, action: "go", x: 1, y: 2 });

test("the rack follows posts, merges, evictions and runs", () => {
  const file = pageWith([
    codelet("post", 1, "early", 1),
    codelet("post", 1, "pressing", 2, { urgency: 50 }),
    codelet("merge", 2, "early", 1, { urgency: 90 }),
    codelet("evict", 3, "pressing", 2),
    codelet("codelet", 4, "early", 1),
  ]);
  return withPage(file, async (page) => {
    await press(page, "n");
    for (const waiting of [[], ["pressing", "early"], ["early", "pressing"], ["early"]]) {
      assert.deepEqual(await texts(page, "#rack .waiting .name"), waiting);
      await press(page, "ArrowRight");
    }
    assert.deepEqual(await texts(page, "#rack .waiting"), []);
    assert.deepEqual(await texts(page, "#rack .ran .name"), ["early"]);
  });
});

test("a belief stands beside the truth, and has a ghost on the map", () => {
  const beliefs = [{ fact: "enemy", subject: 2, x: 5, y: 10, value: 1, confidence: 1, age: 0 }];
  return withPage(pageWith([{ event: "mind", tick: 5, beliefs }]), async (page) => {
    await press(page, "n");
    await scrub(page, 20);
    assert.deepEqual(await cells(page, "#beliefs"), [
      ["enemy agent 2", "5.0, 10.0", "20.0, 10.0", "1", ""],
    ]);
    assert.deepEqual(await texts(page, "#beliefs .wrong"), ["20.0, 10.0"]);
    const withGhost = await picture(page);
    await click(page, "#layers :text('beliefs')");
    assert.notEqual(await picture(page), withGhost);
  });
});

test("a decision shows both ends of a long chain, and groups its rivals", () => {
  const chain = Array.from({ length: 9 }, (_, tick) =>
    codelet("codelet", tick, `link${tick + 1}`, tick + 1, { parent: tick }),
  );
  const [old, chosen] = [option(50, "rest", 0.2), option(9, "charge", 0.7)];
  const contest = (tick, what, challenger, incumbent) => ({
    event: "contest",
    tick,
    what,
    ...challenger,
    incumbent,
    margin: 0.1,
  });
  const file = pageWith([
    ...chain,
    { event: "percept", tick: 0, what: "noticed", fact: "enemy", subject: 2, serial: 1 },
    { event: "intention", tick: 0, channel: "move", ...old },
    contest(2, "lost", option(51, "unrelated", 0.1), old),
    contest(8, "won", chosen, old),
    { event: "intention", tick: 8, channel: "move", id: 50, action: "none", reason: "beaten" },
    { event: "intention", tick: 8, channel: "move", ...chosen },
    contest(10, "lost", option(60, "flee", 0.6), chosen),
    contest(11, "lost", option(61, "flee", 0.3), chosen),
    contest(12, "blocked", option(62, "dodge", 0.9), chosen),
  ]);
  return withPage(file, async (page) => {
    await press(page, "n", "End");
    await click(page, ".standing button");
    assert.deepEqual(await texts(page, ".link b"), ["link1", "link6", "link7", "link8", "link9"]);
    assert.deepEqual(await texts(page, ".chain .quiet"), ["4 more"]);
    assert.deepEqual(await texts(page, ".link em"), ["noticed enemy: agent 2"]);
    assert.deepEqual(await cells(page, "#decision"), [
      ["displaced", "rest go (1.0, 2.0)", "0.20", "0.70", "0.10", "1", "0.40 s"],
      ["held off", "flee go (1.0, 2.0)", "0.60", "0.70", "0.10", "2", "0.50 s"],
      ["blocked", "dodge go (1.0, 2.0)", "0.90", "0.70", "committed", "1", "0.60 s"],
    ]);
    await click(page, "#decision [data-decision]");
    assert.equal(await page.textContent("#decision h3"), "Why rest?");
    assert.equal((await cells(page, "#decision")).at(-1)[0], "gave way to");
  });
});
