// Prints how fast the page is, for docs/measurements.md. Run it on an idle machine.

import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { coderack, goTo, press, program, scratch, withAnyPage, withPage } from "./harness.js";
import { writeThrong } from "./throng.js";

function framesInFiveSeconds() {
  const end = performance.now() + 5000;
  return new Promise((done) => {
    const count = (frames) =>
      performance.now() < end ? requestAnimationFrame(() => count(frames + 1)) : done(frames);
    count(0);
  });
}

test("a replay of 3,000 agents", async (context) => {
  const replay = scratch("throng.html");
  coderack("run", writeThrong(scratch("throng.toml")), "--replay", replay, "--minds", "7,1600");
  const began = performance.now();
  await withPage(replay, async (page) => {
    const seconds = (performance.now() - began) / 1000;
    await goTo(page, { tick: 200, agent: 7 });
    await press(page, "Space");
    const rate = (await page.evaluate(framesInFiveSeconds)) / 5;
    const megabytes = fs.statSync(replay).size / 1e6;
    context.diagnostic(`${megabytes} MB, opens in ${seconds} s, ${rate} frames a second`);
  });
});

test("how far behind a running game the page is", async (context) => {
  const trace = scratch("game.jsonl");
  const server = spawn(program, ["view", trace, "--follow"]);
  const game = spawn(path.join(path.dirname(program), "watched"), [trace, "30"]);
  context.after(() => [server, game].forEach((child) => child.kill()));
  const [address] = await once(server.stdout, "data");
  await withAnyPage(String(address).trim(), async (page) => {
    await page.waitForTimeout(3000);
    const lags = [];
    while (lags.length < 50) {
      await page.waitForTimeout(173);
      const shown = await page.evaluate(() => document.querySelector("#scrub").valueAsNumber);
      const ticks = fs.readFileSync(trace, "utf8").match(/(?<="tick":)\d+(?=,)/g);
      // The game is in the tick after the last that it has written.
      lags.push((Number(ticks.at(-1)) + 1 - shown) / 20);
    }
    lags.sort((one, other) => one - other);
    context.diagnostic(`median ${lags[25]} s, worst ${lags.at(-1)} s`);
  });
});
