// Makes pages with the built program, and opens them in headless Chromium, or with BROWSER=firefox
// in Firefox.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";

export const program =
  process.env.CODERACK ??
  fileURLToPath(new URL("../../build/release/bin/coderack", import.meta.url));
const onPath = (...names) =>
  execFileSync("sh", ["-c", names.map((name) => `command -v ${name}`).join(" || ")], {
    encoding: "utf8",
  }).trim();
const browser = await (process.env.BROWSER === "firefox"
  ? firefox.launch({
      channel: "moz-firefox",
      executablePath: process.env.FIREFOX ?? onPath("firefox-esr", "firefox"),
    })
  : chromium.launch({
      executablePath: process.env.CHROMIUM ?? onPath("chromium"),
      args: ["--disable-gpu", "--disable-quic"],
    }));
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "coderack-viewer-"));

after(async () => {
  await browser.close();
  fs.rmSync(folder, { recursive: true });
});

export const scratch = (name) => path.join(folder, name);

export const coderack = (...words) =>
  execFileSync(program, words, { encoding: "utf8", stdio: "pipe" });

export const linesOf = (file) =>
  fs
    .readFileSync(file, "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

/** The page of a trace, given as text or as a list of lines. */
export function pageOf(trace) {
  const text = Array.isArray(trace) ? trace.map((line) => JSON.stringify(line)).join("\n") : trace;
  fs.writeFileSync(scratch("made.jsonl"), text);
  coderack("view", scratch("made.jsonl"));
  return scratch("made.html");
}

/** Runs `use` on a replay, once it is drawn. */
export const withPage = (file, use) =>
  withAnyPage(file, async (page) => {
    await page.locator("#roster button").first().waitFor();
    await settle(page);
    await use(page);
  });

/** Runs `use` on the loaded page, and fails on any console message, exception or request to elsewhere. */
export async function withAnyPage(file, use) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const address = file.startsWith("http:") ? file : pathToFileURL(file).href;
  const problems = [];
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.stack));
  page.on("request", (request) => {
    if (!request.url().startsWith(address) && !request.url().startsWith("data:"))
      problems.push(request.url());
  });
  try {
    await page.goto(address);
    await use(page);
  } finally {
    await page.close();
    assert.deepEqual(problems, []);
  }
}

/** Waits until what was done has been drawn. */
export async function settle(page) {
  const frames = () =>
    new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  await page.evaluate(frames);
  await page.locator("#mind:not([hidden])[aria-busy=true]").waitFor({ state: "detached" });
  await page.evaluate(frames);
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  await settle(page);
}

export async function click(page, selector) {
  await page.locator(selector).first().click();
  await settle(page);
}

/** As the page's address would give it. */
export async function goTo(page, parts) {
  await page.evaluate((hash) => (location.hash = hash), new URLSearchParams(parts).toString());
  await settle(page);
}

export async function scrub(page, tick) {
  await page.locator("#scrub").fill(String(tick));
  await settle(page);
}

export const tickOf = async (page) => Number(await page.inputValue("#scrub"));

export const texts = (page, selector) => page.locator(selector).allTextContents();

/** The cells of a table, without its headings. */
export const cells = (page, selector) =>
  page
    .locator(`${selector} tr:has(td)`)
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));

/** A digest of the map's pixels. */
export const picture = (page) =>
  page.locator("#map").evaluate((map) => {
    const { data } = map.getContext("2d").getImageData(0, 0, map.width, map.height);
    return data.reduce((hash, byte) => (Math.imul(hash, 31) + byte) | 0, 0);
  });

/** The red, green and blue in the middle of the map. */
export const middleColour = (page) =>
  page
    .locator("#map")
    .evaluate((map) =>
      [...map.getContext("2d").getImageData(map.width / 2, map.height / 2, 1, 1).data].slice(0, 3),
    );
