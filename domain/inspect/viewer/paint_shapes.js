// Paints the shapes that sets and the host draw.

import { DARK, layerColour, teamColour } from "viewer/palette.js";
import { countUpTo } from "viewer/series.js";
import { addCircle, fill, stroke } from "viewer/strokes.js";

/** @import { Shape } from "viewer/scene.js" */
/** @import { Frame } from "viewer/strokes.js" */

/** These take the colour of their agent's team. */
export const TEAM_LAYERS = new Set(["route", "goal", "slot", "cover"]);
/** Many searches last one tick, which is too brief to see. */
const SEARCH_LINGERS_SECONDS = 0.8;

/** @param {Frame} frame @param {Shape} shape @param {string} colour */
function paintShape({ pen, camera }, { layer, type, points, radius }, colour) {
  const size = type === "dots" ? 3.5 : Math.max(2, radius * camera.scale);
  for (let index = 0; index + 1 < points.length; index += 2) {
    const [x, y] = [camera.screenX(points[index]), camera.screenY(points[index + 1])];
    if (type === "line") pen.lineTo(x, y);
    else addCircle(pen, { x, y }, size);
  }
  if (type === "dots" || layer === "goal") fill(pen, colour);
  else if (layer === "route") stroke(pen, colour, 1.5, [5, 4]);
  else if (layer === "slot" || layer === "cover") stroke(pen, colour, 1);
  else if (layer === "arrow") {
    pen.strokeStyle = DARK;
    pen.lineWidth = 4;
    pen.setLineDash([]);
    pen.stroke();
    stroke(pen, colour, 2);
  } else stroke(pen, colour, 2);
}

/** @param {Frame} frame @param {Set<string>} hidden layers */
export function paintShapes(frame, hidden) {
  const { pen, player } = frame;
  const { scene, time } = player;
  const lingers = SEARCH_LINGERS_SECONDS * scene.tickRate;
  for (const { agent: id, frames } of scene.drawings.values()) {
    const agent = scene.agents.get(id);
    if (agent && !agent.isPresent(time)) continue;
    const emphasis = agent && player.agent && agent !== player.agent ? 0.4 : 0.95;
    const current = countUpTo(frames, time) - 1;
    for (let index = current; index >= 0; index--) {
      const fade = index === current ? 1 : 0.8 * (1 - (time - frames[index + 1].tick) / lingers);
      if (fade <= 0) break;
      pen.globalAlpha = emphasis * fade;
      for (const shape of frames[index].shapes) {
        if (hidden.has(shape.layer) || (index < current && shape.layer !== "search")) continue;
        const byTeam = agent && TEAM_LAYERS.has(shape.layer);
        paintShape(frame, shape, byTeam ? teamColour(agent.team) : layerColour(shape.layer));
      }
    }
  }
  pen.globalAlpha = 1;
}
