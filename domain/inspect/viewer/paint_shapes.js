// Paints the shapes that sets and the host draw.

import { Clearing } from "viewer/paint_words.js";
import { DARK, layerColour, teamColour } from "viewer/palette.js";
import { countUpTo } from "viewer/series.js";
import { addCircle, fill, label, LABEL_HEIGHT, labelWidth, stroke } from "viewer/strokes.js";

/** @import { Scene, Shape } from "viewer/scene.js" */
/** @import { Frame } from "viewer/strokes.js" */

/** These take the colour of their agent's team. */
const TEAM_LAYERS = new Set(["route", "goal", "slot", "cover"]);
/** With weather, its circles are drawn as light. */
export const LIGHT_LAYER = "light";
/** Many searches last one tick, which is too brief to see. */
const SEARCH_LINGERS_SECONDS = 0.8;

/** "flag of red" is red. Nothing, if it goes by who drew it. @param {Scene} scene @param {string} layer */
export function colourOfLayer(scene, layer) {
  if (TEAM_LAYERS.has(layer)) return undefined;
  const owner = layer.slice(layer.indexOf(" of ") + " of ".length);
  return layer.includes(" of ") && scene.teams.has(owner) ? teamColour(owner) : layerColour(layer);
}

/** Left out where it would cover another. @param {Frame} frame @param {Shape} shape @param {Clearing} clearing */
function paintLabel({ pen, camera }, { points: [x, y], text }, clearing) {
  const centre = { x: camera.screenX(x), y: camera.screenY(y) + LABEL_HEIGHT };
  if (clearing.claim({ ...centre, width: labelWidth(pen, text), height: LABEL_HEIGHT }))
    label(pen, text, centre, DARK, "#ffffffa6");
}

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

/** @param {Frame} frame @param {(layer: string) => boolean} isShown */
export function paintShapes(frame, isShown) {
  const clearing = new Clearing([]);
  const { pen, player } = frame;
  const { scene, time } = player;
  const lingers = SEARCH_LINGERS_SECONDS * scene.tickRate;
  for (const { agent: id, frames } of scene.drawings.values()) {
    const agent = scene.agents.get(id);
    if (agent && (!agent.isPresent(time) || agent.detailAt(time) !== "thoughts")) continue;
    const emphasis = agent && player.agent && agent !== player.agent ? 0.4 : 0.95;
    const current = countUpTo(frames, time) - 1;
    for (let index = current; index >= 0; index--) {
      const fade = index === current ? 1 : 0.8 * (1 - (time - frames[index + 1].tick) / lingers);
      if (fade <= 0) break;
      pen.globalAlpha = emphasis * fade;
      for (const shape of frames[index].shapes) {
        const { layer } = shape;
        const isLight = layer === LIGHT_LAYER && scene.weather.length > 0;
        if (isLight || !isShown(layer) || (index < current && layer !== "search")) continue;
        if (shape.type === "label") paintLabel(frame, shape, clearing);
        else
          paintShape(
            frame,
            shape,
            colourOfLayer(scene, layer) ?? agent?.colour ?? layerColour(layer),
          );
      }
    }
  }
  pen.globalAlpha = 1;
}
