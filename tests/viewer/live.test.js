// `view --follow`, on examples/watched, which is not the simulation, and on files written here.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { test } from "node:test";
import { click, press, program, scratch, texts, tickOf, withAnyPage } from "./harness.js";

function start(context, command, ...words) {
  const child = spawn(command, words, { stdio: ["ignore", "pipe", "ignore"] });
  context.after(() => child.kill());
  return child;
}

async function follow(context, trace) {
  const [printed] = await once(start(context, program, "view", trace, "--follow").stdout, "data");
  return String(printed).trim();
}

const play = (context, trace) =>
  start(context, path.join(path.dirname(program), "watched"), trace, "100");
const reach = (page, tick) =>
  page.waitForFunction(
    (least) =>
      document.querySelector("#seconds").textContent &&
      document.querySelector("#scrub").valueAsNumber >= least,
    tick,
  );

test("a game is followed, questioned, paused, and followed again after a restart", async (context) => {
  const trace = scratch("game.jsonl");
  await withAnyPage(await follow(context, trace), async (page) => {
    await page.locator("#notice:text('Waiting for the game')").waitFor();
    const game = play(context, trace);
    await reach(page, 20);
    await click(page, "#roster button");
    await page.selectOption("#ask", "flee");
    await page.locator("#why-not dd").first().waitFor();
    assert.match(await page.textContent("#why-not"), /Why not flee\?.*needs "/);
    assert.notDeepEqual(await texts(page, ".standing b"), []);

    await press(page, "Home");
    const end = Number(await page.getAttribute("#scrub", "max"));
    await page.waitForFunction((last) => document.querySelector("#scrub").max > last + 10, end);
    assert.equal(await tickOf(page), 0);
    await click(page, "#live");
    await reach(page, end + 20);

    game.kill();
    await once(game, "exit");
    const reloaded = page.waitForEvent("load");
    play(context, trace);
    await reloaded;
    await reach(page, 1);
    assert.ok((await tickOf(page)) < end + 20);
    await page.locator("#why-not dd").first().waitFor();
    assert.equal(await page.textContent("#who h3"), "guard");
  });
});

test("half a line waits, a broken one is reported, and a load or a second trace is a restart", async (context) => {
  const trace = scratch("pieces.jsonl");
  const header = (title) => `{"event":"trace","tick_rate":20,"title":"${title}"}\n`;
  const state = (tick) => `{"event":"state","tick":${tick},"agent":1,"x":${tick},"y":0}\n`;
  fs.writeFileSync(trace, header("first") + state(0) + state(1) + state(2).slice(0, 20));
  await withAnyPage(await follow(context, trace), async (page) => {
    await reach(page, 0);
    fs.appendFileSync(trace, state(2).slice(20) + "<b>oops\n" + state(3));
    await reach(page, 2);
    await page.locator("#notice:text('pieces.jsonl:5: expected')").waitFor();

    const reloaded = page.waitForEvent("load");
    fs.appendFileSync(trace, state(1) + state(2));
    await reloaded;
    await page.locator("#tick:text('tick 1 of 1')").waitFor();

    await press(page, "Home");
    fs.appendFileSync(trace, `{"event":"sta${header("second")}${state(0)}{"event":"end"}\n`);
    await page.locator("#notice:text('has restarted')").waitFor();
    assert.equal(await page.textContent("#title"), "first");
    await page.click("#live");
    await page.locator("#title:text('second')").waitFor();
    await page.locator("#notice:text('has ended')").waitFor();
  });
});

test("it serves only its own page, and only the page and the trace", async (context) => {
  const address = new URL(await follow(context, scratch("none.jsonl")));
  assert.equal(address.hostname, "127.0.0.1");
  const statusOf = async (target, options) => {
    const request = http.request({
      host: address.hostname,
      port: address.port,
      path: target,
      agent: false,
      ...options,
    });
    const [response] = await once(request.end(), "response");
    return response.resume().statusCode;
  };
  const scene = `/trace/0/${btoa("scene")}`;
  for (const target of ["/", scene]) {
    assert.equal(await statusOf(target, { headers: { origin: address.origin } }), 200);
    assert.equal(await statusOf(target, { headers: { host: `localhost:${address.port}` } }), 200);
    assert.equal(
      await statusOf(target, { headers: { host: `game.example:${address.port}` } }),
      403,
    );
    assert.equal(await statusOf(target, { headers: { origin: "http://game.example" } }), 403);
    assert.equal(await statusOf(target, { headers: { origin: "null" } }), 403);
    assert.equal(await statusOf(target, { method: "DELETE" }), 405);
  }
  for (const target of ["/none.jsonl", "/../README.md", "/trace/x/c2NlbmU=", "/trace"])
    assert.equal(await statusOf(target), 404);
});
