// Paints the dark, the lights in it, and rain and wind.

import { freshPen } from "viewer/dom.js";
import { LIGHT_LAYER } from "viewer/paint_shapes.js";
import { latest } from "viewer/series.js";
import { addCircle, addLine, fill, stroke } from "viewer/strokes.js";

/** @import { Frame } from "viewer/strokes.js" */

const NIGHT = "#0a1030b0";
const FLAME = "#ffb43c";
const PIXELS_PER_STREAK = 3500;

const shade = document.createElement("canvas");

/** On the screen. @param {Frame} frame */
const lightsOf = ({ camera, player: { scene, time } }) =>
  [...scene.drawings.values()]
    .flatMap(({ agent, frames }) => (agent ? [] : (latest(frames, time)?.shapes ?? [])))
    .filter(({ layer, points }) => layer === LIGHT_LAYER && Number.isFinite(points[0] + points[1]))
    .map(({ points: [x, y], radius }) => ({
      ...camera.toScreen({ x, y }),
      reach: radius * camera.scale,
    }));

/** @param {Frame} frame @param {ReturnType<lightsOf>} lights */
function paintNight({ pen, camera }, lights) {
  const own = freshPen(shade, camera.width, camera.height);
  own.rect(0, 0, camera.width, camera.height);
  fill(own, NIGHT);
  own.globalCompositeOperation = "destination-out";
  for (const { x, y, reach } of lights) {
    const glow = own.createRadialGradient(x, y, 0.6 * reach, x, y, reach);
    glow.addColorStop(0, "#000");
    glow.addColorStop(1, "#0000");
    addCircle(own, { x, y }, reach);
    fill(own, glow);
  }
  pen.drawImage(shade, 0, 0, camera.width, camera.height);
}

/**
 * They move with the replay's time, so a moment always looks the same.
 * @param {Frame} frame @param {number} right @param {number} down a streak's size
 * @param {number} share of the usual number @param {string} colour
 */
function paintStreaks({ pen, camera: { width, height }, player }, right, down, share, colour) {
  const lengths = (20 * player.time) / player.scene.tickRate;
  const scatter = (/** @type {number} */ seed) => Math.abs(Math.sin(seed) * 43758.5453) % 1;
  for (let index = 1; index < (share * width * height) / PIXELS_PER_STREAK; index++) {
    const x = (scatter(index) * width + lengths * right) % width;
    const y = (scatter(index + 0.5) * height + lengths * down) % height;
    addLine(pen, { x, y }, { x: x + right, y: y + down });
  }
  stroke(pen, colour, 1);
}

/** @param {Frame} frame */
export function paintWeather(frame) {
  const { pen, camera, player } = frame;
  const weather = latest(player.scene.weather, player.time);
  if (!weather) return;
  pen.save();
  pen.roundRect(...camera.rectangleOf(player.scene.bounds), 6);
  pen.clip();
  pen.beginPath();
  const lights = lightsOf(frame);
  if (weather.dark) paintNight(frame, lights);
  for (const light of lights) addCircle(pen, light, light.reach / 6);
  fill(pen, `${FLAME}99`);
  if (weather.rain) paintStreaks(frame, weather.wind ? 9 : 3, 13, 1, "#6f9fd8b0");
  else if (weather.wind) paintStreaks(frame, 26, 1, 0.25, "#ffffff90");
  pen.restore();
}
