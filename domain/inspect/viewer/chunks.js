// Unpacks the parts of the trace that the page carries.

/** @import { Line } from "viewer/lines.js" */

/** @param {string} base64 */
function bytesOf(base64) {
  const letters = atob(base64);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = letters.charCodeAt(index);
  return bytes;
}

/** @param {string} piece */
function inflate(piece) {
  const packed = new Response(bytesOf(piece)).body;
  return new Response(packed?.pipeThrough(new DecompressionStream("deflate"))).text();
}

/** A double would round two 64-bit handles to one. */
const LONG_ID = /("(?:agent|board|subject|target)"\s*:\s*)(-?\d{16,})(?=\s*[,}])/g;

const chunks = new Map(
  [...document.querySelectorAll("script[data-owner]")].map((script) => [
    new TextDecoder().decode(bytesOf(script.getAttribute("data-owner") ?? "")),
    script,
  ]),
);

export const isCutShort = chunks.get("scene")?.hasAttribute("data-cut-short") ?? false;

/**
 * @param {string} owner "scene", "agent ID" or "board ID"
 * @param {(line: Line) => void} visit
 */
export async function readChunk(owner, visit) {
  const pieces = (chunks.get(owner)?.textContent ?? "").split(/\s+/).filter(Boolean);
  for (const piece of pieces) {
    const lines = (await inflate(piece)).replace(LONG_ID, '$1"$2"').split("\n");
    for (const line of lines) if (line) visit(JSON.parse(line));
  }
}
