// Paints what is only in the selected agent's mind: where it believes others are, and its aim.

import { hasPlace } from "viewer/mind.js";
import { ACCENT, DARK } from "viewer/palette.js";
import { addCircle, addLine, bodyRadius, stroke } from "viewer/strokes.js";

/** @import { Frame } from "viewer/strokes.js" */

/** A ghost for each belief about an agent, tied to where that agent is. @param {Frame} frame */
export function paintBeliefs({ pen, camera, player }) {
  if (!player.mind?.isRecordedAt(player.tick) || !player.agent?.isPresent(player.time)) return;
  for (const belief of player.mind.beliefsAt(player.tick)) {
    const subject = player.scene.agents.get(belief.subject);
    if (!subject || !hasPlace(belief)) continue;
    const ghost = camera.toScreen(belief);
    const colour = subject.colour;
    pen.globalAlpha = 0.35 + 0.65 * belief.confidence;
    addLine(pen, ghost, camera.toScreen(subject.poseAt(player.time)));
    stroke(pen, colour, 1, [1, 3]);
    addCircle(pen, ghost, bodyRadius(camera, subject) + 3);
    pen.fillStyle = "#ffffff73";
    pen.fill();
    stroke(pen, colour, 1.5, [3, 3]);
  }
  pen.globalAlpha = 1;
}

/** Cross-hairs on the aim of the decision that is open, while it stands. @param {Frame} frame */
export function paintAim({ pen, camera, player }) {
  const intention = player.mind?.intentionsAt(player.tick).find(({ id }) => id === player.decision);
  if (!intention || !player.agent?.isPresent(player.time)) return;
  const { x, y } = camera.toScreen(intention);
  for (const [colour, width] of /** @type {const} */ ([
    [DARK, 3.5],
    [ACCENT, 1.5],
  ])) {
    addCircle(pen, { x, y }, 12);
    for (const [dx, dy] of [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ]) {
      addLine(pen, { x: x + dx * 9, y: y + dy * 9 }, { x: x + dx * 16, y: y + dy * 16 });
    }
    stroke(pen, colour, width);
  }
}
