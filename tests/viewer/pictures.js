// Draws the manual's pictures of the replay into $PICTURES. It needs ImageMagick.

import { execFileSync } from "node:child_process";
import path from "node:path";
import { test } from "node:test";
import { click, coderack, goTo, scratch, scrub, withPage } from "./harness.js";

const picture = (name) => path.join(process.env.PICTURES, name);
const agent = 3;
const [firstTick, lastTick, ticksAFrame] = [610, 850, 4];

test("the pictures are drawn", async () => {
  coderack("run", "--replay", scratch("ambush.html"));
  await withPage(scratch("ambush.html"), async (page) => {
    await goTo(page, { tick: firstTick, agent, view: "34_10_2.2" });
    const frames = [];
    for (let tick = firstTick; tick < lastTick; tick += ticksAFrame) {
      await scrub(page, tick);
      frames.push(scratch(`${tick}.png`));
      await page.screenshot({ path: frames.at(-1) });
    }
    const shrink = "-resize 66% +dither -colors 128 +remap -fuzz 2% -layers optimize".split(" ");
    execFileSync("convert", ["-delay", "10", ...frames, ...shrink, picture("ambush.gif")]);

    await page.setViewportSize({ width: 1500, height: 900 });
    await scrub(page, (firstTick + lastTick) / 2);
    await click(page, ".standing button");
    await page.screenshot({ path: picture("replay.png") });
  });
});
