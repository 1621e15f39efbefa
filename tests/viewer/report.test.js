import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { test } from "node:test";
import { coderack, program, scratch, withAnyPage } from "./harness.js";

const name = `=1+1 </script><b id=x>"it's", 山賊`;
const file = scratch("report.html");
const renamed = ["--set", `name=${name}`, "--set", `east.name=${name}`];
const sweep = ["--sweep", "west.count=3,5,7", "--report", file, "--json"];
const result = JSON.parse(coderack("batch", "mirror", "--runs", "20", ...renamed, ...sweep));

test("a report plots what the batch found, and names stay text", () =>
  withAnyPage(file, async (page) => {
    assert.equal(await page.title(), name);
    assert.equal(await page.locator("b, script").count(), 0);
    const chart = page.locator("svg").first();
    assert.ok((await chart.locator("text").allTextContents()).includes(`● ${name}`));
    assert.equal(await chart.locator(".interval").count(), 6);
    const plotted = await chart.locator("circle title").allTextContents();
    const rates = result.variants.map(
      (one) => `west: ${Math.round(100 * one.teams.west.win_rate)}`,
    );
    assert.deepEqual(plotted.slice(0, 3), rates);
    assert.equal(await page.locator(".bars").count(), 2);
    assert.match(await page.locator(".legend").nth(1).innerText(), /combat/);

    const last = page.locator("details", { hasText: "west.count=7" }).first();
    await last.locator("summary").click();
    assert.ok(await last.locator(".deaths circle").first().isVisible());
  }));

test("its commands replay the runs that it names", () =>
  withAnyPage(file, async (page) => {
    const env = { PATH: `${path.dirname(program)}:${process.env.PATH}` };
    const commands = (await page.locator(".replay").all()).slice(0, 3);
    assert.equal(commands.length, 3);
    for (const command of commands) {
      const line = `${await command.textContent()} --json`;
      const run = JSON.parse(execFileSync("sh", ["-c", line], { cwd: scratch("."), env }));
      assert.equal(run.scenario, name);
      assert.equal(String(run.ticks), await command.getAttribute("data-ticks"));
    }
  }));

test("the tournament's page plots each brain against its CPU time", () => {
  coderack("tournament", "--pairs", "2", "--only", "fsm", "--report", scratch("cup.html"));
  return withAnyPage(scratch("cup.html"), async (page) => {
    assert.equal(await page.locator("svg circle").count(), 9);
  });
});
