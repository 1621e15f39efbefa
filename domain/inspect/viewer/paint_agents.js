// Paints bodies, their sight cones, and where they fell or left.

import { CROSS, drawFigure, figureOf, RING } from "viewer/figures.js";
import { ACCENT, DARK } from "viewer/palette.js";
import { clamp } from "viewer/series.js";
import { addCircle, bodyRadius, fill } from "viewer/strokes.js";
import { paintThrong } from "viewer/throng.js";

/** @import { Camera } from "viewer/camera.js" */
/** @import { Figure } from "viewer/figures.js" */
/** @import { Player } from "viewer/player.js" */
/** @import { Body, Frame } from "viewer/strokes.js" */

/** The share of its range that a cone is drawn to, unless selected: whole ones would hide the map. */
const SHORT_CONE = 0.3;
/** More on the screen than this are drawn plainly. */
const MOST_IN_DETAIL = 400;
const MOST_WITH_HEALTH = 150;
const LARGEST_IN_A_THRONG = 20;
const MARGIN_PIXELS = 150;

/** @param {Camera} camera @param {number} x @param {number} y @param {number} radius */
const isNear = ({ width, height }, x, y, radius) =>
  Math.max(-x, -y, x - width, y - height) < radius + MARGIN_PIXELS;

/** Those that are on or near the screen, and the selected one. @param {Camera} camera @param {Player} player */
export function bodiesInView(camera, { scene, time, agent: selected }) {
  /** @type {Body[]} */
  const bodies = [];
  for (const agent of scene.agents.values()) {
    if (!agent.isPresent(time)) continue;
    const pose = agent.poseAt(time);
    const { x, y } = camera.toScreen(pose);
    const radius = bodyRadius(camera, agent);
    if (isNear(camera, x, y, radius) || agent === selected)
      bodies.push({ agent, pose, x, y, radius });
  }
  return bodies;
}

/** @param {Frame} frame @param {Body} body */
function paintCone({ pen, camera, player }, { agent, pose, x, y }) {
  const isSelected = agent === player.agent;
  const heading = Math.atan2(pose.fy, pose.fx);
  const half = Math.acos(clamp(agent.cone, -1, 1));
  const reach = agent.sight * camera.scale * (isSelected ? 1 : SHORT_CONE);
  const wash = pen.createRadialGradient(x, y, 0, x, y, reach);
  wash.addColorStop(0, agent.colour);
  wash.addColorStop(1, agent.colour + (isSelected ? "26" : "00"));
  pen.globalAlpha = player.agent && !isSelected ? 0.08 : 0.2;
  pen.moveTo(x, y);
  pen.arc(x, y, reach, heading - half, heading + half);
  fill(pen, wash);
}

/** @param {Frame} frame */
export function paintSight(frame) {
  const { pen, camera, player } = frame;
  pen.save();
  pen.rect(...camera.rectangleOf(player.scene.bounds));
  pen.clip();
  pen.beginPath();
  for (const body of frame.bodies) paintCone(frame, body);
  pen.restore();
}

/**
 * A cross for each death, and a ring for one who got away; fainter once it is back.
 * @param {Frame} frame @returns {Figure[]}
 */
export function remainsInView({ camera, player: { scene, time } }) {
  const remains = [];
  for (const agent of scene.agents.values()) {
    for (const absence of agent.absences) {
      const { tick, end } = absence;
      if (tick > time) break;
      const { x, y } = camera.toScreen(absence);
      const radius = bodyRadius(camera, agent);
      if (!isNear(camera, x, y, radius)) continue;
      const fate = agent.fateAt(tick);
      const figure = fate === "fled" || fate === "left" ? RING : CROSS;
      remains.push({
        x,
        y,
        radius,
        heading: 0,
        figure,
        colour: agent.colour + (time < end ? "b0" : "50"),
      });
    }
  }
  return remains;
}

/** @param {Frame} frame @param {Body} body */
function paintHealth({ pen }, { pose: { health }, x, y, radius }) {
  const [left, top, width] = [x - radius - 1, y - radius - 7, 2 * radius + 2];
  pen.fillStyle = DARK;
  pen.fillRect(left - 1, top - 1, width + 2, 4);
  pen.fillStyle = health > 0.6 ? "#6fdc8c" : health > 0.3 ? ACCENT : "#ff6b5a";
  pen.fillRect(left, top, width * Math.max(0, health), 2);
}

/** @param {Body} body @returns {Figure} */
function figureFor({ agent, pose, x, y, radius }) {
  const heading = pose.fx !== 0 || pose.fy !== 0 ? Math.atan2(pose.fy, pose.fx) : undefined;
  return { x, y, radius, heading, figure: figureOf(agent.kind), colour: agent.colour };
}

/** @param {Frame} frame @param {Figure[]} remains */
export function paintBodies(frame, remains) {
  const { pen, player, bodies } = frame;
  const figures = remains.concat(bodies.map(figureFor));
  if (
    figures.length > MOST_IN_DETAIL &&
    figures.every(({ radius }) => radius < LARGEST_IN_A_THRONG)
  )
    paintThrong(pen, figures);
  else for (const figure of figures) drawFigure(pen, figure);
  const selected = bodies.find(({ agent }) => agent === player.agent);
  if (selected) {
    addCircle(pen, selected, selected.radius + 5);
    fill(pen, ACCENT);
    drawFigure(pen, figureFor(selected));
  }
  if (bodies.length > MOST_WITH_HEALTH) return;
  for (const body of bodies) if (body.pose.health < 1) paintHealth(frame, body);
}
