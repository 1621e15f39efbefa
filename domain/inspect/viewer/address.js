// Keeps the moment, the agent and the view in the page's address, for a reload or for sending.

/** @import { Player } from "viewer/player.js" */
/** @import { Stage } from "viewer/stage.js" */

/** Browsers refuse a page that changes its address much more often. */
const MILLISECONDS_BETWEEN_CHANGES = 350;

/** @param {Player} player @param {Stage} stage */
function addressOf(player, stage) {
  const { camera, layers } = stage;
  const view = [camera.centre.x, camera.centre.y, camera.zoom].map((part) => +part.toFixed(4));
  const parts = {
    tick: !player.isLive && player.tick,
    agent: player.agent?.id ?? player.awaited,
    why: player.decision,
    not: player.question || undefined,
    speed: player.speed !== 1 && player.speed,
    view: !camera.isFitted && view.join("_"),
    follow: stage.isFollowing && 1,
  };
  return new URLSearchParams([
    ...Object.entries(parts)
      .filter(([, value]) => value !== undefined && value !== false)
      .map(([key, value]) => [key, String(value)]),
    ...[...layers.flipped].map((layer) => ["flip", layer]),
  ]).toString();
}

/** Whatever is missing or makes no sense is as at the start. @param {Player} player @param {Stage} stage */
function goToAddress(player, stage) {
  const parts = new URLSearchParams(location.hash.slice(1));
  const whole = (/** @type {string} */ key) =>
    /^-?\d+$/.test(parts.get(key) ?? "") ? Number(parts.get(key)) : undefined;
  const tick = whole("tick");
  if (tick !== undefined) player.step(tick - player.tick);
  player.selectById(parts.get("agent") ?? undefined);
  player.ask(parts.get("not") ?? "");
  if (whole("why") !== undefined) player.explain(whole("why"));
  player.setSpeed(Number(parts.get("speed") ?? 1));
  stage.fit();
  const view = (parts.get("view") ?? "").split("_").map(Number);
  if (view.length === 3 && view.every(Number.isFinite))
    stage.camera.lookAt({ x: view[0], y: view[1] }, view[2]);
  stage.follow(parts.has("follow"));
  stage.layers.flipped = new Set(parts.getAll("flip"));
}

/** Returns what to call in each frame. @param {Player} player @param {Stage} stage */
export function bindAddress(player, stage) {
  goToAddress(player, stage);
  addEventListener("hashchange", () => goToAddress(player, stage));
  let written = { text: addressOf(player, stage), at: -Infinity };
  return (/** @type {number} */ now) => {
    const text = addressOf(player, stage);
    if (text === written.text || now - written.at < MILLISECONDS_BETWEEN_CHANGES) return;
    written = { text, at: now };
    history.replaceState(null, "", `#${text}`);
  };
}
