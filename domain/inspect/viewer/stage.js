// The map: paints it in order, and turns the pointer into panning, zooming and selection.

import { Camera } from "viewer/camera.js";
import { byId, canvasById, element, freshPen, key, patch } from "viewer/dom.js";
import { maskOf } from "viewer/figures.js";
import { Layers } from "viewer/layers.js";
import { bodiesInView, paintBodies, paintSight, remainsInView } from "viewer/paint_agents.js";
import { paintShapes } from "viewer/paint_shapes.js";
import { paintAim, paintBeliefs } from "viewer/paint_thoughts.js";
import { paintWeather } from "viewer/paint_weather.js";
import { paintNames, paintSpeech } from "viewer/paint_words.js";
import { bodyRadius } from "viewer/strokes.js";
import { Terrain } from "viewer/terrain.js";

/** @import { Agent } from "viewer/agent.js" */
/** @import { Player } from "viewer/player.js" */

export const ZOOM_STEP = 1.4;
const CLICK_SLACK = 5;
const PIXELS_PER_WHEEL_LINE = 30;

export class Stage {
  isFollowing = false;
  #canvas = canvasById("map");
  #painted = "";
  /** @type {Agent | undefined} */
  #hovered;

  /** @param {Player} player */
  constructor(player) {
    const { scene } = player;
    this.player = player;
    this.camera = new Camera(scene.bounds);
    this.terrain = new Terrain(scene);
    this.layers = new Layers(player);
    new ResizeObserver(() => {
      this.camera.resize(this.#canvas.clientWidth, this.#canvas.clientHeight);
      this.paint();
    }).observe(this.#canvas);
    this.#watchPointer();
    byId("zoom-in").onclick = () => this.camera.zoomBy(ZOOM_STEP);
    byId("zoom-out").onclick = () => this.camera.zoomBy(1 / ZOOM_STEP);
    byId("fit").onclick = () => this.fit();
    byId("follow").onclick = () => this.follow();
  }

  follow(following = !this.isFollowing) {
    this.isFollowing = following;
    byId("follow").setAttribute("aria-pressed", String(following));
  }

  fit() {
    this.follow(false);
    this.camera.fit();
  }

  /** @param {number} right @param {number} down */
  pan(right, down) {
    this.follow(false);
    this.camera.pan(right, down);
  }

  /** What stands around the map. */
  show() {
    const agents = [...this.player.scene.agents.values()];
    const kinds = [...new Set(agents.map(({ kind }) => kind))].filter(Boolean);
    const fates = new Set(agents.flatMap(({ comings }) => comings.map(({ what }) => what)));
    this.layers.show();
    patch(byId("kinds"), [
      ...kinds.map((kind) =>
        element("span.key", {}, element("i.figure-key", { "--mask": maskOf(kind) }), kind),
      ),
      fates.has("fell") && element("span.key", {}, "✕ dead"),
      (fates.has("fled") || fates.has("left")) && element("span.key", {}, "◯ got away"),
    ]);
    patch(
      byId("legend"),
      this.terrain.legend().map(({ colour, name }) => key(colour, name)),
    );
  }

  /** Does nothing if nothing has changed. */
  paint() {
    const { camera, player, layers } = this;
    camera.setBounds(player.scene.bounds);
    if (this.isFollowing && player.agent) camera.lookAt(player.agent.poseAt(player.time));
    const signature = [camera.signature, player.time, player.revision, this.#hovered?.id].join();
    if (signature === this.#painted) return;
    this.#painted = signature;

    const pen = freshPen(this.#canvas, camera.width, camera.height);
    pen.font = '600 11px -apple-system, "Segoe UI", Roboto, "Liberation Sans", sans-serif';
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.lineCap = pen.lineJoin = "round";
    const frame = { pen, camera, player, bodies: bodiesInView(camera, player) };
    this.terrain.paint(pen, camera, player.tick);
    if (layers.shows("weather")) paintWeather(frame);
    if (layers.shows("sight")) paintSight(frame);
    paintShapes(frame, (layer) => layers.showsDrawn(layer));
    if (layers.shows("beliefs")) paintBeliefs(frame);
    if (layers.shows("speech")) paintSpeech(frame);
    paintBodies(frame, layers.shows("fallen") ? remainsInView(frame) : []);
    paintAim(frame);
    paintNames(
      frame,
      (agent) => layers.shows("names") || agent === player.agent || agent === this.#hovered,
    );
  }

  /** The nearest under the pointer, with the living before the fallen. @param {MouseEvent} event */
  #agentUnder({ offsetX, offsetY }) {
    const { scene, time } = this.player;
    let nearest;
    let least = Infinity;
    for (const agent of scene.agents.values()) {
      const isFallen = time >= agent.goneAt(time) && this.layers.shows("fallen");
      if (!isFallen && !agent.isPresent(time)) continue;
      const { x, y } = this.camera.toScreen(agent.poseAt(time));
      const distance = Math.hypot(x - offsetX, y - offsetY);
      const reach = bodyRadius(this.camera, agent) + CLICK_SLACK;
      const rank = distance + (isFallen ? reach : 0);
      if (distance <= reach && rank < least) [nearest, least] = [agent, rank];
    }
    return nearest;
  }

  #watchPointer() {
    const canvas = this.#canvas;
    /** @type {{x: number, y: number, moved: boolean} | undefined} */
    let drag;
    canvas.onpointerdown = (event) => {
      if (event.button !== 0) return;
      canvas.setPointerCapture(event.pointerId);
      drag = { x: event.clientX, y: event.clientY, moved: false };
    };
    canvas.onpointermove = (event) => {
      this.#hovered = this.#agentUnder(event);
      canvas.style.cursor = this.#hovered ? "pointer" : "";
      if (!drag) return;
      const [right, down] = [drag.x - event.clientX, drag.y - event.clientY];
      if (!drag.moved && Math.hypot(right, down) < CLICK_SLACK) return;
      this.pan(right, down);
      drag = { x: event.clientX, y: event.clientY, moved: true };
    };
    canvas.onpointerup = (event) => {
      const agent = this.#agentUnder(event);
      if (agent && drag && !drag.moved) this.player.select(agent);
      drag = undefined;
    };
    canvas.onpointercancel = canvas.onpointerleave = () => (drag = this.#hovered = undefined);
    canvas.onwheel = (event) => {
      event.preventDefault();
      const pixels =
        event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
      this.camera.zoomBy(ZOOM_STEP ** (-pixels / 200), event.offsetX, event.offsetY);
    };
  }
}
