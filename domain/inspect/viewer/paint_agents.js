// Paints bodies, and what goes with them: sight cones, names and speech.

import { ACCENT, DARK, teamColour } from "viewer/palette.js";
import { between, clamp } from "viewer/series.js";
import { addCircle, addLine, bodyRadius, fill, label, stroke } from "viewer/strokes.js";

/** @import { Agent } from "viewer/agent.js" */
/** @import { Frame } from "viewer/strokes.js" */

const SPEECH_SECONDS = 1.2;
/** The share of its range that a cone is drawn to, unless selected: whole ones would hide the map. */
const SHORT_CONE = 0.3;

/** @param {Frame} frame */
const present = ({ player }) =>
  [...player.scene.agents.values()].filter((agent) => agent.isPresent(player.time));

/** @param {Frame} frame @param {Agent} agent */
function paintCone({ pen, camera, player }, agent) {
  const isSelected = agent === player.agent;
  const pose = agent.poseAt(player.time);
  const { x, y } = camera.toScreen(pose);
  const heading = Math.atan2(pose.fy, pose.fx);
  const half = Math.acos(clamp(agent.cone, -1, 1));
  const reach = agent.sight * camera.scale * (isSelected ? 1 : SHORT_CONE);
  const colour = teamColour(agent.team);
  const wash = pen.createRadialGradient(x, y, 0, x, y, reach);
  wash.addColorStop(0, colour);
  wash.addColorStop(1, colour + (isSelected ? "26" : "00"));
  pen.globalAlpha = player.agent && !isSelected ? 0.1 : 0.28;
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
  for (const agent of present(frame)) paintCone(frame, agent);
  pen.restore();
}

/** A cross where each was last seen. @param {Frame} frame */
export function paintFallen({ pen, camera, player }) {
  pen.globalAlpha = 0.7;
  for (const agent of player.scene.agents.values()) {
    if (player.time < agent.goneAt(player.time)) continue;
    const { x, y } = camera.toScreen(agent.poseAt(player.time));
    const arm = bodyRadius(camera, agent) * 0.7;
    addLine(pen, { x: x - arm, y: y - arm }, { x: x + arm, y: y + arm });
    addLine(pen, { x: x - arm, y: y + arm }, { x: x + arm, y: y - arm });
    stroke(pen, teamColour(agent.team), Math.max(1.5, arm / 2));
  }
  pen.globalAlpha = 1;
}

/** @param {Frame} frame @param {Agent} agent */
function paintBody({ pen, camera, player }, agent) {
  const pose = agent.poseAt(player.time);
  const { x, y } = camera.toScreen(pose);
  const radius = bodyRadius(camera, agent);
  if (agent === player.agent) {
    addCircle(pen, { x, y }, radius + 5);
    fill(pen, ACCENT);
  }
  if (pose.fx !== 0 || pose.fy !== 0) {
    // A drop, whose point is where he faces.
    const heading = Math.atan2(pose.fy, pose.fx);
    pen.arc(x, y, radius, heading + 0.9, heading - 0.9);
    pen.lineTo(x + Math.cos(heading) * radius * 1.6, y + Math.sin(heading) * radius * 1.6);
    pen.closePath();
  } else addCircle(pen, { x, y }, radius);
  pen.fillStyle = teamColour(agent.team);
  pen.fill();
  stroke(pen, DARK, radius > 5 ? 1.25 : 0.75);
  if (pose.health >= 1) return;
  const [left, top, width] = [x - radius - 1, y - radius - 7, 2 * radius + 2];
  pen.fillStyle = DARK;
  pen.fillRect(left - 1, top - 1, width + 2, 4);
  pen.fillStyle = pose.health > 0.6 ? "#6fdc8c" : pose.health > 0.3 ? ACCENT : "#ff6b5a";
  pen.fillRect(left, top, width * Math.max(0, pose.health), 2);
}

/** @param {Frame} frame */
export function paintBodies(frame) {
  for (const agent of present(frame)) paintBody(frame, agent);
}

/** @param {Frame} frame @param {(agent: Agent) => boolean} isNamed */
export function paintNames(frame, isNamed) {
  const { pen, camera, player } = frame;
  for (const agent of present(frame).filter(isNamed)) {
    const { x, y } = camera.toScreen(agent.poseAt(player.time));
    const below = { x, y: y + bodyRadius(camera, agent) + 16 };
    label(pen, agent.name, below, agent === player.agent ? ACCENT : "#fff", `${DARK}d9`);
  }
}

/** @param {Frame} frame */
export function paintSpeech({ pen, camera, player: { scene, time } }) {
  const lasts = SPEECH_SECONDS * scene.tickRate;
  const lastSaid = new Map(
    between(scene.speech, time - lasts, time).map((said) => [said.agent, said]),
  );
  for (const [id, { tick, text }] of lastSaid) {
    const agent = scene.agents.get(id);
    if (!agent) continue;
    const { x, y } = camera.toScreen(agent.poseAt(time));
    const tip = y - bodyRadius(camera, agent) - 8;
    pen.globalAlpha = Math.min(1, 4 * (1 - (time - tick) / lasts));
    addLine(pen, { x: x - 4, y: tip - 6 }, { x, y: tip });
    pen.lineTo(x + 4, tip - 6);
    fill(pen, "#fff");
    label(pen, text, { x, y: tip - 13 }, DARK, "#fff");
  }
  pen.globalAlpha = 1;
}
